package live

import (
	"errors"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/store"
)

// MaxRequestID is the length in bytes of the longest ID that a request can have.
const MaxRequestID = 128

// Table is one open campaign. It is safe for concurrent use, and reading it never waits for a writer.
type Table struct {
	ID string

	store   *store.Store
	log     *History
	writing sync.Mutex
	present atomic.Pointer[moment]
	latest  atomic.Pointer[campaign.Entry] // spares each watcher reading it back
}

func newTable(s *store.Store, id string) *Table {
	t := &Table{ID: id, store: s, log: &History{History: s.History(id)}}
	t.present.Store(newMoment(campaign.New(nil), false))
	return t
}

// Now returns the present state. Later requests leave it as it is.
func (t *Table) Now() *campaign.Campaign { return t.present.Load().state }

// History returns the log, secrets and all.
func (t *Table) History() *History { return t.log }

// Since returns the steps that were finished after the entry numbered last and led to a state, oldest first,
// as a viewer may read them.
func (t *Table) Since(v campaign.Viewer, last campaign.Seq, now *campaign.Campaign) (steps []campaign.EntryView, err error) {
	var entries []campaign.Entry
	if latest := t.latest.Load(); latest != nil && latest.Seq == now.Seq() && latest.Seq == last+1 {
		entries = []campaign.Entry{*latest}
	} else if last < now.Seq() {
		entries, err = t.History().Between(last, now.Seq())
	}
	for _, e := range entries {
		if step, shown := e.For(v); shown && e.Prompt == "" {
			steps = append(steps, step)
		}
	}
	return steps, err
}

// Export writes the whole campaign as one JSON document.
func (t *Table) Export(w io.Writer) error { return t.store.Export(t.ID, w) }

// Do judges a request against the present state, and returns its entry once that is on disk.
// A request whose sender has used its ID before is a retry: it changes nothing, and gives the first entry.
// Without dice of its own, the request gets fresh ones.
func (t *Table) Do(r campaign.Request) (campaign.Entry, error) {
	t.writing.Lock()
	defer t.writing.Unlock()
	e, err := t.commit(r)
	if err == nil {
		campaign.CarryOn(e, t.Now, r.Dice, t.commit)
	}
	return e, err
}

func (t *Table) commit(r campaign.Request) (campaign.Entry, error) {
	for {
		if err := t.catchUp(); err != nil {
			return campaign.Entry{}, err
		}
		if first, err := t.firstTry(r); !errors.Is(err, store.ErrNotFound) {
			return first, err
		}
		e, next, err := run(t.Now(), r)
		if err == nil {
			err = t.store.Commit(t.ID, e, next)
		}
		if err == nil {
			t.log.follow(e)
			t.latest.Store(&e)
			t.publish(next, false)
			return e, nil
		}
		if !errors.Is(err, store.ErrMoved) {
			return campaign.Entry{}, err
		}
	}
}

// Preview returns what a request would do, as its sender would read it. It changes nothing.
func (t *Table) Preview(r campaign.Request) (campaign.EntryView, error) {
	return t.Now().Preview(withDice(r))
}

// firstTry returns the entry of the request that r repeats, or [store.ErrNotFound].
func (t *Table) firstTry(r campaign.Request) (campaign.Entry, error) {
	if r.ID == "" || r.Command == nil {
		return campaign.Entry{}, store.ErrNotFound
	}
	first, err := t.History().Answering(r.Who, r.ID)
	if err == nil && first.Command != campaign.SpecOf(r.Command).Name {
		return campaign.Entry{}, input.Errorf("the request ID %s was used for another command: give each request its own", input.Quote(r.ID))
	}
	return first, err
}

// run returns a request's entry, and the state after it.
func run(now *campaign.Campaign, r campaign.Request) (e campaign.Entry, next *campaign.Campaign, err error) {
	if len(r.ID) > MaxRequestID || r.ID != input.Printable(r.ID) {
		return e, nil, input.Errorf("a request ID is plain text of at most %d bytes", MaxRequestID)
	}
	if e, err = now.Run(withDice(r)); err != nil {
		return e, nil, err
	}
	if next, err = now.After(e); err != nil {
		return e, nil, err
	}
	// Undo and redo bring back records from the log, which may have come from a file.
	if e.IsUndoOrRedo() && store.Vet(next) != nil {
		return e, nil, input.Errorf("the log is damaged there, so that cannot be done; set things right with a ruling instead")
	}
	return e, next, nil
}

func withDice(r campaign.Request) campaign.Request {
	if r.Dice == nil {
		r.Dice = dice.NewRand(rand.Uint64())
	}
	return r
}

// follow catches up if the store's summary says that there is need. A deleted campaign gives [store.ErrNotFound].
func (t *Table) follow(about store.Summary) error {
	if now := t.present.Load(); about.Entries <= now.state.Seq() && !about.Deleted && !now.deleted {
		return nil
	}
	t.writing.Lock()
	defer t.writing.Unlock()
	return t.catchUp()
}

func (t *Table) catchUp() error {
	about, err := t.store.Summary(t.ID)
	if err != nil {
		return err
	}
	now := t.present.Load()
	state := now.state
	if about.Entries != state.Seq() && !about.Deleted {
		if state, err = t.store.Load(t.ID, t.log); err != nil {
			return err
		}
		t.log.forget()
	}
	if state != now.state || about.Deleted != now.deleted {
		t.publish(state, about.Deleted)
	}
	if about.Deleted {
		return store.ErrNotFound
	}
	return nil
}
