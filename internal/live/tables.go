// Package live holds open campaigns in memory. It does each request against the present state, has it on disk
// before it answers, and tells whoever is watching. The pages, the HTTP API and the terminal all go through it.
package live

import (
	"errors"
	"io"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/store"
)

// Tables is every campaign of a data directory. It is safe for concurrent use.
type Tables struct {
	store *store.Store

	mu   sync.Mutex
	open map[string]*Table
}

// Open opens the data directory, and makes it if it is missing.
func Open(dir string) (*Tables, error) {
	s, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	return &Tables{store: s, open: map[string]*Table{}}, nil
}

// Close closes the store.
func (ts *Tables) Close() error { return ts.store.Close() }

// Store returns where the campaigns are kept.
func (ts *Tables) Store() *store.Store { return ts.store }

// List returns every campaign, deleted ones too, the last played first.
func (ts *Tables) List() ([]store.Summary, error) { return ts.store.List() }

// Table returns a campaign as it is now, or [store.ErrNotFound] if there is none or it is deleted.
func (ts *Tables) Table(id string) (*Table, error) {
	about, err := ts.store.Summary(id)
	if err != nil {
		return nil, err
	}
	ts.mu.Lock()
	t := ts.open[id]
	if t == nil {
		t = newTable(ts.store, id)
		ts.open[id] = t
	}
	ts.mu.Unlock()
	if err := t.follow(about); err != nil {
		return nil, err
	}
	return t, nil
}

func (ts *Tables) opened() map[string]*Table {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	return maps.Clone(ts.open)
}

// Nudge is [Table.Nudge] for every open table.
func (ts *Tables) Nudge() {
	for _, t := range ts.opened() {
		t.Nudge()
	}
}

// CatchUp brings the open tables, and those who watch them, up to date with what other processes have written.
func (ts *Tables) CatchUp() error {
	open := ts.opened()
	campaigns, err := ts.store.List()
	for _, about := range campaigns {
		if t := open[about.ID]; t != nil {
			if failure := t.follow(about); !errors.Is(failure, store.ErrNotFound) {
				err = errors.Join(err, failure)
			}
		}
	}
	return err
}

// Create starts a campaign with a request whose command is a [campaign.Create]. A retry gives the same campaign.
func (ts *Tables) Create(r campaign.Request) (*Table, error) {
	first, made, err := run(campaign.New(new(campaign.Memory)), r)
	if err != nil {
		return nil, err
	}
	id, err := ts.store.Create(first, made)
	if err != nil {
		return nil, err
	}
	return ts.Table(id)
}

// Delete puts a campaign out of sight, and ends its streams. [Tables.Undelete] brings it back, links and all.
func (ts *Tables) Delete(id string) error { return ts.setDeleted(id, true) }

// Undelete brings back a deleted campaign.
func (ts *Tables) Undelete(id string) error { return ts.setDeleted(id, false) }

// Purge erases a deleted campaign for good, backups and all.
func (ts *Tables) Purge(id string) error {
	if about, err := ts.store.Summary(id); err == nil && !about.Deleted {
		return input.Errorf("%s is not deleted: delete it first", input.Quote(about.Name))
	}
	if err := ts.store.Purge(id); err != nil {
		return err
	}
	ts.mu.Lock()
	defer ts.mu.Unlock()
	delete(ts.open, id)
	return nil
}

func (ts *Tables) setDeleted(id string, deleted bool) error {
	if err := ts.store.SetDeleted(id, deleted); err != nil {
		return err
	}
	return ts.CatchUp()
}

// Restore reads an export or a backup into a new campaign. name is what errors call the file.
func (ts *Tables) Restore(name string, r io.Reader) (*Table, error) {
	id, err := ts.store.Restore(name, r)
	if err != nil {
		return nil, err
	}
	return ts.Table(id)
}

// Backups lists a campaign's automatic backups, newest first.
func (ts *Tables) Backups(id string) ([]store.Backup, error) { return ts.store.Backups(id) }

// RestoreBackup reads one of a campaign's backups into a new campaign.
func (ts *Tables) RestoreBackup(id, name string) (*Table, error) {
	backups, err := ts.store.Backups(id)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(backups, func(backup store.Backup) bool { return backup.Name == name })
	if i < 0 {
		return nil, input.Errorf("this campaign has no backup %s; it may have made way for a newer one", input.Quote(name))
	}
	file, err := os.Open(backups[i].Path)
	if err != nil {
		return nil, err
	}
	t, err := ts.Restore(name, file)
	return t, errors.Join(err, file.Close())
}
