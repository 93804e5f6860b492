package store

import (
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
)

// database is a pool of connections that compiles each statement once. Compiling costs more than running most of them.
type database struct {
	pool       *sql.DB
	statements sync.Map // of *sql.Stmt, by text
}

func connect(path string, connections int, options string) (*database, error) {
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_busy_timeout=20000&" + options}
	pool, err := sql.Open("sqlite", uri.String())
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return &database{pool: pool}, nil
}

// prepared needs a free connection the first time that it is given a statement.
func (db *database) prepared(query string) (*sql.Stmt, error) {
	known, ok := db.statements.Load(query)
	if !ok {
		statement, err := db.pool.Prepare(query)
		if err != nil {
			return nil, err
		}
		known, _ = db.statements.LoadOrStore(query, statement)
	}
	return known.(*sql.Stmt), nil
}

func (db *database) Query(query string, args ...any) (*sql.Rows, error) {
	statement, err := db.prepared(query) //nolint:sqlclosecheck // Closing the pool closes it.
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

// transaction uses its database's compiled statements.
type transaction struct {
	tx    *sql.Tx
	db    *database
	bound map[string]*sql.Stmt
	fresh []string // the statements that the database has yet to compile
}

// transact runs work, and commits unless it fails.
func transact(db *database, work func(*transaction) error) error {
	tx, err := db.pool.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // After a commit, or a failure that SQLite has rolled back, there is nothing to undo.
	t := &transaction{tx: tx, db: db, bound: map[string]*sql.Stmt{}}
	if err := work(t); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	for _, query := range t.fresh {
		_, _ = db.prepared(query) //nolint:sqlclosecheck // Likewise. If this fails, the next transaction compiles its own.
	}
	return nil
}

func (t *transaction) prepared(query string) (statement *sql.Stmt, err error) {
	if statement = t.bound[query]; statement != nil {
		return statement, nil
	}
	if known, ok := t.db.statements.Load(query); ok {
		statement = t.tx.Stmt(known.(*sql.Stmt))
	} else {
		t.fresh = append(t.fresh, query)
		statement, err = t.tx.Prepare(query)
	}
	t.bound[query] = statement
	return statement, err
}

func (t *transaction) Query(query string, args ...any) (*sql.Rows, error) {
	statement, err := t.prepared(query) //nolint:sqlclosecheck // It ends with the transaction.
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

func (t *transaction) Exec(query string, args ...any) (sql.Result, error) {
	statement, err := t.prepared(query) //nolint:sqlclosecheck // It ends with the transaction.
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}
