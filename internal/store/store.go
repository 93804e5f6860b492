// Package store keeps campaigns in SQLite: each one's log, and its records as the log has left them.
// The two are written in one transaction, so opening a campaign never replays its log.
//
// Several processes can use one store at once.
package store

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/scarbook/scarbook/input"
)

// FileName is the name of the database in the data directory.
const FileName = "scarbook.db"

// migrations are run in the order of their names. A store's user_version is how many it has had.
// A new [campaign.FormatVersion] needs one too, if only an empty one, so that older versions refuse the store.
//
//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open data directory. It is safe for concurrent use.
type Store struct {
	dir     string
	readers *database
	writer  *writer
}

// Open opens the store in dir, and makes both if they are missing.
func Open(dir string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, FileName))
	if err != nil {
		return nil, err
	}
	if err := prepare(path); err != nil {
		return nil, err
	}
	readers, errReaders := connect(path, 8, "_query_only=1")
	writer, errWriter := connect(path, 1, "_txlock=immediate&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=1&_pragma=fullfsync(1)")
	if err := errors.Join(errReaders, errWriter); err != nil {
		return nil, err
	}
	s := &Store{dir: filepath.Dir(path), readers: readers, writer: newWriter(writer)}
	if err := s.migrate(path); err != nil {
		return nil, errors.Join(explainOpening(path, err), s.Close())
	}
	return s, nil
}

// migrate brings the schema up to date. The writer stays unconnected until the version is known to be ours.
func (s *Store) migrate(path string) error {
	steps, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	unapplied := func(db querier) ([]string, error) {
		version, err := number(db, `PRAGMA user_version`)
		if version > int64(len(steps)) {
			return nil, tooNew(path)
		}
		return steps[max(version, 0):], err
	}
	if todo, err := unapplied(s.readers); err != nil || len(todo) == 0 {
		return err
	}
	return s.write(func(tx *transaction) error {
		todo, err := unapplied(tx) // another process may have come first
		for _, step := range todo {
			script, err := migrations.ReadFile(step)
			if err == nil {
				_, err = tx.tx.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d", script, len(steps)))
			}
			if err != nil {
				return err
			}
		}
		return err
	})
}

func tooNew(file string) error {
	return &input.Error{File: file, Cause: "a newer Scarbook wrote this, so it has been left untouched: update Scarbook to open it"}
}

func explainOpening(path string, err error) error {
	switch code(err) {
	case sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT:
		return &input.Error{File: path, Cause: "this is damaged, or is not Scarbook's, and has been left untouched. Move it aside, " +
			"then run 'scarbook campaign restore FILE' on each campaign's newest file in " + filepath.Join(filepath.Dir(path), "backups")}
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM:
		return unusable(path, err)
	}
	if code(err) == sqlite3.SQLITE_IOERR && !errors.Is(err, ErrDiskFull) {
		return fmt.Errorf("%s cannot be opened, most likely because the disk is full: free some space and try again (%w)", path, err)
	}
	return err
}

// Dir returns the data directory.
func (s *Store) Dir() string { return s.dir }

// OutsideVersion returns a number that changes whenever another process writes to the store.
func (s *Store) OutsideVersion() (version int64, _ error) {
	err := s.writer.alone(func(db *database) (err error) {
		version, err = number(db, `PRAGMA data_version`)
		return err
	})
	return version, err
}

// Close closes the store.
func (s *Store) Close() error { return errors.Join(s.readers.pool.Close(), s.writer.db.pool.Close()) }
