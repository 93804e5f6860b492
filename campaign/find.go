package campaign

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

// Ref is the ID of a creature or a fight, or its name as the sender knows it. A character's first name will do, if nobody shares it.
type Ref string

// Ref refers to what has the ID.
func (id ID) Ref() Ref { return Ref(id) }

// positionOf is [input.Position] for a word that the key what held.
func positionOf[T any](what, word string, things []T, nameOf func(T) string) (int, error) {
	i, err := input.Position(what, word, things, nameOf)
	return i, input.At(err, what)
}

// find returns the creature that the sender means. To a player, one who is hidden does not exist.
func (t *tx) find(ref Ref) (Creature, error) {
	id := cmp.Or(t.pins[ref], ID(ref))
	if c, found := creatures.peek(t, id); found && c.nameFor(t.who) != "" {
		creatures.get(t, id)
		return c, nil
	}
	switch {
	case t.pins[ref] != "":
		return Creature{}, input.Errorf("%s is no longer here", input.Quote(string(ref)))
	case ref == "":
		return Creature{}, input.Errorf("name a creature")
	}
	var names []string
	var known, sameFirstName []Creature
	for _, c := range t.nearestFirst() {
		if name := c.nameFor(t.who); name != "" {
			names, known = append(names, name), append(known, c)
			if first, _, _ := strings.Cut(name, " "); input.Fold(first) == input.Fold(string(ref)) {
				sameFirstName = append(sameFirstName, c)
			}
		}
	}
	switch name, err := input.OneOf("creature", string(ref), names); {
	case err == nil:
		t.pin(ref, known[slices.Index(names, name)].ID)
	case len(sameFirstName) == 1 && sameFirstName[0].Role == Character:
		t.pin(ref, sameFirstName[0].ID)
	default:
		return Creature{}, err
	}
	return t.find(ref)
}

func (t *tx) pin(ref Ref, id ID) {
	if t.pins == nil {
		t.pins = map[Ref]ID{}
	}
	t.pins[ref] = id
}

// nearestFirst peeks at the party, the foes of the present fight, and then, for the referee, all others.
func (t *tx) nearestFirst() []Creature {
	present, _ := t.presentFight()
	distance := func(c Creature) int {
		switch {
		case c.InParty():
			return 0
		case c.Fight == present.ID:
			return 1
		}
		return 2
	}
	all := slices.DeleteFunc(creatures.all(t), func(c Creature) bool { return !t.who.Referee && distance(c) > 1 })
	slices.SortFunc(all, func(a, b Creature) int { return cmp.Or(distance(a)-distance(b), cmp.Compare(a.Order, b.Order)) })
	return all
}

// own is find for a creature that the sender must act for. A player who names nobody means their character.
func (t *tx) own(ref Ref) (Creature, error) {
	c, err := t.find(cmp.Or(ref, t.who.Creature.Ref()))
	if err == nil && !t.who.Runs(c.ID) {
		return c, refuse(NotAllowed, "%s is not your character", c)
	}
	return c, err
}

// findAll finds each creature once. Naming nobody means the living of the party.
func (t *tx) findAll(refs []Ref) ([]Creature, error) {
	if len(refs) == 0 {
		return t.living(), nil
	}
	var found []Creature
	for _, ref := range refs {
		c, err := t.find(ref)
		if err != nil {
			return nil, err
		}
		if !among(found, c.ID) {
			found = append(found, c)
		}
	}
	return found, nil
}

// named is findAll for a command that must name someone.
func (t *tx) named(refs []Ref) ([]Creature, error) {
	if len(refs) == 0 {
		return nil, input.At(input.Errorf("name a creature"), "who")
	}
	return t.findAll(refs)
}

// ownAll is findAll for creatures that the sender must act for. A player who names nobody means their character.
func (t *tx) ownAll(refs []Ref) ([]Creature, error) {
	if len(refs) == 0 && !t.who.Referee {
		refs = []Ref{t.who.Creature.Ref()}
	}
	for _, ref := range refs {
		if _, err := t.own(ref); err != nil {
			return nil, err
		}
	}
	return t.findAll(refs)
}

// listed names creatures as a sentence would. The players' list leaves out those who are hidden.
func listed(list []Creature) Text {
	const most = 8
	each := func(v Viewer) string {
		var names []string
		for _, c := range list {
			if name := c.nameFor(v); name != "" {
				names = append(names, name)
			}
		}
		if len(names) > most {
			names = append(names[:most-1], strconv.Itoa(len(names)-most+1)+" others")
		}
		return input.List("and", names)
	}
	return veil(each(Referee), each(TV))
}

// party gets the characters and followers in the order that they joined, the dead too.
func (t *tx) party() []Creature { return slices.Clone(t.sharedParty()) }

// sharedParty is party with nothing copied, for what runs at every tick of the clock. Do not write to it.
func (t *tx) sharedParty() []Creature {
	if t.roster == nil {
		departures.get(t, ofParty)
		t.roster = []Creature{}
		for _, id := range creatures.ids(t) {
			if c, _ := creatures.peek(t, id); c.InParty() {
				creatures.get(t, id)
				t.roster = append(t.roster, c)
			}
		}
		slices.SortFunc(t.roster, func(a, b Creature) int { return cmp.Compare(a.Order, b.Order) })
	}
	return t.roster
}

// eachLiving yields the living of the shared party.
func (t *tx) eachLiving(yield func(*Creature) bool) {
	party := t.sharedParty()
	for i := range party {
		if t.health(party[i].ID).Condition != harm.Dead && !yield(&party[i]) {
			return
		}
	}
}

// living is the party less its dead.
func (t *tx) living() []Creature {
	return slices.DeleteFunc(t.party(), func(c Creature) bool { return t.body(c.ID).Condition == harm.Dead })
}
