package store

import (
	"fmt"
	"time"
)

// LimitPages makes SQLite find the disk full once the database would grow past so many pages, or past its present size.
func (s *Store) LimitPages(pages int) error {
	_, err := number(s.writer.db, fmt.Sprintf(`PRAGMA max_page_count = %d`, pages))
	return err
}

// Setting returns a pragma of the connection that writes.
func (s *Store) Setting(name string) (int64, error) { return number(s.writer.db, `PRAGMA `+name) }

// Rows counts those of a table.
func (s *Store) Rows(table string) (int64, error) {
	return number(s.readers, `SELECT count(*) FROM `+table)
}

// AgeLinks makes every link so much older.
func (s *Store) AgeLinks(by time.Duration) error {
	return s.write(func(tx *transaction) error {
		_, err := tx.Exec(`UPDATE links SET created = created - ?`, by.Milliseconds())
		return err
	})
}
