package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/harm"
)

// FightView is a fight as one viewer may know it.
type FightView struct {
	ID     ID         `json:"id"`
	Name   string     `json:"name"`
	Status Status     `json:"status"`
	Round  int        `json:"round"` // 0 is the free go against the surprised
	Sides  []SideView `json:"sides"` // the party's is first

	// The referee's.
	Foes    string `json:"foes,omitempty"` // by kind: "Goblin ×6, Ogre"
	Notes   string `json:"notes,omitempty"`
	Decided bool   `json:"decided,omitempty"` // at most one side has anyone left standing
}

// SideView is those who fight together.
type SideView struct {
	Name      string        `json:"name"`
	Members   []FighterView `json:"members"`
	Surprised bool          `json:"surprised,omitempty"`

	// The referee's.
	Retreat int         `json:"retreat,omitempty"`
	Engage  int         `json:"engage,omitempty"`
	Morale  *MoraleView `json:"morale,omitempty"` // a check that is due
}

// MoraleView is a side whose nerve is in question. [Morale] settles it, and so does [Flee].
type MoraleView struct {
	Why      string  `json:"why"`
	Score    int     `json:"score,omitempty"`
	Flees    float64 `json:"flees"`              // the chance
	Retreats bool    `json:"retreats,omitempty"` // by its tactics, with no roll
}

// FighterView is a creature in a fight.
type FighterView struct {
	CreatureView
	Fled  bool `json:"fled,omitempty"`
	Acted bool `json:"acted,omitempty"` // has had its go this round, though a blow may still wait for an answer
	// CanAct means that it is standing, in reach, and neither surprised nor about to lose its go.
	CanAct bool `json:"can_act,omitempty"`
	// Behind means that it is standing, but not in the front rank.
	Behind bool `json:"behind,omitempty"`
}

func (t *tx) viewFight(f battle) FightView {
	view := FightView{ID: f.ID, Name: "The fight", Status: f.Status, Round: f.Round}
	contenders := 0
	for i, s := range f.Sides {
		if i == 0 && f.Status == Prepared {
			s = t.withParty(s)
		}
		if t.who.Referee && len(t.standing(f, s)) > 0 {
			contenders++
		}
		seen := SideView{Name: s.Name, Members: t.viewFighters(f, s), Surprised: s.Surprised}
		switch {
		case t.who.Referee:
			seen.Retreat, seen.Engage, seen.Morale = s.Retreat, s.Engage, t.moraleDue(f, i)
		case i > 0 && len(seen.Members) == 0:
			continue
		case len(view.Sides) == 1:
			seen.Name = FoeSide
		case i > 0:
			seen.Name = numbered(FoeSide, len(view.Sides))
		}
		view.Sides = append(view.Sides, seen)
	}
	if t.who.Referee {
		view.Name, view.Foes, view.Notes = f.Name, t.rollCall(f), f.Notes
		view.Decided = f.Status == Running && contenders < 2
	}
	return view
}

// withParty returns the party's side of a prepared fight as it would be if the fight began now.
func (t *tx) withParty(s side) side {
	others := t.members(s)
	s.Members = nil
	for _, c := range t.living() {
		if c.Role == Character && !among(others, c.ID) {
			s.Members = append(s.Members, c.ID)
		}
	}
	for _, c := range others {
		s.Members = append(s.Members, c.ID)
	}
	return s
}

func (t *tx) viewFighters(f battle, s side) []FighterView {
	views, reach, open := make([]FighterView, 0, len(s.Members)), map[ID]bool{}, t.openAttacks(f)
	for _, c := range t.inReach(f, s) {
		reach[c.ID] = true
	}
	members := t.members(s)
	if !t.who.Referee {
		// In the referee's order, one who comes into view would show where others might be hiding.
		slices.SortStableFunc(members, func(a, b Creature) int { return cmp.Compare(a.SeenAt, b.SeenAt) })
	}
	for _, c := range members {
		if c.nameFor(t.who) == "" {
			continue
		}
		stance := t.stance(f, c.ID)
		view := FighterView{CreatureView: t.viewCreature(c), Fled: stance.Fled}
		standing := view.Condition == harm.Standing && !stance.Fled
		if view.Mine || c.InParty() {
			view.Behind = standing && !reach[c.ID]
			view.Acted = stance.Lost || stance.Attacks+open[c.ID] >= len(c.Sheet.Routine())
			view.CanAct = f.Status == Running && standing && !view.Behind && (f.Round > 0 || !s.Surprised) &&
				!stance.Lost && (stance.Began || !t.isLosingGo(c))
		}
		views = append(views, view)
	}
	return views
}
