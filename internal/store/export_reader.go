package store

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
)

// MaxExport is the size in bytes of the largest export that can be restored.
const MaxExport = 2 << 30

// maxValue bounds the memory that a restore takes: it is the most for one entry, and for all the records.
const maxValue = 64 << 20

// exportReader reads an export a value at a time. Its keys may come in any order.
type exportReader struct {
	name    string
	source  *io.LimitedReader
	decoder *json.Decoder
}

// gzipMagic is how a compressed file starts. A name would not tell: a pipe and a request's body have none.
const gzipMagic = "\x1f\x8b"

func newExportReader(name string, r io.Reader) (_ *exportReader, err error) {
	f, buffered := &exportReader{name: name, source: &io.LimitedReader{N: maxValue}}, bufio.NewReader(r)
	r = buffered
	if start, _ := buffered.Peek(len(gzipMagic)); string(start) == gzipMagic { // a shorter file is found to be foreign
		if r, err = gzip.NewReader(buffered); err != nil {
			return nil, f.damaged(err)
		}
	}
	// An editor may have added a byte-order mark, and a Windows shell writes UTF-16.
	f.source.R = transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	f.decoder = json.NewDecoder(f.source)
	return f, nil
}

var exportKeys = []string{"scarbook", "format", "records", "log"}

// read checks the whole file, and returns its records. It calls log to read the entries, which may be too many to hold.
func (f *exportReader) read(log func() error) (records []campaign.Record, err error) {
	if f.expect(json.Delim('{')) != nil {
		return nil, f.foreign()
	}
	wanted := slices.Clone(exportKeys)
	for f.more() {
		token, err := f.decoder.Token()
		key, _ := token.(string)
		switch at := slices.Index(wanted, key); {
		case at >= 0:
			wanted = slices.Delete(wanted, at, at+1)
		case slices.Contains(wanted, "scarbook"):
			return nil, f.foreign()
		default:
			return nil, f.damaged(cmp.Or(err, fmt.Errorf("the key %s is unknown, or given twice", input.Quote(key))))
		}
		switch key {
		case "scarbook":
			if f.expect(exportKind) != nil {
				err = f.foreign()
			}
		case "format":
			err = f.checkFormat()
		case "records":
			records, err = next[[]campaign.Record](f)
		case "log":
			err = f.eachOf(log)
		}
		if err != nil {
			return nil, err
		}
	}
	return records, f.end(wanted)
}

func (f *exportReader) checkFormat() error {
	format, err := next[int](f)
	switch {
	case err != nil:
		return err
	case format > campaign.FormatVersion:
		return tooNew(f.name)
	case format < 1:
		return f.damaged(fmt.Errorf("there is no format %d", format))
	}
	return nil
}

// eachOf calls some until it has read a whole list.
func (f *exportReader) eachOf(some func() error) error {
	err := f.expect(json.Delim('['))
	for err == nil && f.more() {
		err = some()
	}
	if err != nil {
		return err
	}
	return f.expect(json.Delim(']'))
}

func (f *exportReader) more() bool { return f.decoder.More() }

func (f *exportReader) offset() int64 { return f.decoder.InputOffset() }

// end checks that the file is whole, and holds nothing more. missing is the keys that have not come.
func (f *exportReader) end(missing []string) error {
	switch err := f.expect(json.Delim('}')); {
	case err != nil:
		return err
	case slices.Contains(missing, "scarbook"):
		return f.foreign()
	case len(missing) > 0:
		return f.damaged(fmt.Errorf("%q is missing", missing[0]))
	}
	if _, err := f.decoder.Token(); !errors.Is(err, io.EOF) {
		return f.damaged(cmp.Or(err, errors.New("there is more after its end")))
	}
	return nil
}

func (f *exportReader) expect(wanted json.Token) error {
	if found, err := f.decoder.Token(); err != nil || found != wanted {
		return f.damaged(cmp.Or(err, fmt.Errorf("%q is missing", wanted)))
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

func (f *exportReader) foreign() error {
	return &input.Error{File: f.name, Cause: "this is not a Scarbook campaign: give a file that 'scarbook campaign export' wrote, or a backup"}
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
