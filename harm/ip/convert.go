package ip

import (
	"fmt"
	"strconv"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// Convert gives the level that Hit Dice come to, and the body under its hit points.
func (s *System) Convert(c *sheet.Sheet) []harm.Stat {
	build := s.Build(c)
	hp := "none"
	if roll := s.hitPoints(c, build); roll.String() != s.HPDice(0).String() {
		hp = roll.String()
	}
	return append([]harm.Stat{
		{Label: "Level", Value: strconv.Itoa(build.Level)},
		{Label: "HP", Value: hp},
		{Label: "IP", Value: ipDice(c, build).String()},
		{Label: "Threshold", Value: strconv.Itoa(build.Threshold)},
		{Label: "Save", Value: fmt.Sprintf("%+d", c.SaveBonus())},
	}, s.ByDamage(c)...)
}
