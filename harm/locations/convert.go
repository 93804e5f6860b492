package locations

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Convert gives what a creature can shatter, and which of its attacks are dangerous.
func (s *System) Convert(c *sheet.Sheet) []harm.Stat {
	pieces := wornPieces(c)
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
		{Label: "Can shatter", Value: strings.Join(pieces, "; ")},
		{Label: "Out at first", Value: falls},
		harm.ToHitStat(c),
		{Label: "Attacks", Value: c.DescribeRoutine(danger)},
	}
}

// wornPieces names each grade of armour once, with the parts that it covers.
func wornPieces(c *sheet.Sheet) (pieces []string) {
	covered := map[sheet.Grade][]string{}
	for _, part := range sheet.Parts {
		covered[c.Wears(part)] = append(covered[c.Wears(part)], part.Spoken())
	}
	for _, part := range sheet.Parts {
		switch grade := c.Wears(part); {
		case grade == sheet.NoArmor || covered[grade][0] != part.Spoken():
		case len(covered[grade]) == len(sheet.Parts):
			pieces = append(pieces, string(grade)+" all over")
		default:
			pieces = append(pieces, fmt.Sprintf("%s on the %s", grade, input.List("and", covered[grade])))
		}
	}
	return pieces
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
