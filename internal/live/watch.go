package live

import (
	"context"
	"iter"
	"sync"
	"time"

	"github.com/scarbook/scarbook/campaign"
)

// heartbeat keeps a proxy or a router from closing a quiet stream, and finds out a client that has gone.
const heartbeat = 25 * time.Second

// mostShared bounds the memory that visitors can have one moment keep.
const mostShared = 32

// moment is a state of the campaign, which never changes.
type moment struct {
	state   *campaign.Campaign
	deleted bool
	over    chan struct{} // closed once there is a later one

	mu     sync.Mutex
	shared map[any]any // by the key given to Share, a function that gives the result
}

func newMoment(state *campaign.Campaign, deleted bool) *moment {
	return &moment{state: state, deleted: deleted, over: make(chan struct{}), shared: map[any]any{}}
}

func (t *Table) publish(state *campaign.Campaign, deleted bool) {
	close(t.present.Swap(newMoment(state, deleted)).over)
}

// Changes yields the present state, and then the next one each time that it changes. A slow reader skips to
// the latest. After a long quiet it yields nil, for a heartbeat. It ends with ctx, or when the campaign is deleted.
//
// Secret business is a change too, so tell a player nothing unless their view differs.
func (t *Table) Changes(ctx context.Context) iter.Seq[*campaign.Campaign] {
	return func(yield func(*campaign.Campaign) bool) {
		beat := time.NewTicker(heartbeat) // never put off by a change, which would tell of a secret one
		defer beat.Stop()
		for now := t.present.Load(); ctx.Err() == nil && !now.deleted && yield(now.state); now = t.present.Load() {
			for !now.ends(ctx, beat.C) {
				if !yield(nil) {
					return
				}
			}
		}
	}
}

// ends waits for the moment or ctx to end, and reports false if a beat comes first.
func (m *moment) ends(ctx context.Context, beat <-chan time.Time) bool {
	select {
	case <-beat:
		return false
	case <-m.over:
	case <-ctx.Done():
	}
	return true
}

// Nudge has [Table.Changes] yield again, for news that is not in the campaign: who is at the table.
func (t *Table) Nudge() {
	t.writing.Lock()
	defer t.writing.Unlock()
	now := t.present.Load()
	t.publish(now.state, now.deleted)
}

// Share does some work once for all who ask with the same key, until the table changes or is nudged.
// The key must hold all that the result depends on, the viewer above all, and its type must be the caller's own.
func Share[Key comparable, Result any](t *Table, key Key, work func() (Result, error)) (Result, error) {
	now := t.present.Load()
	now.mu.Lock()
	once, known := now.shared[key].(func() (Result, error))
	if !known {
		if once = sync.OnceValues(work); len(now.shared) < mostShared {
			now.shared[key] = once
		}
	}
	now.mu.Unlock()
	return once()
}
