package store

import (
	"errors"
	"sync"
)

// writer has the changes that arrive during one flush to disk share the next, so that a slow disk delays each table
// by a flush or two, however many tables there are.
type writer struct {
	db   *database     // one connection
	turn chan struct{} // held while it is in use. database/sql would pick a waiter at random, which starves some

	mu      sync.Mutex
	waiting []*pending
}

// pending is a change, and where its outcome goes.
type pending struct {
	change func(*transaction) error
	done   chan error
}

func newWriter(db *database) *writer { return &writer{db: db, turn: make(chan struct{}, 1)} }

// write runs change in a transaction, which is on disk when write returns. change may be rolled back and run again.
func (s *Store) write(change func(*transaction) error) error {
	w, mine := s.writer, &pending{change, make(chan error, 1)}
	w.mu.Lock()
	w.waiting = append(w.waiting, mine)
	w.mu.Unlock()
	select {
	case err := <-mine.done:
		return err
	case w.turn <- struct{}{}:
		w.flush()
		return <-mine.done
	}
}

// flush writes all that is waiting, and gives up the turn.
func (w *writer) flush() {
	w.mu.Lock()
	batch := w.waiting
	w.waiting = nil
	w.mu.Unlock()
	defer func() {
		for _, p := range batch { // there are none, unless a change has panicked
			p.done <- errors.New("store: another write failed, and this was not saved")
		}
		<-w.turn
	}()
	// One that fails must not take the rest with it, so then each goes alone.
	together := len(batch) > 1 && transact(w.db, func(tx *transaction) error {
		for _, p := range batch {
			if err := p.change(tx); err != nil {
				return err
			}
		}
		return nil
	}) == nil
	for ; len(batch) > 0; batch = batch[1:] {
		var err error
		if !together {
			err = explain(transact(w.db, batch[0].change))
		}
		batch[0].done <- err
	}
}

// alone uses the connection outside any transaction.
func (w *writer) alone(use func(*database) error) error {
	w.turn <- struct{}{}
	defer func() { <-w.turn }()
	return use(w.db)
}
