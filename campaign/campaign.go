// Package campaign is a campaign at the table: its creatures, fights and clock, as a log of what happened.
//
// The state is a set of small records. A [Command] runs against a draft of them and gives an [Entry], which holds
// the story, the dice shown and every record before and after. Opening a campaign loads records and reruns no rule,
// so a change of rules cannot rewrite the past. [Campaign.View] and [Campaign.Log] hold only what a [Viewer] may know.
//
// The package knows no database, wall clock or screen.
package campaign

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/houserules"
)

// FormatVersion is that of the records and entries that this package writes.
const FormatVersion = 1

// Campaign is the present state. Any number of goroutines may read it or [Campaign.Run] against it,
// but none while [Campaign.Apply] or [Campaign.Do] is at work.
type Campaign struct {
	records map[string]map[ID]record // by kind
	seq     Seq
	history History
	shelf   *shelf
}

// New returns a campaign with nothing in it. Its first command must be [Create].
// With a nil history it keeps no log, and cannot undo.
func New(history History) *Campaign {
	return &Campaign{records: map[string]map[ID]record{}, history: history, shelf: new(shelf)}
}

// Open returns the campaign that the records make up. last is the number of the last entry in its log.
// It checks all but the monsters: see [Campaign.CheckBestiary].
func Open(records []Record, last Seq, history History) (*Campaign, error) {
	c := New(history)
	c.seq = last
	for _, r := range records {
		value, err := r.Key.decode(r.Value)
		if err != nil {
			return nil, err
		}
		c.set(r.Key.slot(), value)
	}
	if err := c.checkSound(); err != nil {
		return nil, fmt.Errorf("campaign: %w", err)
	}
	return c, nil
}

// Seq returns the number of the last entry. It counts secret entries too, so players must not see it.
func (c *Campaign) Seq() Seq { return c.seq }

// Name returns the campaign's name.
func (c *Campaign) Name() string { return headers.one(c.look(Referee)).Name }

// Rules returns the rules in force. Do not change them.
func (c *Campaign) Rules() *houserules.Rules { return c.look(Referee).rules() }

// Now returns the time in the game.
func (c *Campaign) Now() clock.Time { return c.look(Referee).now() }

// Records returns the whole state in the order of its keys, secrets and all.
func (c *Campaign) Records() ([]Record, error) {
	var records []Record
	for kind, byID := range c.records {
		for id, value := range byID {
			data, err := json.Marshal(value)
			if err != nil {
				return nil, err
			}
			records = append(records, Record{Key: slot{kind, id}.key(), Value: data})
		}
	}
	slices.SortFunc(records, func(a, b Record) int { return cmp.Compare(a.Key, b.Key) })
	return records, nil
}

// Apply commits the next entry, whole or not at all. It does not add it to the history.
func (c *Campaign) Apply(e Entry) error {
	if e.Seq != c.seq+1 {
		return fmt.Errorf("campaign: entry %d cannot follow entry %d", e.Seq, c.seq)
	}
	values := make([]record, len(e.Changes))
	for i, change := range e.Changes {
		var err error
		if values[i], err = change.Key.value(change.after, change.After); err != nil {
			return err
		}
	}
	for i, change := range e.Changes {
		c.set(change.Key.slot(), values[i])
	}
	c.seq = e.Seq
	return nil
}

// After returns the campaign with the next entry applied, and leaves c as it is for those who are reading it.
// The two share a history, and all the kinds of record that the entry does not change, so call neither's Apply or Do.
func (c *Campaign) After(e Entry) (*Campaign, error) {
	next := &Campaign{records: maps.Clone(c.records), seq: c.seq, history: c.history, shelf: c.shelf}
	copied := map[string]bool{}
	for _, change := range e.Changes {
		if kind := change.Key.slot().kind; !copied[kind] {
			next.records[kind], copied[kind] = maps.Clone(c.records[kind]), true
		}
	}
	return next, next.Apply(e)
}

// Fork returns a copy that keeps no log, for playing out what might happen.
func (c *Campaign) Fork() *Campaign {
	fork := &Campaign{records: make(map[string]map[ID]record, len(c.records)), seq: c.seq, shelf: c.shelf}
	for kind, byID := range c.records {
		fork.records[kind] = maps.Clone(byID)
	}
	return fork
}

// Do runs a request, adds its entry to the history, and applies it. Then it calls [CarryOn].
func (c *Campaign) Do(r Request) (Entry, error) {
	e, err := c.commit(r)
	if err == nil {
		CarryOn(e, func() *Campaign { return c }, r.Dice, c.commit)
	}
	return e, err
}

func (c *Campaign) commit(r Request) (Entry, error) {
	e, err := c.Run(r)
	if err == nil && c.history != nil {
		err = c.history.Append(e)
	}
	if err != nil {
		return Entry{}, err
	}
	return e, c.Apply(e)
}

func (c *Campaign) set(at slot, value record) {
	if at.kind == monsters.name || at.kind == rulesInForce.name {
		c.shelf = new(shelf)
	}
	switch {
	case value == nil:
		delete(c.records[at.kind], at.id)
	case c.records[at.kind] == nil:
		c.records[at.kind] = map[ID]record{at.id: value}
	default:
		c.records[at.kind][at.id] = value
	}
}
