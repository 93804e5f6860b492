package live

import (
	"math"
	"slices"
	"sync"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/store"
)

// tailLength is how many entries are kept in memory: more than a page shows.
const tailLength = 256

// tail is a stored log with its last entries in memory, because every screen reads them after every tap.
type tail struct {
	store.History

	mu     sync.Mutex
	newest []campaign.Entry // of those in force, first; replaced and never written to
	whole  bool             // the log has no others in force
}

// Recent returns the last entries in force below a number, newest first.
func (t *tail) Recent(before campaign.Seq, limit int) ([]campaign.Entry, error) {
	newest, whole, err := t.load()
	if err != nil {
		return nil, err
	}
	for len(newest) > 0 && newest[0].Seq >= before {
		newest = newest[1:]
	}
	if len(newest) < limit && !whole {
		return t.History.Recent(before, limit)
	}
	return slices.Clone(newest[:min(limit, len(newest))]), nil
}

func (t *tail) load() (newest []campaign.Entry, whole bool, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.newest) < tailLength/2 && !t.whole {
		t.newest, err = t.History.Recent(math.MaxInt64, tailLength)
		t.whole = err == nil && len(t.newest) < tailLength
	}
	return t.newest, t.whole, err
}

// follow takes in an entry that has just been stored. A load may have found it already.
func (t *tail) follow(e campaign.Entry) {
	if len(e.Redoes) > 0 {
		t.forget()
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	kept := make([]campaign.Entry, 0, len(t.newest)+1)
	if !e.IsUndoOrRedo() {
		kept = append(kept, e.Story())
	}
	for _, earlier := range t.newest {
		if earlier.Seq < e.Seq && !slices.Contains(e.Undoes, earlier.Seq) {
			kept = append(kept, earlier)
		}
	}
	t.newest, t.whole = kept[:min(len(kept), tailLength)], t.whole && len(kept) <= tailLength
}

// forget is for when another process has written.
func (t *tail) forget() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.newest, t.whole = nil, false
}
