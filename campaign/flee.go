package campaign

import (
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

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
