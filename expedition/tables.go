package expedition

import (
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/travel"
)

// Table is figures in words, for a terminal or a page. Its first row is the headings, of which the first is its title.
type Table [][]string

func meanCell(mean float64, places int) string {
	if mean == 0 {
		return "-"
	}
	return fmt.Sprintf("%.*f", places, mean)
}

// MemberTable has a row for each person.
func (r *Result) MemberTable() Table {
	t := Table{{WhoComesHome.Title(), "home", "scarred", "missing", "dead", "days to heal"}}
	for _, m := range r.Members {
		t = append(t, []string{m.Name, odds.Cell(m.Home), odds.Cell(m.Scarred), odds.Cell(m.Missing), odds.Cell(m.Dead), meanCell(m.HealingDays, 1)})
	}
	return t
}

// LegNote explains [Result.LegTable].
const LegNote = "Trouble is a loss or turning back. Fights and losses are averages for a party that gets there."

// LegTable has a row for each leg.
func (r *Result) LegTable() Table {
	t := Table{{"Where it goes wrong", "reached", "fights", "losses", "first trouble"}}
	for _, l := range r.Legs {
		t = append(t, []string{l.Label, odds.Cell(l.Reached), meanCell(l.Fights, 2), meanCell(l.Losses, 2), odds.Cell(l.WentWrong)})
	}
	return t
}

// Days says how long the party is away and how long it heals, or returns "" if nobody comes home.
func (r *Result) Days() string {
	if len(r.Healing.Bins) == 0 {
		return ""
	}
	return fmt.Sprintf("On average %.1f days away and %.1f of healing. Half the parties are well within %s, and 9 in 10 within %d.",
		r.DaysAway, r.Healing.Mean, travel.Count(r.Healing.Median, "day"), r.Healing.NineInTen)
}

// Tables sets the results side by side: how it ends, who comes home, and where it ever first goes wrong.
// There must be at least one result.
func (rs Results) Tables() []Table {
	heading := func(s Subject) Table { return Table{rs.row(s.Title(), func(r *Result) string { return r.Rules })} }
	chances := func(label string, of func(*Result) float64) []string {
		return rs.row(label, func(r *Result) string { return odds.Cell(of(r)) })
	}
	endings := append(heading(HowItEnds),
		chances("Finished", func(r *Result) float64 { return r.Finished }),
		chances("Turned back", func(r *Result) float64 { return r.TurnedBack }),
		chances("Nobody home", func(r *Result) float64 { return r.Lost }),
		chances("Everyone home", func(r *Result) float64 { return r.AllHome }),
		chances("Someone dies", func(r *Result) float64 { return r.Death }),
		chances("Someone scarred", func(r *Result) float64 { return r.Scar }),
		rs.row("Days away", func(r *Result) string { return meanCell(r.DaysAway, 1) }),
		rs.row("Days of healing", func(r *Result) string { return meanCell(r.Healing.Mean, 1) }),
	)
	members, legs := heading(WhoComesHome), heading(Trouble)
	for i, m := range rs[0].Members {
		members = append(members, chances(m.Name, func(r *Result) float64 { return r.Members[i].Home }))
	}
	// The way home, which not every result has, is never the first trouble.
	for i, l := range slices.MinFunc(rs, func(a, b *Result) int { return len(a.Legs) - len(b.Legs) }).Legs {
		if slices.ContainsFunc(rs, func(r *Result) bool { return r.Legs[i].WentWrong > 0 }) {
			legs = append(legs, chances(l.Label, func(r *Result) float64 { return r.Legs[i].WentWrong }))
		}
	}
	return slices.DeleteFunc([]Table{endings, members, legs}, func(t Table) bool { return len(t) == 1 })
}

func (rs Results) row(label string, cell func(*Result) string) []string {
	row := []string{label}
	for _, r := range rs {
		row = append(row, cell(r))
	}
	return row
}

// Basis says how far the least certain of the results can be trusted.
func (rs Results) Basis() string {
	return slices.MinFunc(rs, func(a, b *Result) int { return int(a.Runs - b.Runs) }).Basis()
}
