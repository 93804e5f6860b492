package campaign

import (
	"slices"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// reveal shows foes to the players, and says so.
func (t *tx) reveal(f battle, foes []Creature) {
	if shown := t.members(side{Members: t.show(f, foes)}); len(shown) > 0 {
		t.sayf("In sight: %s.", listed(shown))
	}
}

// show marks foes as seen, and returns those who were not. The players number them in the order that they see them,
// and the first of a kind gets no number until there is a second, so that no gap tells of one still hidden.
func (t *tx) show(f battle, foes []Creature) []ID {
	var shown []ID
	var last map[string]Creature // to be numbered, of each label
	for _, foe := range foes {
		c, _ := creatures.get(t, foe.ID)
		if c.Seen || c.InParty() {
			continue
		}
		if c.SeenAs == 0 {
			if last == nil {
				last = t.lastNumbered(f)
			}
			c.SeenAs, c.SeenAt = t.numberAfterSeen(last[c.label()]), t.order()
			last[c.label()] = c
		}
		c.Seen, c.Lurks, shown = true, false, append(shown, c.ID)
		creatures.put(t, c.ID, c)
	}
	return shown
}

// lastNumbered returns, for each of the players' words for a foe, the one with the highest number.
func (t *tx) lastNumbered(f battle) map[string]Creature {
	last := map[string]Creature{}
	for _, c := range t.foesOf(f) {
		if highest, found := last[c.label()]; c.SeenAs != 0 && (!found || c.SeenAs > highest.SeenAs) {
			last[c.label()] = c
		}
	}
	return last
}

// numberAfterSeen returns the players' number for the next of a kind. One who was alone becomes number 1.
func (t *tx) numberAfterSeen(last Creature) int {
	switch last.SeenAs {
	case 0:
		return alone
	case alone:
		first, _ := creatures.get(t, last.ID)
		first.SeenAs = 1
		creatures.put(t, first.ID, first)
		return 2
	}
	return last.SeenAs + 1
}

const alone = -1

// Reveal shows foes to the players, hides them, or changes what the players know them as.
type Reveal struct {
	Who    []Ref   `json:"who" doc:"The foes."`
	Hidden *bool   `json:"hidden,omitempty" doc:"Hide them, or show them. Default: show them, unless only the alias is given."`
	Alias  *string `json:"alias,omitempty" doc:"What the players know them as. Empty gives the true name."`
}

func (r Reveal) run(t *tx) error {
	foes, err := t.findAll(r.Who)
	if err != nil {
		return err
	}
	if len(r.Who) == 0 || slices.ContainsFunc(foes, Creature.InParty) {
		return input.At(input.Errorf("name some foes; the party is never hidden"), "who")
	}
	t.secretf("Changed what the players see of %s", listed(foes))
	for _, foe := range foes {
		if err := r.change(t, foe.ID); err != nil {
			return err
		}
	}
	return nil
}

func (r Reveal) change(t *tx, id ID) (err error) {
	c, _ := creatures.get(t, id)
	f, _ := fights.get(t, c.Fight)
	wasSeen, label := c.Seen, c.label()
	hidden := r.Alias != nil && (c.Lurks || !c.Seen && f.Status != Prepared)
	if r.Hidden != nil {
		hidden = *r.Hidden
	}
	if r.Alias != nil {
		if c.Alias, err = typed("alias", *r.Alias, sheet.MaxName); err != nil {
			return err
		}
	}
	if c.label() != label {
		c.SeenAs = 0
	}
	c.Seen, c.Lurks = false, hidden
	creatures.put(t, id, c)
	switch {
	case hidden || f.Status == Prepared:
	case wasSeen || f.Status == Paused:
		t.show(f, []Creature{c})
	default:
		t.titlef("Something comes into view")
		t.reveal(f, []Creature{c})
	}
	return nil
}
