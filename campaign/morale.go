package campaign

import (
	"fmt"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

func (t *tx) nerve(f battle, s side) fight.Nerve {
	nerve := fight.Nerve{Size: len(s.Members)}
	for _, c := range t.members(s) {
		if t.body(c.ID).Condition != harm.Standing {
			nerve.Out++
		} else if !t.stance(f, c.ID).Fled {
			nerve.Stands(&c.Sheet)
		}
	}
	return nerve
}

// moraleDue returns the check that a side's casualties have called for since its last, or nil.
func (t *tx) moraleDue(f battle, at int) *MoraleView {
	s := f.Sides[at]
	if f.Status != Running || len(t.standing(f, s)) == 0 {
		return nil
	}
	nerve := t.nerve(f, s)
	why := fmt.Sprintf("%d of %d out", nerve.Out, nerve.Size)
	if s.Retreat > s.Checked && nerve.Out >= s.Retreat {
		return &MoraleView{Why: why, Flees: 1, Retreats: true}
	}
	for ; nerve.Out > s.Checked; nerve.Out-- {
		if !t.rules().Fight.Tests(nerve) {
			continue
		}
		due := &MoraleView{Why: why, Score: nerve.Lowest}
		for _, ending := range chance.Odds(func(ask chance.Asker) bool { return t.rules().Fight.Breaks(ask, nerve.Lowest) }) {
			if ending.Result {
				due.Flees = ending.P
			}
		}
		return due
	}
	return nil
}

// Morale checks a side's morale, whether or not a check is due. If it fails, all who stand flee.
type Morale struct {
	Side    string `json:"side,omitempty" doc:"Its name or number. Default: the first foes."`
	Outcome string `json:"outcome,omitempty" enum:"holds,flees" doc:"Declare the outcome rather than roll."`
	Score   int    `json:"score,omitempty" minimum:"2" maximum:"12" doc:"Default: the lowest of those standing."`
}

func (m Morale) run(t *tx) error {
	f, err := t.runningFight()
	if err != nil {
		return err
	}
	at, err := f.findSide(m.Side)
	if err != nil {
		return err
	}
	s := f.Sides[at]
	nerve := t.nerve(f, s)
	t.secretf("Morale of %s", s.Name)
	if m.Score == 0 {
		m.Score = nerve.Lowest
	}
	if m.Outcome == "" && m.Score == 0 {
		return input.At(input.Errorf("nobody standing on that side has a morale score; give one, or declare the outcome"), "score")
	}
	flees := m.Outcome == "flees" || m.Outcome == "" && t.rules().Fight.Breaks(t.ask, m.Score)
	f = f.edit()
	f.Sides[at].Checked = nerve.Out
	fights.put(t, f.ID, f)
	if t.secretf("Morale of %s: holds", s.Name); flees {
		return t.flee(f, t.standing(f, s), true)
	}
	return nil
}

// Flee takes creatures, or all who stand on a side, out of the fight.
type Flee struct {
	Who  []Ref  `json:"who,omitempty" doc:"Who flees. A player's own character by default."`
	Side string `json:"side,omitempty" doc:"A whole side, by name or number. The referee's default is the first foes."`
	Back bool   `json:"back,omitempty" doc:"They come back to the fight instead."`
}

func (e Flee) run(t *tx) error {
	f, err := t.runningFight()
	if err != nil {
		return err
	}
	if len(e.Who) == 0 && t.who.Referee {
		at, err := f.findSide(e.Side)
		if err != nil {
			return err
		}
		if e.Back {
			return t.flee(f, t.members(f.Sides[at]), false)
		}
		return t.flee(f, t.standing(f, f.Sides[at]), true)
	}
	who, err := t.ownAll(e.Who)
	if err != nil {
		return err
	}
	for _, c := range who {
		if f.sideOf(c.ID) < 0 {
			return input.Errorf("%s is not in the fight", c)
		}
		if condition := t.body(c.ID).Condition; condition != harm.Standing {
			if err := t.impossible("%s is %s", c, condition); err != nil {
				return err
			}
		}
	}
	return t.flee(f, who, !e.Back)
}

func (t *tx) flee(f battle, who []Creature, away bool) error {
	var moved []Creature
	for _, c := range who {
		if t.setFled(f, c.ID, away) {
			moved = append(moved, c)
		}
	}
	if len(moved) == 0 {
		return refuse(Stale, "nobody is left to do that")
	}
	if t.titlef("Fled: %s", listed(moved)); !away {
		t.titlef("Back in the fight: %s", listed(moved))
	}
	return nil
}

// setFled takes a creature out of a fight or brings it back, and reports whether that was a change.
func (t *tx) setFled(f battle, id ID, away bool) bool {
	s := t.stance(f, id)
	if s.Fled == away {
		return false
	}
	s.Fled = away
	stances.put(t, f.stanceID(id), s)
	return true
}
