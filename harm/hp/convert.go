package hp

import (
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// Convert gives the dice for hit points.
func (s *System) Convert(c *sheet.Sheet) []harm.Stat {
	return append([]harm.Stat{{Label: "HD", Value: harm.RankOf(c)}, {Label: "HP", Value: s.hitPoints(c).String()}}, s.ByDamage(c)...)
}
