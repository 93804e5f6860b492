package odds

import (
	"slices"
	"strings"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// group is the copies of one sheet.
type group struct {
	name  string
	first int // among the side's listed members
}

func groups(side fight.Side) []group {
	var found []group
	seen := map[*sheet.Sheet]int{}
	for i, member := range side.Members {
		if at, copied := seen[member.Sheet]; !copied {
			seen[member.Sheet] = len(found)
			found = append(found, group{name: member.Name, first: i})
		} else if member.Sheet.Name != "" {
			found[at].name = member.Sheet.Name
		}
	}
	return found
}

// leftOut lists the spells and special attacks on the sheets.
func leftOut(f *fight.Fight) []string {
	var lines []string
	for _, side := range f.Sides {
		for _, g := range groups(side) {
			if special := side.Members[g.first].Sheet.Special; len(special) > 0 {
				lines = append(lines, g.name+": "+input.Printable(strings.Join(special, "; ")))
			}
		}
	}
	return lines
}

// stalemates says who cannot hurt whom, as the fight begins.
func stalemates(m *model) []string {
	const mostLines = 20
	var lines []string
	fighters := [2][]harm.Fighter{m.samples(0), m.samples(1)}
	for s := range fighters {
		for _, attacker := range fighters[s] {
			for _, victim := range fighters[1-s] {
				if len(lines) < mostLines && !fight.CanHarm(m.fight.System, attacker, victim) {
					lines = append(lines, fight.Explain(m.fight.System, attacker, victim).String())
				}
			}
		}
	}
	return lines
}

// samples returns one standing fighter for each sheet of a side.
func (m *model) samples(s int) []harm.Fighter {
	var fighters []harm.Fighter
	members := m.sides[s].members
	for _, g := range groups(m.fight.Sides[s]) {
		its := m.fight.Sides[s].Members[g.first].Sheet
		if i := slices.IndexFunc(members, func(mb member) bool { return m.fight.Sides[s].Members[mb.listed].Sheet == its }); i >= 0 {
			fighters = append(fighters, harm.Fighter{Name: g.name, Sheet: its, State: members[i].starts[0].Result})
		}
	}
	return fighters
}
