package statblock

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// Convert returns a resolved sheet's figures under a harm system, with those that every system shares.
// Every sheet has the same labels in the same order, so a list of them makes a table.
func Convert(system harm.System, s *sheet.Sheet) []harm.Stat {
	morale := ""
	if s.Morale > 0 {
		morale = strconv.Itoa(s.Morale)
	}
	return append(system.Convert(s), harm.Stat{Label: "Move", Value: fmt.Sprintf("%d'", s.Move)}, harm.Stat{Label: "Morale", Value: morale})
}

// Line returns a resolved sheet's statistics as a book for hit points would print them.
func Line(s *sheet.Sheet, tables *sheet.Tables) string {
	rank := "HD "
	if s.HD == nil {
		rank = "Level "
	}
	if rank += harm.RankOf(s); !s.HP.IsZero() {
		rank += fmt.Sprintf(" (%s hp)", s.HP)
	}
	parts := []string{
		rank, fmt.Sprintf("AC %d", tables.AC(s)),
		fmt.Sprintf("Att %+d %s", s.Attack, s.DescribeRoutine((*sheet.Weapon).DamageText)), fmt.Sprintf("MV %d'", s.Move),
	}
	if s.Morale > 0 {
		parts = append(parts, fmt.Sprintf("ML %d", s.Morale))
	}
	return strings.Join(parts, "; ")
}
