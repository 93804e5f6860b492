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
