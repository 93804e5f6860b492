package campaign

import (
	"slices"
	"sync"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/statblock"
)

// MaxBestiary is how many monsters of its own a campaign can have.
const MaxBestiary = 20_000

// BestiaryEntry is a monster that a campaign can use.
type BestiaryEntry struct {
	statblock.Monster
	Own bool `json:"own"` // imported or edited here, rather than as Scarbook comes with it
}

// Bestiary returns the monsters that match a search, as [statblock.ParseQuery] reads it. Only the referee has any.
// The campaign's own hide the built-in ones of the same name.
func (c *Campaign) Bestiary(v Viewer, search string) []BestiaryEntry {
	if !v.Referee {
		return nil
	}
	if search == "" {
		return slices.Clone(c.shelved())
	}
	return searchAmong(c.shelved(), search)
}

// BestiarySize counts the monsters that [Campaign.Bestiary] would return, without copying them.
func (c *Campaign) BestiarySize(v Viewer) int {
	if !v.Referee {
		return 0
	}
	return len(c.shelved())
}

func (c *Campaign) shelved() []BestiaryEntry {
	c.shelf.once.Do(func() { c.shelf.entries = searchAmong(c.look(Referee).bestiary(), "") })
	return c.shelf.entries
}

// shelf is the whole bestiary in order, kept until a monster or the rules change: pages list it after every tap.
type shelf struct {
	once    sync.Once
	entries []BestiaryEntry
}

func searchAmong(entries []BestiaryEntry, search string) []BestiaryEntry {
	return statblock.Search(statblock.ParseQuery(search), entries, func(e *BestiaryEntry) *statblock.Monster { return &e.Monster })
}

// Monster returns the bestiary's entry of that name.
func (c *Campaign) Monster(v Viewer, name string) (BestiaryEntry, error) {
	if !v.Referee {
		return BestiaryEntry{}, refuse(NotAllowed, "only the referee can read the bestiary")
	}
	return c.look(v).entry(name)
}

// MonstersOf returns the monsters that an entry of the log added or changed, as they are now.
func (c *Campaign) MonstersOf(v Viewer, e Entry) (found []BestiaryEntry) {
	for _, change := range e.Changes {
		if at := change.Key.slot(); at.kind == monsters.name && v.Referee {
			if m, ok := monsters.peek(c.look(v), at.id); ok {
				found = append(found, BestiaryEntry{Monster: m, Own: true})
			}
		}
	}
	return found
}

func (t *tx) bestiary() []BestiaryEntry {
	own := monsters.all(t)
	entries := make([]BestiaryEntry, 0, len(own))
	for _, m := range own {
		entries = append(entries, BestiaryEntry{Monster: m, Own: true})
	}
	builtIn, _ := statblock.BuiltIn(t.rules()) // one that the house rules have made wrong is left out
	for _, m := range builtIn {
		if _, hidden := monsters.peek(t, monsterID(m.Name)); !hidden {
			entries = append(entries, BestiaryEntry{Monster: m})
		}
	}
	return entries
}

// entry finds a monster by name, and makes the command depend on it.
func (t *tx) entry(name string) (BestiaryEntry, error) {
	if m, own := monsters.get(t, monsterID(name)); own {
		return BestiaryEntry{Monster: m, Own: true}, nil
	}
	s, err := statblock.Named(name, t.sheets())
	if err != nil {
		return BestiaryEntry{}, input.At(err, "monster")
	}
	m, own := monsters.get(t, monsterID(s.Name))
	if !own {
		m, err = statblock.Monster{Sheet: s}.Resolve(t.rules())
	}
	return BestiaryEntry{Monster: m, Own: own}, err
}

func (t *tx) sheets() []sheet.Sheet {
	return append(statblock.Sheets(monsters.all(t)), sheet.Bestiary()...)
}

// monster returns a copy of the bestiary's sheet of that name, or the sheet that a pasted stat block spells out.
// The copy owes the entry nothing, so undoing an import leaves a fight alone.
func (t *tx) monster(name string) (sheet.Sheet, error) {
	if !t.who.Referee {
		return sheet.Lookup(name, sheet.Bestiary()) // not even a hint of the referee's own
	}
	if m, own := monsters.peek(t, monsterID(name)); own {
		return m.Sheet, nil
	}
	return statblock.Reader{Rules: t.rules()}.Find(name, t.sheets())
}

// checkBestiary refuses rules under which one of the campaign's own monsters would be wrong.
func (t *tx) checkBestiary(rules *houserules.Rules) error {
	for _, m := range monsters.all(t) {
		if _, err := m.Resolve(rules); err != nil {
			return input.Errorf("under those rules the bestiary's %s would be wrong (%v); change it first", input.Quote(m.Name), err)
		}
	}
	return nil
}
