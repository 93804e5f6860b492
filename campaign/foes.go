package campaign

import (
	"cmp"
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
	Monster string       `json:"monster,omitempty" doc:"A name from the bestiary, or a stat block."`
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
	newcomers := counted(added[0].Sheet.Name, len(added))
	t.secretf("Added %s to %s", newcomers, f.Name)
	if t.putFight(&f); f.Status == Running && !a.Hidden {
		t.titlef("%s", veil("Added "+newcomers, "More join the fight"))
		t.reveal(f, added)
	} else if f.Status == Paused {
		t.show(f, slices.DeleteFunc(added, func(c Creature) bool { return c.Lurks }))
	}
	return nil
}

// add puts the foes in a fight, unseen so far. The caller stores the fight.
func (g Foes) add(t *tx, f *battle) ([]Creature, error) {
	s, err := g.sheet(t)
	alias, aliasErr := typed("alias", g.Alias, sheet.MaxName)
	at, sideErr := f.sideNamed(g.Side)
	if err := cmp.Or(err, aliasErr, sideErr, input.CheckBounds(&g)); err != nil {
		return nil, err
	}
	count := max(1, g.Count)
	if len(t.foesOf(*f))+count > MaxFoes {
		return nil, input.Errorf("a fight has at most %d foes", MaxFoes)
	}
	if err := t.checkRoomFor(count); err != nil {
		return nil, err
	}
	number := t.numberAfter(*f, s.Name, count)
	added := make([]Creature, count)
	for i := range added {
		c := Creature{Role: Foe, Sheet: s, Fight: f.ID, Number: number + i, Alias: alias, Lurks: g.Hidden}
		added[i] = t.admit(c)
		f.Sides[at].Members = append(f.Sides[at].Members, added[i].ID)
	}
	return added, nil
}

// numberAfter returns the first number for some more foes of one name, or 0 for one who will be alone.
func (t *tx) numberAfter(f battle, name string, count int) int {
	last := 0
	for _, other := range t.foesOf(f) {
		if other.Sheet.Name != name {
			continue
		}
		if other.Number == 0 {
			other.Number = 1
			creatures.put(t, other.ID, other)
		}
		last = max(last, other.Number)
	}
	if last+count == 1 {
		return 0
	}
	return last + 1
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
