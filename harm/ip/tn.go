package ip

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
)

type tick struct {
	harm.Circumstance
	step int
}

var ticks = []tick{
	{harm.Circumstance{Key: "armor-stops", Label: "−1 armour that the weapon cannot pierce"}, -1},
	{harm.Circumstance{Key: "pierces-fully", Label: "+1 the weapon pierces the armour fully"}, +1},
	{harm.Circumstance{Key: "worse-form", Label: "−1 the target has the better form"}, -1},
	{harm.Circumstance{Key: "better-form", Label: "+1 the attacker has the better form"}, +1},
	{harm.Circumstance{Key: "vitals-hidden", Label: "−1 its size hides the vitals"}, -1},
	{harm.Circumstance{Key: "cannot-dodge", Label: "+1 the target cannot dodge"}, +1},
	{harm.Circumstance{Key: "charged", Label: "−1 the target is charging"}, -1},
	{harm.Circumstance{Key: "charging", Label: "+1 the attacker is charging"}, +1},
}

// hitsUnderTN rolls a d6 under the target number. Below 1, only a 1 on a larger die hits.
func (s *System) hitsUnderTN(ask chance.Asker, b *harm.Blow, extra int) bool {
	target := s.BaseTN
	for _, tick := range ticks {
		if b.Is(tick.Key) {
			target += tick.step
		}
	}
	sides := 6
	switch {
	case target == 0:
		sides = s.DieAtZero
	case target < 0:
		sides = s.DieBelowZero
	}
	return b.Lands(ask.Roll(chance.Roll{
		Label: "to hit",
		Owner: b.Attacker.ID,
		Dice:  dice.Highest(1+extra, sides),
		Scale: chance.AtMost(min(max(target, 1), s.MaxTN), harm.MissOrHit),
	}) > 0)
}
