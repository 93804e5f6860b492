package lab

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/scarbook/scarbook/chart"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
)

// Title names the two sides.
func (s *Study) Title() string {
	sides := s.Results[0].Sides
	return sides[0].Name + " against " + sides[1].Name
}

// Basis says in a line how the results were reached, and how far to trust them.
func (s *Study) Basis() string { return basis(s.Results) }

func basis(points []Point) string {
	simulated := slices.DeleteFunc(slices.Clone(points), func(p Point) bool { return p.Method == odds.Exact })
	if len(simulated) == 0 {
		return "Exact."
	}
	fewest, most := simulated[0].Fights, simulated[0].Fights
	for _, p := range simulated {
		fewest, most = min(fewest, p.Fights), max(most, p.Fights)
	}
	lead, fights := "Simulated", humanize.Comma(fewest)
	if exact := len(points) - len(simulated); exact > 0 {
		lead = fmt.Sprintf("%d exact and %d simulated", exact, len(simulated))
	}
	if most > fewest {
		fights += " to " + humanize.Comma(most)
	}
	return fmt.Sprintf("%s: %s fights each with seed %d. Chances are %s.",
		lead, fights, *simulated[0].Seed, odds.Within(odds.Margin(0.5, fewest)))
}

// Notes says what a reader could misread: a sweep that changes nothing, why there are draws, and what was left out.
func (s *Study) Notes() (notes []string) {
	if s.Interrupted {
		notes = append(notes, "Stopped early: some results are missing or rest on fewer fights.")
	}
	if flat := s.Unchanged(); flat != "" {
		notes = append(notes, flat)
	}
	var spared []string
	for _, p := range s.Results {
		if p.Sides[1].Win > 2*p.Death+0.05 {
			spared = appendNew(spared, p.Variant)
		}
	}
	if spared != nil {
		notes = append(notes, fmt.Sprintf("Under %s most defeats kill nobody: what the winners do to the fallen is not counted.", input.List("and", spared)))
	}
	for _, p := range s.Results {
		for _, line := range p.Stalemates {
			notes = appendNew(notes, "Under "+p.Variant+", "+line)
		}
		for _, line := range p.LeftOut {
			notes = appendNew(notes, "Left out: "+line)
		}
	}
	return notes
}

// Unchanged names in a sentence the variants to which the sweep makes no difference, if there are any.
func (s *Study) Unchanged() string {
	flat := slices.DeleteFunc(slices.Clone(s.Variants), s.changes)
	if len(flat) == 0 {
		return ""
	}
	return fmt.Sprintf("%s makes no difference to this fight under %s.", s.Vary, input.List("or", flat))
}

// changes reports whether the sweep may change a variant. The seed is shared, so if not its results are identical.
func (s *Study) changes(variant string) bool {
	if len(s.Values) < 2 || s.Interrupted {
		return true
	}
	first := s.At(s.Values[0], variant)
	return slices.ContainsFunc(s.Values[1:], func(value string) bool {
		other := s.At(value, variant)
		return !reflect.DeepEqual(first.Sides, other.Sides) || !reflect.DeepEqual(first.Rounds, other.Rounds)
	})
}

// Rulings lists Scarbook's own rulings that the results rest on. Where that is not all of them, it says which.
func (s *Study) Rulings() (lines []string) {
	var systems, rulings []string
	under := map[string][]string{}
	for _, p := range s.Results {
		systems, rulings = appendNew(systems, p.Rules), appendNew(rulings, p.Rulings...)
		for _, ruling := range p.Rulings {
			under[ruling] = appendNew(under[ruling], p.Rules)
		}
	}
	for _, ruling := range rulings {
		if len(under[ruling]) < len(systems) {
			ruling = strings.Join(under[ruling], ", ") + ": " + ruling
		}
		lines = append(lines, ruling)
	}
	return lines
}

// Chart draws a measure: a line for each variant along the sweep, or with no sweep a bar for each.
func (s *Study) Chart(m Measure) chart.Chart {
	title := s.Title() + ". " + m.Title
	if s.Vary == "" {
		bars := chart.Bars{Title: title, Parts: []chart.Part{{Name: m.Key, Colour: chart.Blue}}}
		if m.Chance {
			bars.Full = 1
		}
		for _, p := range s.Results {
			if figure := m.Of(p.Result); !math.IsNaN(figure) {
				bars.Rows = append(bars.Rows, chart.Row{Label: p.Variant, Values: []chart.Value{{Size: figure, Text: m.Text(p.Result)}}})
			}
		}
		return bars
	}
	lines := chart.Lines{Title: title, XTitle: s.Vary, X: s.Values, Percent: m.Chance}
	for _, variant := range s.Variants {
		series := chart.Series{Name: variant}
		for _, value := range s.Values {
			series.Y = append(series.Y, m.Figure(s.At(value, variant)))
		}
		lines.Series = append(lines.Series, series)
	}
	return lines
}

// WriteCSV writes a row for each result, with a column for each measure. Chances run from 0 to 1.
func (s *Study) WriteCSV(w io.Writer, measures []Measure) error {
	header := []string{s.Vary, "variant", "rules"}
	for _, m := range measures {
		header = append(header, m.Key)
	}
	rows := [][]string{append(header, "method", "fights", "margin")}
	for _, p := range s.Results {
		row := []string{p.Value, p.Variant, p.Rules}
		for _, m := range measures {
			row = append(row, decimal(m.Of(p.Result)))
		}
		rows = append(rows, append(row, string(p.Method), strconv.FormatInt(p.Fights, 10), decimal(max(Win.Margin(p.Result), Loss.Margin(p.Result)))))
	}
	for i, row := range rows {
		for j, cell := range row {
			row[j] = input.Guard(cell)
		}
		if s.Vary == "" {
			rows[i] = row[1:]
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func decimal(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return strconv.FormatFloat(math.Round(x*1e9)/1e9, 'f', -1, 64)
}

// Telling returns the measures that are not nought throughout. The chance to win always tells.
func (s *Study) Telling(measures []Measure) []Measure {
	return slices.DeleteFunc(slices.Clone(measures), func(m Measure) bool {
		return m.Key != Win.Key && !slices.ContainsFunc(s.Results, func(p Point) bool { return m.Of(p.Result) > 0 })
	})
}

// Row returns a label, and then a measure of each variant at a value.
func (s *Study) Row(label string, m Measure, value string) []string {
	row := []string{label}
	for _, variant := range s.Variants {
		row = append(row, m.Text(s.At(value, variant)))
	}
	return row
}
