package harm

import (
	"fmt"
	"strconv"

	"github.com/scarbook/scarbook/sheet"
)

// Stat is one figure of a stat block. Its value is empty if the creature has none.
type Stat struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// Convert is the default: the sheet as a book for hit points would print it.
func (c *Common) Convert(s *sheet.Sheet) []Stat {
	return append([]Stat{{"HD", RankOf(s)}}, c.ByDamage(s)...)
}

// ByDamage returns the figures for attacks that are rolled against armour class, and then for damage.
func (c *Common) ByDamage(s *sheet.Sheet) []Stat {
	return []Stat{{"AC", strconv.Itoa(c.AC(s))}, ToHitStat(s), {"Attacks", s.DescribeRoutine((*sheet.Weapon).DamageText)}}
}

// ToHitStat returns the attack bonus.
func ToHitStat(s *sheet.Sheet) Stat { return Stat{"To hit", fmt.Sprintf("%+d", s.Attack)} }

// RankOf returns a sheet's Hit Dice as they are printed, or its level.
func RankOf(s *sheet.Sheet) string {
	if s.HD != nil {
		return s.HD.String()
	}
	return strconv.Itoa(s.Rank())
}
