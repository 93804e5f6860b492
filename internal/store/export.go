package store

import (
	"bufio"
	"compress/gzip"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/scarbook/scarbook/campaign"
)

// exportKind is the first value of an export, which tells it from other JSON.
const exportKind = "campaign"

// unfinished is the name of a file while it is written.
const unfinished = ".unfinished-*"

// Export writes a whole campaign as one JSON document: its format, its records and its log, one to a line.
// It holds the referee's secrets but no link, and nothing that is particular to this store.
func (s *Store) Export(id string, w io.Writer) error {
	return transact(s.readers, func(tx *transaction) error {
		if _, err := summary(tx, id); err != nil {
			return err
		}
		state, err := records(tx, id)
		if err != nil {
			return err
		}
		out := bufio.NewWriterSize(w, 64<<10)
		fmt.Fprintf(out, `{"scarbook":%q,"format":%d,"records":[`, exportKind, campaign.FormatVersion)
		separator := ""
		for _, record := range state {
			line, err := json.Marshal(record)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "%s\n%s", separator, line)
			separator = ","
		}
		fmt.Fprint(out, "\n],\"log\":[")
		if err := exportLog(tx, id, out); err != nil {
			return err
		}
		fmt.Fprint(out, "\n]}\n")
		return out.Flush()
	})
}

// ExportFile writes an export to a private file, which appears whole or not at all. A name that ends in .gz is compressed.
func (s *Store) ExportFile(id, path string) error {
	draft, err := os.CreateTemp(filepath.Dir(path), unfinished)
	if err != nil {
		return explain(err)
	}
	if strings.HasSuffix(path, ".gz") {
		packed := gzip.NewWriter(draft)
		err = errors.Join(s.Export(id, packed), packed.Close())
	} else {
		err = s.Export(id, draft)
	}
	if err = errors.Join(err, draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	return explain(errors.Join(err, os.RemoveAll(draft.Name())))
}

// exportLog writes each entry as a [datedEntry], without decoding it.
func exportLog(db querier, id string, w io.Writer) error {
	separator := ""
	return each(db, func(rows *sql.Rows) error {
		var written time.Time
		var entry string
		if err := rows.Scan(moment{&written}, &entry); err != nil {
			return err
		}
		_, err := fmt.Fprintf(w, "%s\n{\"written\":%q,%s", separator, written.Format(time.RFC3339Nano), entry[1:])
		separator = ","
		return err
	}, `SELECT written, entry FROM entries WHERE campaign = ? ORDER BY seq`, id)
}
