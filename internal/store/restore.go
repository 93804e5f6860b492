package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/scarbook/scarbook/campaign"
)

// restoreBatch is how many entries go in one transaction. Other tables wait for each.
const restoreBatch = 200

// Restore reads an export, compressed or not, into a new campaign, and returns its ID. name is what errors call the file.
// The file is not trusted: one that is refused leaves nothing behind.
func (s *Store) Restore(name string, r io.Reader) (string, error) {
	file, err := newExportReader(name, r)
	if err != nil {
		return "", err
	}
	var id string
	err = s.write(func(tx *transaction) (err error) {
		// A restore that was killed leaves its rows, unseen.
		if _, err = tx.Exec(`DELETE FROM campaigns WHERE seq = 0 AND changed < ?`, time.Now().AddDate(0, 0, -1).UnixMilli()); err == nil {
			id, err = reserve(tx, "")
		}
		return err
	})
	if err != nil {
		return "", err
	}
	if err := s.restoreInto(id, file); err != nil {
		_ = s.write(func(tx *transaction) error { // failing that, the next restore clears it away
			_, err := tx.Exec(`DELETE FROM campaigns WHERE id = ?`, id)
			return err
		})
		return "", err
	}
	return id, nil
}

func (s *Store) restoreInto(id string, file *exportReader) error {
	var last campaign.Seq
	state, err := file.read(func() error {
		batch, err := readBatch(file, last)
		if err != nil {
			return err
		}
		last += campaign.Seq(len(batch))
		err = s.write(func(tx *transaction) error {
			for _, e := range batch {
				if err := appendEntry(tx, id, e); err != nil {
					return err
				}
			}
			return nil
		})
		if code(err) == sqlite3.SQLITE_CONSTRAINT {
			return file.damaged(errors.New("two entries answer the same request"))
		}
		return err
	})
	if err != nil {
		return err
	}
	restored, err := campaign.Open(state, last, s.History(id))
	if err == nil {
		err = cmp.Or(vetWhole(restored), restored.CheckBestiary())
	}
	if err != nil {
		return file.damaged(err)
	}
	return s.write(func(tx *transaction) error {
		for _, record := range state {
			if err := putRecord(tx, id, record); err != nil {
				return err
			}
		}
		return advance(tx, id, 0, restored)
	})
}

// readBatch reads some entries that follow the one numbered last.
func readBatch(file *exportReader, last campaign.Seq) (batch []datedEntry, err error) {
	for start := file.offset(); len(batch) < restoreBatch && file.offset()-start < maxValue && file.more(); {
		e, err := next[datedEntry](file)
		if err != nil {
			return nil, err
		}
		last++
		notEarlier := func(seq campaign.Seq) bool { return seq < 2 || seq >= last }
		switch reverses := slices.Concat(e.Undoes, e.Redoes); {
		case e.Seq != last:
			return nil, file.damaged(fmt.Errorf("entry %d is missing from the log", last))
		case e.Step < 1 || e.Step > last || len(reverses) > campaign.MaxUndo || slices.ContainsFunc(reverses, notEarlier):
			return nil, file.damaged(fmt.Errorf("entry %d refers to entries that do not come before it", last))
		}
		batch = append(batch, e)
	}
	return batch, nil
}
