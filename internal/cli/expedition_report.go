package cli

import (
	"fmt"
	"io"

	"charm.land/lipgloss/v2"

	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/odds"
)

func printExpedition(w io.Writer, r *expedition.Result) {
	fmt.Fprintf(w, "%s · %s\n%s\n\n", strong.Render(r.Name), r.Rules, faint.Render(r.Basis()))
	printShare(w, "Finished", r.Finished)
	printShare(w, "Turned back", r.TurnedBack)
	printShare(w, "Nobody home", r.Lost)
	fmt.Fprintf(w, "\nEveryone comes home: %s. Someone dies: %s. Someone comes home scarred: %s.\n",
		strong.Render(odds.Percent(r.AllHome)), blood.Render(odds.Percent(r.Death)), odds.Percent(r.Scar))
	if worst, goesWrong := r.Worst(); goesWrong {
		fmt.Fprintf(w, "It most often goes wrong at %s (%s).\n", strong.Render(worst.Label), odds.Percent(worst.WentWrong))
	}
	printTables(w, r.MemberTable(), r.LegTable())
	fmt.Fprintln(w, faint.Render(expedition.LegNote))
	if days := r.Days(); days != "" {
		fmt.Fprintf(w, "\n%s\n", strong.Render(expedition.DaysToHeal.Title()))
		printWrapped(w, "", "", days)
	}
	for _, bin := range r.Healing.Bins {
		printShare(w, fmt.Sprintf("%11s", bin.Label), bin.P)
	}
	printList(w, "Left out", r.LeftOut)
	printList(w, "Our rulings that this rests on", r.Rulings)
}

func printShare(w io.Writer, label string, p float64) {
	fmt.Fprintln(w, joinWords("  ", padded(label, 12)+strong.Render(fmt.Sprintf("%7s", odds.Percent(p))), histogramBar(p)))
}

func printExpeditions(w io.Writer, c expeditionComparison) {
	fmt.Fprintf(w, "%s\n%s\n", strong.Render(c.Results[0].Name), faint.Render(c.Results.Basis()))
	printTables(w, c.Results.Tables()...)
	printList(w, "Left out", c.Results[0].LeftOut)
	fmt.Fprintf(w, "\n%s\n", faint.Render("Name one system with --rules for its details, and the rulings that they rest on."))
}

// printTables starts the figures of all the tables in the same column.
func printTables(w io.Writer, tables ...expedition.Table) {
	width := 0
	for _, table := range tables {
		for _, row := range table {
			width = max(width, lipgloss.Width(row[0]))
		}
	}
	for _, table := range tables {
		table[0][0] = padded(table[0][0], width)
		fmt.Fprintln(w)
		printFigures(w, table)
	}
}
