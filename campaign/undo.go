package campaign

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/input"
)

// Limits on undo.
const (
	MaxUndo  = 1000 // entries taken back at once
	MaxRedos = 50   // undos that can still be redone
)

// Undo takes back an entry, with the rest of its step and the later entries that depend on it.
type Undo struct {
	steers
	Entry Seq  `json:"entry,omitempty" minimum:"0" doc:"The number of the entry. Default: the last."`
	All   bool `json:"all,omitempty" doc:"Also take back the later entries that depend on it. Without this they are listed, and nothing changes."`
}

// spare is the dice of the last undo, which the next command to ask for the like is offered.
type spare struct {
	Dice []chance.Answer `json:"dice"`
	Who  Viewer          `json:"who"` // gave the command; other players are not offered its dice
}

var spares = newKind[spare]("spare")

func spareFor(t *tx) []chance.Answer {
	if s, _ := spares.peek(t, ""); t.who.Referee || t.who == s.Who {
		return s.Dice
	}
	return nil
}

// isBookkeeping reports whether a record is about undo itself, and so is never undone.
func isBookkeeping(at slot) bool { return at.kind == spares.name || at.kind == redos.name }

func (u Undo) steer(c *Campaign, r Request, e *Entry) (*tx, error) {
	entries, err := c.dependents(u.Entry)
	if err != nil {
		return nil, err
	}
	steps := stepsOf(entries)
	if len(steps) > 1 && !u.All && !r.Overrule {
		return nil, refuse(Impossible, "that takes back %d steps that hang together: %s; undo them all, or none", len(steps), titles(steps))
	}
	t := c.draft(r.Who, false)
	t.secretf("Took back: %s", titles(steps))
	undone := redo{Undo: e.Seq, Title: titles(steps)}
	for _, taken := range slices.Backward(entries) {
		if err := t.revert(taken); err != nil {
			return nil, err
		}
		undone.Touched, e.Undoes = append(undone.Touched, taken.Touched...), append(e.Undoes, taken.Seq)
	}
	t.keepRedo(undone)
	aside := spare{Who: entries[0].Who}
	for _, step := range steps {
		if len(steps) > mostTitles {
			t.story.Sayf(Secret, "", "%s", step.Title)
		}
		aside.Dice = append(aside.Dice, step.Dice...)
	}
	spares.put(t, "", aside)
	return t, nil
}

// revert puts back what an entry changed.
func (t *tx) revert(e Entry) error {
	for _, change := range e.Changes {
		if at := change.Key.slot(); !isBookkeeping(at) {
			value, err := change.Key.value(change.before, change.Before)
			if err != nil {
				return err
			}
			t.write(at, value)
		}
	}
	return nil
}

// UndoPlan lists the steps that undoing an entry would take back, oldest first, for the referee. 0 is the last entry.
func (c *Campaign) UndoPlan(entry Seq) ([]EntryView, error) {
	entries, err := c.dependents(entry)
	if err != nil {
		return nil, refusalFor(Referee, err)
	}
	var plan []EntryView
	for _, step := range stepsOf(entries) {
		view, _ := step.For(Referee)
		plan = append(plan, view)
	}
	return plan, nil
}

// stepsOf returns the last entry of each step, in the order that the steps began.
func stepsOf(entries []Entry) []Entry {
	last := map[Seq]Entry{}
	for _, e := range entries {
		last[e.Step] = e
	}
	return slices.SortedFunc(maps.Values(last), func(a, b Entry) int { return cmp.Compare(a.Step, b.Step) })
}

// mostTitles is how many steps one line names.
const mostTitles = 5

func titles(steps []Entry) Text {
	var listed []string
	for _, step := range steps[:min(mostTitles, len(steps))] {
		listed = append(listed, string(step.Title))
	}
	if len(steps) > mostTitles {
		listed = append(listed, fmt.Sprintf("and %d more", len(steps)-mostTitles))
	}
	return Text(strings.Join(listed, "; "))
}

// dependents returns an entry and all that must go with it, in order.
func (c *Campaign) dependents(seq Seq) ([]Entry, error) {
	seq, err := c.undoable(seq)
	if err != nil {
		return nil, err
	}
	found := map[Seq]Entry{}
	searched := map[Key]Seq{} // from this entry on
	for todo := []Seq{seq}; len(todo) > 0; todo = todo[1:] {
		if _, known := found[todo[0]]; known {
			continue
		}
		e, _, err := c.history.Entry(todo[0])
		if err != nil {
			return nil, err
		}
		if found[e.Seq] = e; len(found) > MaxUndo {
			return nil, input.Errorf("more than %d later entries depend on that one; set things right with a ruling instead", MaxUndo)
		}
		todo = append(todo, e.Step)
		for _, change := range e.Changes {
			if from, done := searched[change.Key]; done && from <= e.Seq || isBookkeeping(change.Key.slot()) {
				continue
			}
			later, err := c.history.Touching(change.Key, e.Seq, MaxUndo)
			if err != nil {
				return nil, err
			}
			searched[change.Key], todo = e.Seq, append(todo, later...)
		}
	}
	return slices.SortedFunc(maps.Values(found), func(a, b Entry) int { return cmp.Compare(a.Seq, b.Seq) }), nil
}

// undoable checks that an entry can be taken back. It reads 0 as the last in force.
func (c *Campaign) undoable(seq Seq) (Seq, error) {
	if c.history == nil {
		return 0, input.Errorf("this campaign keeps no log")
	}
	if seq == 0 {
		last, err := c.history.Recent(c.seq+1, 1)
		if err != nil {
			return 0, err
		}
		if len(last) == 0 || last[0].Seq == 1 {
			return 0, input.Errorf("there is nothing to undo")
		}
		return last[0].Seq, nil
	}
	switch {
	case seq < 0 || seq > c.seq:
		return 0, input.Errorf("there is no entry %d; the last is %d", seq, c.seq)
	case seq == 1:
		return 0, input.Errorf("the start of the campaign cannot be undone")
	}
	e, inForce, err := c.history.Entry(seq)
	switch {
	case err != nil:
		return 0, err
	case e.IsUndoOrRedo():
		return 0, input.Errorf("entry %d is itself an undo or a redo", seq)
	case !inForce:
		return 0, refuse(Stale, "entry %d has already been taken back", seq)
	}
	return seq, nil
}
