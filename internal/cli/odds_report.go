package cli

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/odds"
)

func printOdds(w io.Writer, r *odds.Result, rules *houserules.Rules) {
	printMatch(w, r.Sides[0].Name, r.Sides[1].Name, rules)
	fmt.Fprintln(w, faint.Render(r.Basis()))
	printWins(w, r)
	printFates(w, r)
	printLengths(w, r.Rounds)
	printList(w, "Why it can be a draw", r.Stalemates)
	printList(w, "Left out", r.LeftOut)
	printList(w, "Our rulings that this rests on", r.Rulings)
}

func printMatch(w io.Writer, first, second string, rules *houserules.Rules) {
	fmt.Fprintf(w, "%s · %s (%s)\n", strong.Render(first+" against "+second), rules.System.About().Title, rules.Name())
}

func printWins(w io.Writer, r *odds.Result) {
	labels := []string{"Win for " + r.Sides[0].Name, "Win for " + r.Sides[1].Name, "Draw"}
	width := max(lipgloss.Width(labels[0]), lipgloss.Width(labels[1]))
	fmt.Fprintln(w)
	for i, p := range []float64{r.Sides[0].Win, r.Sides[1].Win, r.Draw} {
		if i < len(r.Sides) || p > 0 {
			fmt.Fprintf(w, "%s %7s  %s\n", padded(labels[i], width), strong.Render(fmt.Sprintf("%7s", odds.Percent(p))), histogramBar(p))
		}
	}
	fmt.Fprintf(w, "\nChance of a death for %s: %s\n", r.Sides[0].Name, blood.Render(odds.Percent(r.Death)))
}

func printFates(w io.Writer, r *odds.Result) {
	width := 0
	for _, side := range r.Sides {
		width = max(width, lipgloss.Width(side.Name))
		for _, member := range side.Members {
			width = max(width, lipgloss.Width(member.Name)+2)
		}
	}
	for _, side := range r.Sides {
		fmt.Fprintf(w, "\n%s%s\n", strong.Render(padded(side.Name, width)),
			faint.Render(fmt.Sprintf("%10s%9s%9s%9s%9s", "standing", "down", "dying", "dead", "scarred")))
		for _, m := range side.Members {
			fmt.Fprint(w, padded("  "+m.Name, width), " ")
			for _, p := range []float64{m.Standing, m.Down, m.Dying, m.Dead, m.Scarred} {
				fmt.Fprintf(w, "%9s", odds.Cell(p))
			}
			fmt.Fprintln(w)
		}
	}
}

func printLengths(w io.Writer, rounds odds.Rounds) {
	if rounds.Mean == nil {
		return
	}
	fmt.Fprintf(w, "\n%s %.2f rounds on average\n", strong.Render("Length:"), *rounds.Mean)
	bins := rounds.Bins(12)
	tallest := slices.MaxFunc(bins, func(a, b odds.Bin) int { return cmp.Compare(a.P, b.P) }).P
	for _, bin := range bins {
		fmt.Fprintf(w, "%9s %7s  %s\n", bin.Label, odds.Percent(bin.P), histogramBar(bin.P/tallest))
	}
}
