package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
)

// MaxExport is the size in bytes of the largest export that can be restored.
const MaxExport = 2 << 30

// maxValue bounds the memory that a restore takes: it is the most for one entry, and for all the records.
const maxValue = 64 << 20

// exportReader reads an export a value at a time, in the order that [Store.Export] writes it.
type exportReader struct {
	name    string
	source  *io.LimitedReader
	decoder *json.Decoder
}

func newExportReader(name string, r io.Reader) *exportReader {
	source := &io.LimitedReader{R: r, N: maxValue}
	return &exportReader{name: name, source: source, decoder: json.NewDecoder(source)}
}

// upToLog checks the format, and returns the records.
func (f *exportReader) upToLog() ([]campaign.Record, error) {
	if f.expect(json.Delim('{'), "scarbook", exportKind, "format") != nil {
		return nil, &input.Error{File: f.name, Cause: "this is not a Scarbook campaign: give a file that 'scarbook campaign export' wrote, or a backup, with its keys in the order written"}
	}
	format, err := next[int](f)
	switch {
	case err != nil:
		return nil, err
	case format > campaign.FormatVersion:
		return nil, tooNew(f.name)
	case format < 1:
		return nil, f.damaged(fmt.Errorf("there is no format %d", format))
	}
	if err := f.expect("records"); err != nil {
		return nil, err
	}
	records, err := next[[]campaign.Record](f)
	return records, cmp.Or(err, f.expect("log", json.Delim('[')))
}

func (f *exportReader) more() bool { return f.decoder.More() }

func (f *exportReader) offset() int64 { return f.decoder.InputOffset() }

// end checks that the file is whole, and holds nothing more.
func (f *exportReader) end() error {
	if err := f.expect(json.Delim(']'), json.Delim('}')); err != nil {
		return err
	}
	if _, err := f.decoder.Token(); !errors.Is(err, io.EOF) {
		return f.damaged(cmp.Or(err, errors.New("there is more after its end")))
	}
	return nil
}

func (f *exportReader) expect(tokens ...json.Token) error {
	for _, wanted := range tokens {
		if found, err := f.decoder.Token(); err != nil || found != wanted {
			return f.damaged(cmp.Or(err, fmt.Errorf("%q is missing", wanted)))
		}
	}
	return nil
}

func next[T any](f *exportReader) (value T, err error) {
	f.source.N = min(maxValue, MaxExport-f.offset())
	if err := f.decoder.Decode(&value); err != nil {
		return value, f.damaged(err)
	}
	return value, nil
}

func (f *exportReader) damaged(cause error) error {
	why := strings.TrimPrefix(cause.Error(), "campaign: ")
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](cause); ok {
		why = fmt.Sprintf("%s is the wrong kind of value for %q", wrong.Value, wrong.Field)
	} else if f.source.N <= 0 {
		why = fmt.Sprintf("it is over the limit of %d MB, or of %d MB for one entry", MaxExport>>20, maxValue>>20)
	} else if errors.Is(cause, io.EOF) || errors.Is(cause, io.ErrUnexpectedEOF) {
		why = "it stops short, as a copy that did not finish would"
	}
	return &input.Error{File: f.name, Cause: "this export is damaged, and nothing was restored: " + input.Printable(why) + ". Try another copy, or a backup"}
}
