package campaign

import (
	"encoding/json"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
)

// Seq is the number of an entry in the log, from 1.
type Seq int64

// Entry is one thing that happened. It holds secrets: show people [Entry.For].
type Entry struct {
	Seq     Seq        `json:"seq"`
	Request string     `json:"request,omitempty"` // the ID of the request, so that a retry counts once
	Who     Viewer     `json:"who"`
	Command string     `json:"command"`
	At      clock.Time `json:"at"` // in the game, once it was over

	Title Text            `json:"title"`
	Lines []chance.Line   `json:"lines,omitempty"` // each one's text is a [Text]
	Dice  []chance.Answer `json:"dice,omitempty"`  // the dice shown and the options picked

	// Step is the entry that began this one's command: an earlier one, if this answers a question.
	Step Seq `json:"step"`
	// Prompt is the open question at which the command stopped. Its story is told when it finishes.
	Prompt ID `json:"prompt,omitempty"`

	Changes []Change `json:"changes,omitempty"`
	// Touched lists the records that the entry read or changed. Undo and redo list none.
	Touched []Key `json:"touched,omitempty"`

	Undoes []Seq `json:"undoes,omitempty"` // these entries are no longer in force
	Redoes []Seq `json:"redoes,omitempty"` // these are in force again
}

// IsUndoOrRedo reports whether the entry only takes others back or restores them. Such an entry is never in force.
func (e Entry) IsUndoOrRedo() bool { return len(e.Undoes)+len(e.Redoes) > 0 }

// Story returns the entry without what only undo needs, which is most of its size.
func (e Entry) Story() Entry {
	e.Dice, e.Changes, e.Touched = nil, nil, nil
	return e
}

// Change is a record before and after. Before is empty for a new record, and After for one that is removed.
type Change struct {
	Key    Key             `json:"key"`
	Before json.RawMessage `json:"before,omitempty"`
	After  json.RawMessage `json:"after,omitempty"`

	before, after record // spare decoding, while the entry is in memory
}

// History is the log, as far as a campaign needs it. With the right indexes no method's cost grows with its length.
//
// An entry is in force from when it is appended until one lists it in Undoes, and again once one lists it in Redoes.
type History interface {
	// Append adds the next entry. Only [Campaign.Do] calls it.
	Append(e Entry) error
	// Entry returns an entry that is in the log, and whether it is in force.
	Entry(seq Seq) (e Entry, inForce bool, err error)
	// Recent returns the last entries in force that are numbered below before, at most limit, newest first.
	// It may give only their [Entry.Story].
	Recent(before Seq, limit int) ([]Entry, error)
	// Touching returns the first entries in force that are numbered above after and list key in Touched, at most limit.
	Touching(key Key, after Seq, limit int) ([]Seq, error)
}

// Memory is a [History] that is not stored. The zero value is ready.
type Memory struct {
	Entries []Entry

	inForce  seqSet
	touching map[Key]seqSet
}

// seqSet is kept in order.
type seqSet []Seq

// from returns the position of the first member that is at least seq.
func (s seqSet) from(seq Seq) int {
	i, _ := slices.BinarySearch(s, seq)
	return i
}

func (s seqSet) with(seq Seq, member bool) seqSet {
	switch i, found := slices.BinarySearch(s, seq); {
	case member && !found:
		return slices.Insert(s, i, seq)
	case found && !member:
		return slices.Delete(s, i, i+1)
	}
	return s
}

// Append adds the next entry.
func (m *Memory) Append(e Entry) error {
	m.Entries = append(m.Entries, e)
	m.enforce(e.Seq, !e.IsUndoOrRedo())
	for _, seq := range e.Undoes {
		m.enforce(seq, false)
	}
	for _, seq := range e.Redoes {
		m.enforce(seq, true)
	}
	return nil
}

func (m *Memory) enforce(seq Seq, inForce bool) {
	if m.touching == nil {
		m.touching = map[Key]seqSet{}
	}
	m.inForce = m.inForce.with(seq, inForce)
	for _, key := range m.Entries[seq-1].Touched {
		m.touching[key] = m.touching[key].with(seq, inForce)
	}
}

// Entry returns an entry, and whether it is in force.
func (m *Memory) Entry(seq Seq) (Entry, bool, error) {
	_, inForce := slices.BinarySearch(m.inForce, seq)
	return m.Entries[seq-1], inForce, nil
}

// Recent returns the last entries in force below a number, newest first.
func (m *Memory) Recent(before Seq, limit int) ([]Entry, error) {
	var recent []Entry
	for i := m.inForce.from(before) - 1; i >= 0 && len(recent) < limit; i-- {
		recent = append(recent, m.Entries[m.inForce[i]-1])
	}
	return recent, nil
}

// Touching returns the first entries in force above a number that touched a record.
func (m *Memory) Touching(key Key, after Seq, limit int) ([]Seq, error) {
	later := m.touching[key][m.touching[key].from(after+1):]
	return slices.Clone(later[:min(limit, len(later))]), nil
}
