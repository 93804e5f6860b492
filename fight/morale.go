package fight

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/sheet"
)

// Nerve is what decides whether a side that has just taken a casualty flees.
type Nerve struct {
	Size   int // members in all
	Out    int // of them, counting the one who just fell
	Lowest int // morale score among those standing; 0 if none has one
}

// Stands counts in a member who is still standing.
func (n *Nerve) Stands(c *sheet.Sheet) {
	if c.Morale > 0 && (n.Lowest == 0 || c.Morale < n.Lowest) {
		n.Lowest = c.Morale
	}
}

// Tests reports whether the casualty calls for a morale check: as a rule, it is the first or it makes half.
func (s *Settings) Tests(n Nerve) bool {
	return n.Lowest > 0 && (n.Out == s.MoraleCasualty || n.Out == (n.Size*s.MoralePercent+99)/100)
}

var holdsOrFlees = []string{"holds", "flees"}

// Breaks rolls morale: the side flees if the dice come to more than the score.
func (s *Settings) Breaks(ask chance.Asker, score int) bool {
	return ask.Roll(chance.Roll{Label: "morale", Dice: s.MoraleDice, Scale: chance.AtLeast(score+1, holdsOrFlees)}) > 0
}

// Flees reports whether a side that has just taken a casualty gives up the fight, by its tactics or its morale.
func (f *Fight) Flees(ask chance.Asker, side int, n Nerve) bool {
	if retreat := f.Sides[side].Retreat; retreat > 0 && n.Out >= retreat {
		return true
	}
	return f.Settings.Morale && f.Settings.Tests(n) && f.Settings.Breaks(ask, n.Lowest)
}
