package cli

import (
	"fmt"
	"io"
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/travel"
)

func printExpedition(w io.Writer, r *expedition.Result) {
	fmt.Fprintf(w, "%s · %s\n%s\n\n", strong.Render(r.Name), r.Rules, faint.Render(r.Basis()))
	labels := []string{"Finished", "Turned back", "Nobody home"}
	for i, p := range []float64{r.Finished, r.TurnedBack, r.Lost} {
		fmt.Fprintf(w, "%-12s%s  %s\n", labels[i], strong.Render(fmt.Sprintf("%7s", odds.Percent(p))), histogramBar(p))
	}
	fmt.Fprintf(w, "\nEveryone comes home: %s. Someone dies: %s. Someone comes home scarred: %s.\n",
		strong.Render(odds.Percent(r.AllHome)), blood.Render(odds.Percent(r.Death)), odds.Percent(r.Scar))

	rows := [][]string{{"Who comes home", "home", "scarred", "missing", "dead", "days to heal"}}
	for _, m := range r.Members {
		rows = append(rows, []string{m.Name, chanceCell(m.Home), chanceCell(m.Scarred), chanceCell(m.Missing), chanceCell(m.Dead), meanCell(m.HealingDays, 1)})
	}
	printBarredTable(w, rows, nil)
	printTrouble(w, r)
	printHealing(w, r)
	printList(w, "Left out", r.LeftOut)
	printList(w, "Our rulings that this rests on", r.Rulings)
}

func printTrouble(w io.Writer, r *expedition.Result) {
	rows, bars := [][]string{{"Where it goes wrong", "reached", "fights", "losses", "first trouble"}}, []string{""}
	for _, l := range r.Legs {
		rows = append(rows, []string{l.Label, chanceCell(l.Reached), meanCell(l.Fights, 2), meanCell(l.Losses, 2), chanceCell(l.WentWrong)})
		bars = append(bars, histogramBar(l.WentWrong))
	}
	printBarredTable(w, rows, bars)
	fmt.Fprintln(w, faint.Render("  Trouble is a loss or turning back. Fights and losses are averages for a party that gets there."))
}

func printHealing(w io.Writer, r *expedition.Result) {
	h := r.Healing
	if len(h.Bins) == 0 {
		return
	}
	fmt.Fprintf(w, "\n%s after %.1f days away: %.1f on average; half are well in %s, and 9 in 10 in %d\n",
		strong.Render("Days of healing"), r.DaysAway, h.Mean, travel.Count(h.Median, "day"), h.NineInTen)
	for _, bin := range h.Bins {
		fmt.Fprintf(w, "%9s %9s  %s\n", bin.Label, chanceCell(bin.P), histogramBar(bin.P))
	}
}

func printExpeditions(w io.Writer, c expeditionComparison) {
	first, last := c.Results[0], c.Results[len(c.Results)-1]
	fmt.Fprintf(w, "%s\n%s\n", strong.Render(first.Name), faint.Render(first.Basis()))
	if last.Runs != first.Runs {
		fmt.Fprintln(w, faint.Render(last.Rules+": "+last.Basis()))
	}
	across := func(label string, cell func(*expedition.Result) string) []string {
		row := []string{label}
		for _, r := range c.Results {
			row = append(row, cell(r))
		}
		return row
	}
	heading := func(title string) [][]string {
		return [][]string{across(title, func(r *expedition.Result) string { return r.Rules })}
	}
	rows := heading("How it ends")
	for _, figure := range expedition.Figures {
		rows = append(rows, across(figure.Label, figure.Of))
	}
	rows = append(rows, heading("Who comes home")...)
	for i, m := range first.Members {
		rows = append(rows, across(m.Name, func(r *expedition.Result) string { return chanceCell(r.Members[i].Home) }))
	}
	rows = append(rows, heading("Where it first goes wrong")...)
	for _, l := range c.Results.Troubles() {
		rows = append(rows, across(l.Label, func(r *expedition.Result) string { return chanceCell(l.Chances[r.Rules]) }))
	}
	printBarredTable(w, rows, nil)
	printList(w, "Left out", first.LeftOut)
	fmt.Fprintf(w, "\n%s\n", faint.Render("Name one system with --rules for its details, and the rulings that they rest on."))
}

func chanceCell(p float64) string {
	if p == 0 {
		return "-"
	}
	return odds.Percent(p)
}

func meanCell(mean float64, places int) string {
	if mean == 0 {
		return "-"
	}
	return fmt.Sprintf("%.*f", places, mean)
}

// printBarredTable prints labels and right-aligned figures, each row with its bar if there are any.
// The first row is a heading, as is any other with the same figures.
func printBarredTable(w io.Writer, rows [][]string, bars []string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], lipgloss.Width(cell)+2)
		}
	}
	for at, row := range rows {
		figures := ""
		for i := 1; i < len(row); i++ {
			figures += fmt.Sprintf("%*s", widths[i], row[i])
		}
		if at < len(bars) && bars[at] != "" {
			figures += "  " + bars[at]
		}
		if slices.Equal(row[1:], rows[0][1:]) {
			fmt.Fprintf(w, "\n%s%s\n", strong.Render(padded(row[0], widths[0])), faint.Render(figures))
		} else {
			fmt.Fprintln(w, padded("  "+row[0], widths[0])+figures)
		}
	}
}
