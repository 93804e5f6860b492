package called

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Convert gives the attack stat, and the AC of each place, easiest first.
func (s *System) Convert(c *sheet.Sheet) []harm.Stat {
	places := map[int][]string{}
	var acs []int
	for _, place := range s.places(c.WeakSpots) {
		ac := s.Shot(c, place).AC
		if places[ac] = append(places[ac], place); len(places[ac]) == 1 {
			acs = append(acs, ac)
		}
	}
	slices.Sort(acs)
	said := make([]string, len(acs))
	for i, ac := range acs {
		said[i] = fmt.Sprintf("%s %d", strings.Replace(input.List("and", places[ac]), input.List("and", limbs), "limbs", 1), ac)
		said[i] = strings.Replace(said[i], strings.Join(limbs, ", "), "limbs", 1)
	}
	return []harm.Stat{
		{Label: "AC", Value: strings.Join(said, "; ")},
		{Label: "Attack stat", Value: strconv.Itoa(s.AttackStat + c.Attack)},
		{Label: "Attacks", Value: c.DescribeRoutine(func(*sheet.Weapon) string { return "" })},
	}
}

var limbs = sheet.PartNames[:sheet.Torso]
