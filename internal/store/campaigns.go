package store

import (
	"database/sql"
	"errors"
	"os"
	"time"

	"github.com/scarbook/scarbook/campaign"
)

// ErrMoved is returned for an entry that does not follow the last one: another process wrote first.
var ErrMoved = errors.New("the campaign has moved on")

// Summary is a campaign as a list shows it.
type Summary struct {
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	System  string       `json:"rules" doc:"The harm system."`
	Entries campaign.Seq `json:"entries" doc:"The length of its log."`
	Changed time.Time    `json:"changed"`
	Deleted bool         `json:"deleted,omitempty"`
}

// List returns every campaign, deleted ones too, the last played first.
func (s *Store) List() ([]Summary, error) {
	return summaries(s.readers, `ORDER BY changed DESC, rowid DESC`)
}

// Latest returns the campaign that was played last, or [ErrNotFound].
func (s *Store) Latest() (Summary, error) {
	return only(summaries(s.readers, `AND NOT deleted ORDER BY changed DESC, rowid DESC LIMIT 1`))
}

// Summary returns one campaign, or [ErrNotFound].
func (s *Store) Summary(id string) (Summary, error) { return summary(s.readers, id) }

func summary(db querier, id string) (Summary, error) { return only(summaries(db, `AND id = ?`, id)) }

func summaries(db querier, clause string, args ...any) ([]Summary, error) {
	return collect(db, func(rows *sql.Rows, c *Summary) error {
		return rows.Scan(&c.ID, &c.Name, &c.System, &c.Entries, moment{&c.Changed}, &c.Deleted)
	}, `SELECT id, name, system, seq, changed, deleted FROM campaigns WHERE seq > 0 `+clause, args...)
}

// Create stores a campaign's first entry, and returns its ID. made is the state after that entry.
// If the entry's request has made a campaign before, it returns that one.
func (s *Store) Create(first campaign.Entry, made *campaign.Campaign) (id string, err error) {
	err = s.write(func(tx *transaction) error {
		earlier, err := summaries(tx, `AND request = ?`, first.Request)
		if err != nil {
			return err
		}
		if len(earlier) > 0 {
			id = earlier[0].ID
			return nil
		}
		if id, err = reserve(tx, first.Request); err != nil {
			return err
		}
		return commit(tx, id, first, made)
	})
	return id, err
}

// reserve makes the row of a campaign that nothing shows until it has an entry.
func reserve(tx *transaction, request string) (string, error) {
	id := newID()
	_, err := tx.Exec(`INSERT INTO campaigns (id, request, name, system, seq, changed) VALUES (?, nullif(?, ''), '', '', 0, ?)`,
		id, request, time.Now().UnixMilli())
	return id, err
}

// Commit adds the next entry to a campaign's log and its changes to the records. next is the state after it.
// It returns [ErrMoved] if the entry is no longer the next.
func (s *Store) Commit(id string, e campaign.Entry, next *campaign.Campaign) error {
	return s.write(func(tx *transaction) error { return commit(tx, id, e, next) })
}

func commit(tx *transaction, id string, e campaign.Entry, next *campaign.Campaign) error {
	if err := advance(tx, id, e.Seq-1, next); err != nil {
		return err
	}
	for _, change := range e.Changes {
		if err := putRecord(tx, id, campaign.Record{Key: change.Key, Value: change.After}); err != nil {
			return err
		}
	}
	return appendEntry(tx, id, datedEntry{Written: time.Now(), Entry: e})
}

// advance describes a campaign as it is next, if its last entry is still the one expected.
func advance(tx *transaction, id string, last campaign.Seq, next *campaign.Campaign) error {
	return changesRow(ErrMoved)(tx.Exec(`UPDATE campaigns SET name = ?, system = ?, seq = ?, changed = ? WHERE id = ? AND seq = ? AND NOT deleted`,
		next.Name(), next.Rules().Name(), next.Seq(), time.Now().UnixMilli(), id, last))
}

func putRecord(tx *transaction, id string, record campaign.Record) (err error) {
	if len(record.Value) == 0 {
		_, err = tx.Exec(`DELETE FROM records WHERE campaign = ? AND key = ?`, id, record.Key)
	} else {
		_, err = tx.Exec(`INSERT INTO records (campaign, key, value) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value`,
			id, record.Key, string(record.Value))
	}
	return err
}

// Load returns a campaign's present state, or [ErrNotFound]. history is [Store.History], or a cache of it.
func (s *Store) Load(id string, history campaign.History) (loaded *campaign.Campaign, err error) {
	err = transact(s.readers, func(tx *transaction) error {
		about, err := summary(tx, id)
		if err != nil {
			return err
		}
		state, err := records(tx, id)
		if err == nil {
			loaded, err = campaign.Open(state, about.Entries, history)
		}
		return err
	})
	return loaded, err
}

func records(db querier, id string) ([]campaign.Record, error) {
	return collect(db, func(rows *sql.Rows, record *campaign.Record) error {
		return rows.Scan(&record.Key, (*[]byte)(&record.Value))
	}, `SELECT key, value FROM records WHERE campaign = ? ORDER BY key`, id)
}

// SetDeleted puts a campaign out of sight, or brings it back. Nothing of it is lost.
func (s *Store) SetDeleted(id string, deleted bool) error {
	return s.write(func(tx *transaction) error {
		return changesRow(ErrNotFound)(tx.Exec(`UPDATE campaigns SET deleted = ? WHERE id = ? AND seq > 0`, deleted, id))
	})
}

// Purge erases a campaign that is deleted, with its links and its backups, and gives the space back.
// It returns [ErrNotFound] for any other.
func (s *Store) Purge(id string) error {
	err := s.write(func(tx *transaction) error {
		if err := changesRow(ErrNotFound)(tx.Exec(`DELETE FROM campaigns WHERE id = ? AND deleted`, id)); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM links WHERE campaign = ?`, id)
		return err
	})
	if err != nil {
		return err
	}
	err = os.RemoveAll(s.backupDir(id))
	_ = s.writer.alone(func(db *database) error { // with no room to shrink the file, its free pages are still used again
		_, err := db.pool.Exec(`VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`)
		return err
	})
	return err
}
