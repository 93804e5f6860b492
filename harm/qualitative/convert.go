package qualitative

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Convert gives the steps that a creature's protection takes off each kind of harm, and the wounds that it deals.
func (s *System) Convert(c *sheet.Sheet) []harm.Stat {
	worn := string(s.Hide(c, sheet.Torso))
	if c.Shield {
		worn += ", shield"
	}
	var protection []string
	for _, kind := range s.Kinds {
		if armor, shield := s.steps(&sheet.Weapon{}, kind, c); armor+shield > 0 && !slices.Contains(c.Immune, kind) {
			protection = append(protection, fmt.Sprintf("%s −%d", kind, armor+shield))
		}
	}
	return []harm.Stat{
		{Label: "Armour", Value: worn},
		{Label: "Protection", Value: strings.Join(protection, ", ")},
		{Label: "Immune to", Value: input.List("and", c.Immune)},
		harm.ToHitStat(c),
		{Label: "Attacks", Value: c.DescribeRoutine(func(w *sheet.Weapon) string { return s.threat(w).String() + ": " + w.KindsText() })},
	}
}
