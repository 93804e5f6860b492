package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// SetSide changes a side of a fight. What is left out stays as it is.
type SetSide struct {
	Fight     Ref    `json:"fight,omitempty" doc:"Default: the present one."`
	Side      string `json:"side,omitempty" doc:"Its name or number. A new name makes a new side. Default: the first foes."`
	Rename    string `json:"rename,omitempty" doc:"A new name for it."`
	Surprised *bool  `json:"surprised,omitempty" doc:"The others get a free go, if the fight has only just begun."`
	Retreat   *int   `json:"retreat,omitempty" minimum:"0" maximum:"1000" doc:"It flees once so many are out. 0 is never."`
	Engage    *int   `json:"engage,omitempty" minimum:"0" maximum:"1000" doc:"Only the first so many standing attack or can be attacked, as in a corridor. 0 is all."`
	Join      []Ref  `json:"join,omitempty" doc:"Who comes over to it, at the back. A foe from another fight brings its wounds."`
	Front     []Ref  `json:"front,omitempty" doc:"Who moves to its front, in this order."`
}

func (s SetSide) run(t *tx) error {
	f, err := t.findFight(s.Fight)
	if err != nil {
		return err
	}
	f = f.edit()
	at, err := f.sideNamed(s.Side)
	name, nameErr := typed("rename", s.Rename, sheet.MaxName)
	if err := cmp.Or(err, nameErr); err != nil {
		return err
	}
	if other, err := f.findSide(name); name != "" && err == nil && other != at {
		return input.At(input.Errorf("%s already means another side; pick another name", input.Quote(name)), "rename")
	}
	changed := &f.Sides[at]
	changed.Name = cmp.Or(name, changed.Name)
	setIf(&changed.Retreat, s.Retreat)
	setIf(&changed.Engage, s.Engage)
	setIf(&changed.Surprised, s.Surprised)
	t.secretf("Changed the side %s", changed.Name)
	for i, ref := range slices.Concat(s.Front, s.Join) {
		c, err := t.find(ref)
		if err != nil {
			return err
		}
		t.enlist(&f, c)
		place := len(changed.Members)
		if i < len(s.Front) {
			place = min(i, place)
		}
		changed.Members = slices.Insert(changed.Members, place, c.ID)
	}
	if s.Surprised != nil && f.Status == Running && f.Round <= 1 && !t.anyoneActed(f) {
		f.Round = f.firstRound()
	}
	t.putFight(&f)
	t.retime()
	return nil
}

func setIf[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}

func (t *tx) anyoneActed(f battle) bool {
	return slices.ContainsFunc(f.Sides, func(s side) bool {
		return slices.ContainsFunc(s.Members, func(id ID) bool {
			acted, _ := stances.get(t, f.stanceID(id))
			return acted.Began
		})
	})
}

// enlist readies a creature to be put on a side: it leaves the side that it was on, and a foe its old fight.
func (t *tx) enlist(f *battle, c Creature) {
	f.drop(c.ID)
	if c.InParty() || c.Fight == f.ID {
		return
	}
	old, _ := fights.get(t, c.Fight)
	t.withdraw(old, c.ID)
	c.Fight, c.Seen, c.SeenAs, c.Number = f.ID, false, 0, t.numberAfter(*f, c.Sheet.Name, 1)
	creatures.put(t, c.ID, c)
}

func (f *battle) drop(id ID) {
	if at := f.sideOf(id); at >= 0 {
		f.Sides[at].Members = slices.DeleteFunc(f.Sides[at].Members, func(member ID) bool { return member == id })
	}
}

// withdraw takes a creature out of a fight, if it is in it.
func (t *tx) withdraw(f battle, id ID) {
	if f.sideOf(id) >= 0 {
		f = f.edit()
		f.drop(id)
		t.putFight(&f)
		stances.remove(t, f.stanceID(id))
	}
}

// changeSides moves one who was a foe to the party's side of its fight.
func (t *tx) changeSides(foe Creature) {
	f, _ := fights.get(t, foe.Fight)
	f = f.edit()
	f.drop(foe.ID)
	f.Sides[0].Members = append(f.Sides[0].Members, foe.ID)
	t.putFight(&f)
}
