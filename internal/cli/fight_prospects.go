package cli

import (
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/odds"
)

// prospectRows lays out the odds of a blow: a row for each option, and a column for each verdict.
func prospectRows(options []string, prospects [][]harm.Prospect) [][]string {
	verdicts, outHidden := verdictsOf(prospects)
	heading := append([]string{"", ""}, verdicts...)
	if outHidden {
		heading = append(heading, "out of the fight")
	}
	for i := range heading {
		heading[i] = styledIfAny(faint, heading[i])
	}
	rows := [][]string{heading}
	for i, option := range options {
		row := []string{fmt.Sprint(i + 1), option}
		if len(prospects[i]) == 0 {
			rows = append(rows, row)
			continue
		}
		byVerdict, out, all := map[string]float64{}, 0.0, 0.0 // a share of all is exactly 1 for a certainty
		for _, prospect := range prospects[i] {
			all += prospect.P
			if byVerdict[prospect.Verdict] += prospect.P; prospect.Condition != harm.Standing {
				out += prospect.P
			}
		}
		for _, verdict := range verdicts {
			row = append(row, odds.Percent(byVerdict[verdict]/all))
		}
		if outHidden {
			row = append(row, odds.Percent(out/all))
		}
		rows = append(rows, row)
	}
	return rows
}

// verdictsOf lists the verdicts, mildest first, and whether any leaves it unsaid that the victim is out.
func verdictsOf(prospects [][]harm.Prospect) (verdicts []string, outHidden bool) {
	worst := map[string]harm.Prospect{}
	for _, prospect := range slices.Concat(prospects...) {
		other, seen := worst[prospect.Verdict]
		if !seen {
			verdicts = append(verdicts, prospect.Verdict)
		}
		if !seen || prospect.Compare(other) > 0 {
			worst[prospect.Verdict] = prospect
		}
		outHidden = outHidden || prospect.Condition != harm.Standing && prospect.Verdict != prospect.Condition.String()
	}
	slices.SortStableFunc(verdicts, func(a, b string) int { return worst[a].Compare(worst[b]) })
	return verdicts, outHidden
}
