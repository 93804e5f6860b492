package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Limits on one fight.
const (
	MaxFoes  = 500
	MaxSides = 12
)

// Foes is some copies of one creature. Each rolls its own hit points.
type Foes struct {
	Monster string       `json:"monster,omitempty" doc:"A name from the bestiary."`
	Sheet   *sheet.Sheet `json:"sheet,omitempty" doc:"A sheet, in place of a monster."`
	Count   int          `json:"count,omitempty" minimum:"1" maximum:"500" doc:"How many. Default 1."`
	Side    string       `json:"side,omitempty" doc:"Whose side they are on. A new name makes a new side. Default Foes."`
	Alias   string       `json:"alias,omitempty" doc:"What the players know them as."`
	Hidden  bool         `json:"hidden,omitempty" doc:"Hidden from the players until they are revealed or come to blows."`
}

// AddFoes adds foes to a fight.
type AddFoes struct {
	Fight Ref `json:"fight,omitempty" doc:"Default: the present one."`
	Foes
	RealDice bool `json:"real_dice,omitempty" doc:"Ask for their hit points rather than roll them."`
}

func (a AddFoes) run(t *tx) error {
	f, err := t.findFight(a.Fight)
	if err != nil {
		return err
	}
	t.secretf("Adding foes")
	t.rolled = !a.RealDice
	f = f.edit()
	added, err := a.add(t, &f)
	if err != nil {
		return err
	}
	fights.put(t, f.ID, f)
	if t.secretf("Added %s to %s", counted(added), f.Name); f.Status == Running && !a.Hidden {
		t.titlef("%s", veil("Added "+counted(added), "More join the fight"))
		t.reveal(f, added)
	} else if f.Status == Paused {
		t.show(f, slices.DeleteFunc(added, func(c Creature) bool { return c.Lurks }))
	}
	return nil
}

func counted(copies []Creature) string {
	if len(copies) == 1 {
		return copies[0].Sheet.Name
	}
	return fmt.Sprintf("%s ×%d", copies[0].Sheet.Name, len(copies))
}

// add puts the foes in a fight, unseen so far. The caller stores the fight.
func (g Foes) add(t *tx, f *battle) ([]Creature, error) {
	s, err := g.sheet(t)
	alias, aliasErr := typed("alias", g.Alias, sheet.MaxName)
	at, sideErr := f.sideNamed(g.Side)
	if err := cmp.Or(err, aliasErr, sideErr, input.CheckBounds(&g)); err != nil {
		return nil, err
	}
	count, others := max(1, g.Count), t.foesOf(*f)
	if len(others)+count > MaxFoes {
		return nil, input.Errorf("a fight has at most %d foes", MaxFoes)
	}
	number := 0
	for _, other := range others {
		if other.Sheet.Name == s.Name {
			other.Number = max(1, other.Number)
			number = max(number, other.Number)
			creatures.put(t, other.ID, other)
		}
	}
	added := make([]Creature, count)
	for i := range added {
		c := Creature{Role: Foe, Sheet: s, Fight: f.ID, Alias: alias, Lurks: g.Hidden}
		if number+count > 1 {
			c.Number = number + i + 1
		}
		if added[i], err = t.admit(c); err != nil {
			return nil, err
		}
		f.Sides[at].Members = append(f.Sides[at].Members, added[i].ID)
	}
	return added, nil
}

func (g Foes) sheet(t *tx) (sheet.Sheet, error) {
	switch {
	case (g.Sheet == nil) == (g.Monster == ""):
		return sheet.Sheet{}, input.Errorf("give either a monster from the bestiary or a sheet")
	case g.Sheet != nil:
		return t.resolve(*g.Sheet)
	}
	s, err := t.monster(g.Monster)
	if err != nil {
		return s, input.At(err, "monster")
	}
	return t.resolve(s)
}

// sideNamed is findSide, but makes a side of a name that is new.
func (f *battle) sideNamed(name string) (int, error) {
	if at, err := f.findSide(name); err == nil {
		return at, nil
	}
	name, err := typed("side", name, sheet.MaxName)
	if len(f.Sides) >= MaxSides {
		return 0, input.Errorf("a fight has at most %d sides", MaxSides)
	}
	f.Sides = append(f.Sides, side{Name: name})
	return len(f.Sides) - 1, err
}

// foesOf gets all in a fight who are not of the party.
func (t *tx) foesOf(f battle) []Creature {
	var foes []Creature
	for _, s := range f.Sides {
		foes = append(foes, slices.DeleteFunc(t.members(s), Creature.InParty)...)
	}
	return foes
}

// reveal shows foes to the players, and says so.
func (t *tx) reveal(f battle, foes []Creature) {
	var names []string
	for _, id := range t.show(f, foes) {
		c, _ := creatures.get(t, id)
		names = append(names, c.String())
	}
	if len(names) > 0 {
		t.sayf("In sight: %s.", input.List("and", names))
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
			c.SeenAs = t.nextSeenAs(f, c)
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
	t.secretf("Changed what the players see of %s", names(foes))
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

// names lists creatures as a sentence would.
func names(list []Creature) string {
	each := make([]string, len(list))
	for i, c := range list {
		each[i] = c.String()
	}
	return input.List("and", each)
}
