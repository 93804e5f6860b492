package store

import (
	"cmp"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"syscall"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// ErrDiskFull is returned by a write that found no room. Nothing of that write was kept.
var ErrDiskFull = errors.New("the disk is full, so this was not saved; everything before it is safe. Free some space and try again")

// ErrNotFound is returned for a campaign, an entry or a link that does not exist.
var ErrNotFound = errors.New("not found")

// explain puts a failure of the disk in the user's terms.
func explain(err error) error {
	switch {
	case code(err) == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC):
		return ErrDiskFull
	case code(err) == sqlite3.SQLITE_IOERR:
		return fmt.Errorf("%w (or else the disk is failing: %w)", ErrDiskFull, err)
	}
	return err
}

// code returns SQLite's primary result code, or 0 for any other error.
func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// querier is a database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// each calls visit for every row of a query.
func each(db querier, visit func(*sql.Rows) error, query string, args ...any) (err error) {
	rows, err := db.Query(query, args...)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// collect returns what scan makes of every row of a query.
func collect[T any](db querier, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	all := []T{}
	err := each(db, func(rows *sql.Rows) error {
		var one T
		err := scan(rows, &one)
		all = append(all, one)
		return err
	}, query, args...)
	return all, err
}

// only returns the one row of a query, or [ErrNotFound].
func only[T any](rows []T, err error) (T, error) {
	if err != nil || len(rows) == 0 {
		var none T
		return none, cmp.Or(err, ErrNotFound)
	}
	return rows[0], nil
}

// moment scans milliseconds since 1970 into a time.
type moment struct{ *time.Time }

func (m moment) Scan(column any) error {
	var millis sql.NullInt64
	err := millis.Scan(column)
	*m.Time = time.UnixMilli(millis.Int64).UTC()
	return err
}

// newID returns a name that is short enough to type, and says nothing of how many others there are.
func newID() string { return strings.ToLower(rand.Text()[:8]) }

// number returns the one number that a query selects.
func number(db querier, query string, args ...any) (int64, error) {
	return only(collect(db, func(rows *sql.Rows, n *int64) error { return rows.Scan(n) }, query, args...))
}

// document scans JSON into a value.
type document[T any] struct{ into *T }

func (d document[T]) Scan(column any) error {
	text, _ := column.(string)
	return json.Unmarshal([]byte(text), d.into)
}

// changesRow returns a check of a statement's result, which fails with otherwise if the statement changed no row.
func changesRow(otherwise error) func(sql.Result, error) error {
	return func(result sql.Result, err error) error {
		if err != nil {
			return err
		}
		if rows, err := result.RowsAffected(); err != nil || rows > 0 {
			return err
		}
		return otherwise
	}
}
