package campaign

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

// Status is how far a fight has got.
type Status string

// One fight at a time is running or in its aftermath. After that it leaves the records, and its foes with it.
const (
	Prepared  Status = "prepared"
	Running   Status = "running"
	Paused    Status = "paused"
	Aftermath Status = "aftermath"
)

// battle is a fight at the table. Blows do not change it, so that undoing one leaves the others be.
type battle struct {
	ID     ID     `json:"id"`
	Order  int64  `json:"order"`
	Name   string `json:"name"`
	Notes  string `json:"notes,omitempty"`
	Status Status `json:"status"`
	Round  int    `json:"round"` // 0 is the free go against the surprised
	Sides  []side `json:"sides"` // the party's is first
	// Unnamed means that the referee gave it no name, so that it is called after its foes.
	Unnamed bool `json:"unnamed,omitempty"`
}

type side struct {
	Name      string `json:"name"`
	Members   []ID   `json:"members,omitempty"`
	Surprised bool   `json:"surprised,omitempty"`
	Retreat   int    `json:"retreat,omitempty"`
	Engage    int    `json:"engage,omitempty"`
	Checked   int    `json:"checked,omitempty"` // how many were out at the last morale check
}

// stance is what one creature has done in one fight.
type stance struct {
	Round   int  `json:"round"` // in which its last go began
	Began   bool `json:"began,omitempty"`
	Attacks int  `json:"attacks,omitempty"` // made in that go
	Lost    bool `json:"lost,omitempty"`    // that go
	Fled    bool `json:"fled,omitempty"`
}

var (
	fights  = newKind[battle]("fight")
	stages  = newKind[ID]("stage") // which fight is the present one
	stances = newKind[stance]("stance")
)

func (f battle) stanceID(creature ID) ID { return f.ID + "." + creature }

// stance gets what a creature has done this round.
func (t *tx) stance(f battle, creature ID) stance {
	s, _ := stances.get(t, f.stanceID(creature))
	if s.Round != f.Round {
		return stance{Round: f.Round, Fled: s.Fled}
	}
	return s
}

// title is the fight's name, which is the referee's secret.
func (f battle) title() Text { return veil(f.Name, "the fight") }

// sideOf returns the position of a creature's side, or -1.
func (f battle) sideOf(creature ID) int {
	return slices.IndexFunc(f.Sides, func(s side) bool { return slices.Contains(s.Members, creature) })
}

// edit returns the fight with sides that can be written to.
func (f battle) edit() battle {
	f.Sides = slices.Clone(f.Sides)
	for i := range f.Sides {
		f.Sides[i].Members = slices.Clone(f.Sides[i].Members)
	}
	return f
}

// findSide returns the position of the side with that name or number. Naming none means the first foes.
func (f battle) findSide(name string) (int, error) {
	if name == "" {
		name = "2"
	}
	for i := range f.Sides {
		if name == strconv.Itoa(i+1) {
			return i, nil
		}
	}
	return positionOf("side", name, f.Sides, func(s side) string { return s.Name })
}

// presentFight peeks at the fight that is running or in its aftermath.
func (t *tx) presentFight() (battle, bool) {
	id, _ := stages.peek(t, "")
	return fights.peek(t, id)
}

// isFighting reports whether a creature is in a fight that is running.
func (t *tx) isFighting(creature ID) bool {
	f, _ := fights.get(t, stages.one(t))
	return f.Status == Running && f.sideOf(creature) >= 0
}

// fightsInOrder peeks at the fights, oldest first.
func (t *tx) fightsInOrder() []battle {
	all := fights.all(t)
	slices.SortFunc(all, func(a, b battle) int { return cmp.Compare(a.Order, b.Order) })
	return all
}

// findFight gets the fight that the referee means. Naming none means the present one.
func (t *tx) findFight(ref Ref) (battle, error) {
	if ref == "" {
		present, found := t.presentFight()
		if !found {
			return battle{}, input.Errorf("no fight is on")
		}
		ref = present.ID.Ref()
	}
	if _, found := fights.peek(t, ID(ref)); found {
		f, _ := fights.get(t, ID(ref))
		return f, nil
	}
	all := t.fightsInOrder()
	i, err := positionOf("fight", string(ref), all, func(f battle) string { return f.Name })
	if err != nil {
		return battle{}, err
	}
	return t.findFight(all[i].ID.Ref())
}

// runningFight gets the fight that is on, and ties the command's questions to it.
func (t *tx) runningFight() (battle, error) {
	f, err := t.findFight("")
	if err == nil && f.Status != Running {
		err = input.Errorf("the fight is over")
	}
	t.fight = f.ID
	return f, err
}

// members gets the creatures of a side.
func (t *tx) members(s side) []Creature {
	members := make([]Creature, 0, len(s.Members))
	for _, id := range s.Members {
		if c, found := creatures.get(t, id); found {
			members = append(members, c)
		}
	}
	return members
}

// standing lists those of a side who are on their feet and have not fled.
func (t *tx) standing(f battle, s side) []Creature {
	return slices.DeleteFunc(t.members(s), func(c Creature) bool {
		return t.body(c.ID).Condition != harm.Standing || t.stance(f, c.ID).Fled
	})
}

// inReach lists those of a side who can attack and be attacked.
func (t *tx) inReach(f battle, s side) []Creature {
	standing := t.standing(f, s)
	return standing[:(&fight.Side{Engage: s.Engage}).Engaged(len(standing))]
}
