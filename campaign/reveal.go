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
	for _, foe := range foes {
		c, _ := creatures.get(t, foe.ID)
		if c.Seen || c.InParty() {
			continue
		}
		if c.SeenAs == 0 {
			c.SeenAs, c.SeenAt = t.nextSeenAs(f, c), t.order()
		}
		c.Seen, c.Lurks, shown = true, false, append(shown, c.ID)
		creatures.put(t, c.ID, c)
	}
	return shown
}

func (t *tx) nextSeenAs(f battle, c Creature) int {
	next := -1
	for _, other := range t.foesOf(f) {
		if other.ID == c.ID || other.SeenAs == 0 || other.label() != c.label() {
			continue
		}
		if other.SeenAs < 0 {
			other.SeenAs = 1
			creatures.put(t, other.ID, other)
		}
		next = max(next, other.SeenAs+1)
	}
	return next
}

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
