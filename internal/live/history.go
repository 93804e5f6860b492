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

// History is a stored log with its last entries in memory, because every screen reads them after every tap.
type History struct {
	store.History

	mu     sync.Mutex
	newest []campaign.Entry // of those in force, first; replaced and never written to
	whole  bool             // the log has no others in force
}

// Recent returns the last entries in force below a number, newest first. Do not write to them.
func (h *History) Recent(before campaign.Seq, limit int) ([]campaign.Entry, error) {
	newest, whole, err := h.load(limit)
	if err != nil {
		return nil, err
	}
	for len(newest) > 0 && newest[0].Seq >= before {
		newest = newest[1:]
	}
	if len(newest) < limit && !whole {
		return h.History.Recent(before, limit)
	}
	return slices.Clip(newest[:min(limit, len(newest))]), nil
}

// load returns the entries in memory, after reading more if it could hold so many and does not.
func (h *History) load(wanted int) (newest []campaign.Entry, whole bool, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.newest) < min(max(wanted, tailLength/2), tailLength) && !h.whole {
		h.newest, err = h.History.Recent(math.MaxInt64, tailLength)
		h.whole = err == nil && len(h.newest) < tailLength
	}
	return h.newest, h.whole, err
}

// follow takes in an entry that has just been stored. A load may have found it already.
func (h *History) follow(e campaign.Entry) {
	if len(e.Redoes) > 0 {
		h.forget()
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	kept := make([]campaign.Entry, 0, len(h.newest)+1)
	if !e.IsUndoOrRedo() {
		kept = append(kept, e.Story())
	}
	for _, earlier := range h.newest {
		if earlier.Seq < e.Seq && !slices.Contains(e.Undoes, earlier.Seq) {
			kept = append(kept, earlier)
		}
	}
	h.newest, h.whole = kept[:min(len(kept), tailLength)], h.whole && len(kept) <= tailLength
}

// forget is for when another process has written.
func (h *History) forget() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.newest, h.whole = nil, false
}
