package campaign

import (
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/input"
)

// Redo restores what the last undo took back, exactly as it was. It rolls nothing.
type Redo struct{ steers }

// redo is an undo that can still be reversed.
type redo struct {
	Undo    Seq   `json:"undo"`
	Title   Text  `json:"title"`
	Touched []Key `json:"touched"` // by the entries that it took back, in order
}

var redos = newKind[redo]("redo")

// id sorts as the undos came.
func (r redo) id() ID { return ID(fmt.Sprintf("%012d", r.Undo)) }

func (t *tx) keepRedo(r redo) {
	slices.Sort(r.Touched)
	r.Touched = slices.Compact(r.Touched)
	if ids := redos.ids(t); len(ids) >= MaxRedos {
		redos.remove(t, ids[0])
	}
	redos.put(t, r.id(), r)
}

// forgetRedos drops the last undo whose records the draft has changed, and the earlier ones, which may rest on it.
func (t *tx) forgetRedos() {
	spoiled := false
	for _, r := range slices.Backward(redos.all(t)) {
		spoiled = spoiled || slices.ContainsFunc(t.written, func(at slot) bool {
			_, touched := slices.BinarySearch(r.Touched, at.key())
			return touched
		})
		if spoiled {
			redos.remove(t, r.id())
		}
	}
}

func (t *tx) lastRedo() (redo, bool) {
	ids := redos.ids(t)
	if len(ids) == 0 {
		return redo{}, false
	}
	return redos.peek(t, ids[len(ids)-1])
}

func (Redo) steer(c *Campaign, r Request, e *Entry) (*tx, error) {
	t := c.draft(r.Who, false)
	last, found := t.lastRedo()
	if !found || c.history == nil {
		return nil, input.Errorf("there is nothing to redo")
	}
	undo, _, err := c.history.Entry(last.Undo)
	if err != nil {
		return nil, err
	}
	t.secretf("Restored: %s", last.Title)
	e.Redoes = undo.Undoes
	redos.remove(t, last.id())
	spares.remove(t, "")
	return t, t.revert(undo)
}
