package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/scarbook/scarbook/lab"
)

// printStudy prints the measures, or if there are none those that most readers want.
func printStudy(w io.Writer, study *lab.Study, measures []lab.Measure) {
	first := study.Results[0].Sides[0]
	fmt.Fprintln(w, strong.Render(study.Title())+" · figures are for "+first.Name)
	fmt.Fprintln(w, faint.Render(study.Basis()))
	switch {
	case study.Vary == "":
		printSideBySide(w, study, measures)
	case len(study.Variants) == 1:
		printOneSweep(w, study, orElse(measures, study.Telling(lab.Measures)))
	default:
		for _, m := range orElse(measures, study.Telling([]lab.Measure{lab.Win, lab.Draw, lab.Death, lab.Rounds})) {
			fmt.Fprintf(w, "\n%s\n", strong.Render(m.Title))
			rows := [][]string{append([]string{study.Vary}, study.Variants...)}
			for _, value := range study.Values {
				rows = append(rows, study.Row(value, m, value))
			}
			printFigures(w, rows)
		}
	}
	printList(w, "Notes", study.Notes())
	printList(w, "Our rulings that this rests on", study.Rulings())
}

func orElse(measures, usual []lab.Measure) []lab.Measure {
	if measures == nil {
		return usual
	}
	return measures
}

func printSideBySide(w io.Writer, study *lab.Study, measures []lab.Measure) {
	rows := [][]string{append([]string{""}, study.Variants...)}
	for _, m := range orElse(measures, study.Telling(lab.Measures)) {
		rows = append(rows, study.Row(m.Title, m, ""))
	}
	const mostListed = 12
	if members := study.Results[0].Sides[0].Members; measures == nil && len(members) <= mostListed {
		for _, fate := range []string{"standing", "dead", "scarred"} {
			var section [][]string
			for _, member := range members {
				for _, m := range study.Telling([]lab.Measure{lab.Fate(member.Name, fate)}) {
					section = append(section, study.Row("  "+member.Name, m, ""))
				}
			}
			if section != nil {
				rows = slices.Concat(rows, [][]string{{""}, {"Ends " + fate}}, section)
			}
		}
	}
	fmt.Fprintln(w)
	printFigures(w, rows)
}

func printOneSweep(w io.Writer, study *lab.Study, measures []lab.Measure) {
	fmt.Fprintf(w, "\n%s\n", strong.Render("Under "+study.Variants[0]))
	printPoints(w, study.Vary, study.Results, measures)
}

// printPoints prints a row for each value, and a column for each measure.
func printPoints(w io.Writer, vary string, points []lab.Point, measures []lab.Measure) {
	rows := [][]string{{vary}}
	for _, m := range measures {
		rows[0] = append(rows[0], m.Key)
	}
	for _, point := range points {
		row := []string{point.Value}
		for _, m := range measures {
			row = append(row, m.Text(point.Result))
		}
		rows = append(rows, row)
	}
	printFigures(w, rows)
}
