package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/scarbook/scarbook/campaign"
)

// stretch is how many entries of a log share a stretch of the table of touches.
const stretch = 128

// datedEntry is an entry, and when it was written by the wall clock.
type datedEntry struct {
	Written time.Time `json:"written"`
	campaign.Entry
}

// History is one campaign's log. It is a [campaign.History] that only [Store.Commit] adds to.
type History struct {
	db querier
	id string
}

// History returns a campaign's log.
func (s *Store) History(id string) History { return History{s.readers, id} }

// Append refuses: an entry is stored only together with its changes.
func (History) Append(campaign.Entry) error {
	return errors.New("store: a stored campaign changes only through Store.Commit")
}

// Entry returns an entry, and whether it is in force.
func (h History) Entry(seq campaign.Seq) (e campaign.Entry, inForce bool, err error) {
	e, err = only(collect(h.db, func(rows *sql.Rows, e *campaign.Entry) error {
		return rows.Scan(document[campaign.Entry]{e}, &inForce)
	}, `SELECT entry, in_force FROM entries WHERE campaign = ? AND seq = ?`, h.id, seq))
	return e, inForce, err
}

// Recent returns the stories of the last entries in force below a number, newest first.
func (h History) Recent(before campaign.Seq, limit int) ([]campaign.Entry, error) {
	recent, err := h.entries(`INDEXED BY entries_in_force WHERE campaign = ? AND in_force AND seq < ? ORDER BY seq DESC LIMIT ?`, h.id, before, limit)
	for i, e := range recent {
		recent[i] = e.Story()
	}
	return recent, err
}

// Between returns the entries numbered above after and up to last, in force or not, oldest first.
func (h History) Between(after, last campaign.Seq) ([]campaign.Entry, error) {
	return h.entries(`WHERE campaign = ? AND seq > ? AND seq <= ? ORDER BY seq`, h.id, after, last)
}

// Answering returns the entry that a viewer's request made, or [ErrNotFound].
func (h History) Answering(who campaign.Viewer, request string) (campaign.Entry, error) {
	return only(h.entries(`WHERE campaign = ? AND request = ?`, h.id, requestKey(who, request)))
}

// Touching returns the first entries in force above a number that touched a record.
func (h History) Touching(key campaign.Key, after campaign.Seq, limit int) ([]campaign.Seq, error) {
	return collect(h.db, func(rows *sql.Rows, seq *campaign.Seq) error { return rows.Scan(seq) }, `
		WITH RECURSIVE stretches (n) AS (
			SELECT ?3 / ?5 UNION ALL SELECT n + 1 FROM stretches WHERE n < (SELECT seq / ?5 FROM campaigns WHERE id = ?1))
		SELECT seq FROM stretches CROSS JOIN touches
		WHERE campaign = ?1 AND stretch = n AND key = ?2 AND seq > ?3 ORDER BY seq LIMIT ?4`, h.id, key, after, limit, stretch)
}

// SessionStart returns the first entry of the last sitting: the last that followed a break of at least so long.
func (h History) SessionStart(pause time.Duration) (campaign.Seq, error) {
	seq, err := number(h.db, `
		SELECT coalesce((
			SELECT this.seq FROM entries this CROSS JOIN entries previous
			WHERE this.campaign = ?1 AND previous.campaign = ?1 AND previous.seq = this.seq - 1 AND this.written - previous.written >= ?2
			ORDER BY this.seq DESC LIMIT 1), 1)`, h.id, pause.Milliseconds())
	return campaign.Seq(seq), err
}

func (h History) entries(clause string, args ...any) ([]campaign.Entry, error) {
	return collect(h.db, func(rows *sql.Rows, e *campaign.Entry) error {
		return rows.Scan(document[campaign.Entry]{e})
	}, `SELECT entry FROM entries `+clause, args...)
}

// requestKey keeps each viewer's IDs apart, so that nobody can read or forestall another's request by guessing one.
func requestKey(who campaign.Viewer, request string) sql.NullString {
	return sql.NullString{String: fmt.Sprintf("%t/%s/%s", who.Referee, who.Creature, request), Valid: request != ""}
}

func appendEntry(tx *transaction, id string, e datedEntry) error {
	text, err := json.Marshal(e.Entry)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT INTO entries (campaign, seq, in_force, request, written, entry) VALUES (?, ?, ?, ?, ?, ?)`,
		id, e.Seq, !e.IsUndoOrRedo(), requestKey(e.Who, e.Request), e.Written.UnixMilli(), string(text))
	if err != nil {
		return err
	}
	if !e.IsUndoOrRedo() {
		return touch(tx, id, e.Entry, true)
	}
	if err := enforce(tx, id, e.Undoes, false); err != nil {
		return err
	}
	return enforce(tx, id, e.Redoes, true)
}

// enforce takes entries out of force, or puts them back.
func enforce(tx *transaction, id string, entries []campaign.Seq, inForce bool) error {
	for _, seq := range entries {
		e, _, err := History{tx, id}.Entry(seq)
		if err != nil {
			return err
		}
		if _, err := tx.Exec(`UPDATE entries SET in_force = ? WHERE campaign = ? AND seq = ?`, inForce, id, seq); err != nil {
			return err
		}
		if err := touch(tx, id, e, inForce); err != nil {
			return err
		}
	}
	return nil
}

func touch(tx *transaction, id string, e campaign.Entry, inForce bool) error {
	statement := `DELETE FROM touches WHERE campaign = ? AND stretch = ? AND key = ? AND seq = ?`
	if inForce {
		statement = `INSERT OR IGNORE INTO touches (campaign, stretch, key, seq) VALUES (?, ?, ?, ?)`
	}
	for _, key := range e.Touched {
		if _, err := tx.Exec(statement, id, e.Seq/stretch, key, e.Seq); err != nil {
			return err
		}
	}
	return nil
}
