package odds

import (
	"math"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/fight"
)

// fleeChance returns the chance that a side flees after a casualty. Both engines ask it the same few questions often.
type fleeChance map[fleeQuestion]float64

type fleeQuestion struct {
	side  int
	nerve fight.Nerve
}

// after takes those of the side who are still standing. If there are none, the fight is over for certain.
func (c fleeChance) after(m *model, s int, standing []uint16) float64 {
	side := &m.sides[s]
	nerve := fight.Nerve{Size: side.out + len(side.members)}
	if nerve.Out = nerve.Size - len(standing); len(standing) == 0 {
		return 1
	}
	for _, i := range standing {
		nerve.Stands(m.kinds[side.members[i].kind].sheet)
	}
	p, known := c[fleeQuestion{s, nerve}]
	if !known {
		endings := chance.Odds(func(ask chance.Asker) bool { return m.fight.Flees(ask, s, nerve) })
		for _, ending := range endings {
			if ending.Result {
				p = ending.P
			}
		}
		if len(endings) == 1 {
			p = math.Round(p) // a certainty must not be left a rounding error short of one
		}
		c[fleeQuestion{s, nerve}] = p
	}
	return p
}
