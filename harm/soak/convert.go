package soak

import (
	"strconv"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// Convert gives the dice that a creature can soak with, and the Wounds that kill it.
func (s *System) Convert(c *sheet.Sheet) []harm.Stat {
	pool, fatal := "none", s.fallsAt(c) // with no dice, a Mortal Wound kills
	if c.Rank() > 0 {
		pool, fatal = dice.Of(c.Rank(), s.hitDie(c)).String(), s.deadAt(c)
	}
	if c.Fighter {
		pool += ", twists"
	}
	return append([]harm.Stat{{Label: "Soak", Value: pool}, {Label: "Dead at Wounds", Value: strconv.Itoa(fatal)}}, s.ByDamage(c)...)
}
