package web

import (
	"fmt"

	"github.com/scarbook/scarbook/chart"
	"github.com/scarbook/scarbook/lab"
	engine "github.com/scarbook/scarbook/odds"
)

func chanceOf(p float64) chart.Value { return chart.Value{Size: p, Text: percent(p)} }

// fatesChart shows how the fight ends for each of a side, or for the first of a great many.
func fatesChart(side engine.Side) chart.Bars {
	const mostRows = 12
	bars := chart.Bars{Title: "How it ends for " + side.Name, Full: 1, Parts: []chart.Part{
		{Name: "standing", Colour: chart.Green}, {Name: "down", Colour: chart.Grey}, {Name: "dying", Colour: chart.Ochre}, {Name: "dead", Colour: chart.Red},
	}}
	if len(side.Members) > mostRows {
		bars.Title += fmt.Sprintf(" (the first %d of %d)", mostRows, len(side.Members))
	}
	for _, m := range side.Members[:min(mostRows, len(side.Members))] {
		bars.Rows = append(bars.Rows, chart.Row{Label: m.Name, Values: []chart.Value{chanceOf(m.Standing), chanceOf(m.Down), chanceOf(m.Dying), chanceOf(m.Dead)}})
	}
	return bars
}

func lengthChart(rounds engine.Rounds) chart.Columns {
	columns := chart.Columns{Title: "How long it lasts", XTitle: "rounds"}
	for _, bin := range rounds.Bins(11) {
		columns.Columns = append(columns.Columns, chart.Column{Label: bin.Label, Value: chanceOf(bin.P)})
	}
	return columns
}

// endingsChart shows who wins under each variant.
func endingsChart(study *lab.Study) chart.Bars {
	sides := study.Results[0].Sides
	bars := chart.Bars{Title: "Who wins", Full: 1, Parts: []chart.Part{
		{Name: sides[0].Name, Colour: chart.Green}, {Name: "draw", Colour: chart.Grey}, {Name: sides[1].Name, Colour: chart.Red},
	}}
	for _, point := range study.Results {
		bars.Rows = append(bars.Rows, chart.Row{
			Label: point.Variant, Values: []chart.Value{chanceOf(point.Sides[0].Win), chanceOf(point.Draw), chanceOf(point.Sides[1].Win)},
		})
	}
	return bars
}

// grid is a table of figures, whose first row and first column are headings.
type grid struct {
	Title  string
	Rows   [][]string
	Picked string // the heading of a row to pick out
}

// pointsGrid has a row for each result, and a column for each measure.
func pointsGrid(corner string, points []lab.Point, heading func(lab.Point) string, measures []lab.Measure) grid {
	g := grid{Title: "The figures by " + corner, Rows: [][]string{{corner}}}
	for _, m := range measures {
		g.Rows[0] = append(g.Rows[0], m.Key)
	}
	for _, point := range points {
		row := []string{heading(point)}
		for _, m := range measures {
			row = append(row, m.Text(point.Result))
		}
		g.Rows = append(g.Rows, row)
	}
	return g
}

// fatesGrid is the figures of [fatesChart] for both sides, with scars.
func fatesGrid(r *engine.Result) grid {
	g := grid{Title: "Each fighter", Rows: [][]string{{"", "standing", "down", "dying", "dead", "scarred"}}}
	for _, side := range r.Sides {
		for _, m := range side.Members {
			g.Rows = append(g.Rows, []string{m.Name, percent(m.Standing), percent(m.Down), percent(m.Dying), percent(m.Dead), percent(m.Scarred)})
		}
	}
	return g
}

func sweepGrid(study *lab.Study, m lab.Measure) grid {
	g := grid{Title: m.Title, Rows: [][]string{append([]string{study.Vary}, study.Variants...)}}
	for _, value := range study.Values {
		g.Rows = append(g.Rows, study.Row(value, m, value))
	}
	return g
}

// studyOf wraps one result, for its notes and its rulings.
func studyOf(r *engine.Result) *lab.Study {
	return &lab.Study{Variants: []string{r.Rules}, Results: []lab.Point{{Variant: r.Rules, Result: r}}}
}

// deadliness puts a fight's risk in a word.
func deadliness(r *engine.Result) (tone, string) {
	switch lost := r.Sides[1].Win; {
	case lost >= 0.5:
		return bad, "overwhelming"
	case r.Death >= 0.3 || lost >= 0.2:
		return bad, "deadly"
	case r.Death >= 0.05 || lost >= 0.03:
		return warn, "risky"
	case r.Draw >= 0.5:
		return plain, "stalemate"
	}
	return good, "slight risk"
}
