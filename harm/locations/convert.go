package locations

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// Convert gives what a creature can shatter, and which of its attacks are dangerous.
func (s *System) Convert(c *sheet.Sheet) []harm.Stat {
	var pieces []string
	for _, part := range sheet.Parts {
		switch grade := c.Wears(part); {
		case grade == sheet.NoArmor:
		case !c.Armor.IsSet():
			pieces = append(pieces, fmt.Sprintf("%s on the %s", grade, part.Spoken()))
		case part == sheet.Torso:
			pieces = append(pieces, string(grade)+" all over")
		}
	}
	if c.Shield {
		pieces = append(pieces, "shield")
	}
	if len(pieces) == 0 {
		pieces = []string{"nothing"}
	}
	falls := "Maiming"
	if c.Mook {
		falls = "Injury"
	}
	return []harm.Stat{
		{Label: "Can shatter", Value: strings.Join(pieces, ", ")},
		{Label: "Out at first", Value: falls},
		harm.ToHitStat(c),
		{Label: "Attacks", Value: c.DescribeRoutine(danger)},
	}
}

func danger(w *sheet.Weapon) string {
	var said []string
	if w.Maim {
		said = append(said, "maims")
	}
	if w.Parts > 1 {
		said = append(said, fmt.Sprintf("%d parts", w.Parts))
	}
	if w.Hands == 2 {
		said = append(said, "both arms")
	}
	return strings.Join(said, ", ")
}
