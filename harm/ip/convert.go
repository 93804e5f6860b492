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
	return append([]harm.Stat{
		{Label: "Level", Value: strconv.Itoa(build.Level)},
		{Label: "HP", Value: s.hitPoints(c, build).String()},
		{Label: "IP", Value: ipDice(c, build).String()},
		{Label: "IP an injury", Value: strconv.Itoa(build.Threshold)},
		{Label: "Save", Value: fmt.Sprintf("%+d", c.SaveBonus())},
	}, s.ByDamage(c)...)
}
