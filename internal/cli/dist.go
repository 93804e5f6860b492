package cli

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/dice"
)

type distReport struct {
	Expr      dice.Expr     `json:"expr"`
	Mean      float64       `json:"mean"`
	Deviation float64       `json:"deviation"`
	CutOff    float64       `json:"cut_off"`
	Outcomes  []distOutcome `json:"outcomes"`
}

type distOutcome struct {
	Value    int     `json:"value"`
	P        float64 `json:"p"`
	AtLeast  float64 `json:"at_least"`
	AtMost   float64 `json:"at_most"`
	Fraction string  `json:"fraction,omitempty"`
}

func newDist(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "dist EXPR",
		Short:   "Show the odds of a dice roll",
		Long:    "Show the chance of each total, of at least that, and of at most that. Nothing is simulated.\n\n" + diceNotation,
		Example: "  scarbook dist 4d6kh3\n  scarbook dist 2d6 --exact\n  scarbook dist '1d6! - 1d4' --json",
	}
	exact := cmd.Flags().Bool("exact", false, "give each chance as a fraction too")
	all := cmd.Flags().Bool("all", false, "give every total its own row, however many there are")
	takesDice(cmd, term, func(e dice.Expr) error {
		report, err := newDistReport(e, *exact)
		if err != nil {
			return err
		}
		term.compact = true
		return show(term, report, func(w io.Writer, r distReport) { printDist(w, r, *all || *exact) })
	})
	return cmd
}

func newDistReport(e dice.Expr, withFractions bool) (distReport, error) {
	if !withFractions {
		odds, err := e.Odds()
		if err != nil {
			return distReport{}, err
		}
		return describeOdds(e, odds), nil
	}
	exact, err := e.Exact()
	if err != nil {
		return distReport{}, err
	}
	report := describeOdds(e, &exact.Distribution)
	for i, fraction := range exact.Fractions {
		report.Outcomes[i].Fraction = fraction.String()
	}
	return report, nil
}

func describeOdds(e dice.Expr, odds *dice.Distribution) distReport {
	outcomes := make([]distOutcome, len(odds.Outcomes))
	atLeast, atMost := odds.Tails()
	for i, o := range odds.Outcomes {
		outcomes[i] = distOutcome{Value: o.Value, P: o.P, AtLeast: atLeast[i], AtMost: atMost[i]}
	}
	return distReport{e, odds.Mean, odds.Deviation(), odds.CutOff, outcomes}
}
