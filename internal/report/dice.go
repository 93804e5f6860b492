// Package report holds the answers that more than one of the terminal, the pages and the HTTP API give, so that they agree.
package report

import (
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// Rolls is some dice, rolled again and again.
type Rolls struct {
	Expr  dice.Expr     `json:"expr"`
	Seed  uint64        `json:"seed"`
	Rolls []dice.Result `json:"rolls"`
}

// Roll rolls some dice so many times, unless their details would come to more than so many megabytes.
func Roll(e dice.Expr, times int, seed uint64, megabytes int) (Rolls, error) {
	rolls, size, source := make([]dice.Result, times), 0, dice.NewRand(seed)
	for i := range rolls {
		rolls[i] = e.Roll(source)
		if size += len(rolls[i].Detail); size > megabytes<<20 {
			return Rolls{}, input.Errorf("%d rolls of so many dice would print over %d MB: ask for fewer, or see their odds with 'scarbook dist'",
				times, megabytes)
		}
	}
	return Rolls{e, seed, rolls}, nil
}

// Dist is the odds of each total of some dice.
type Dist struct {
	Expr      dice.Expr `json:"expr"`
	Mean      float64   `json:"mean"`
	Deviation float64   `json:"deviation"`
	CutOff    float64   `json:"cut_off"`
	Outcomes  []Outcome `json:"outcomes"`
}

// Outcome is one total of a [Dist].
type Outcome struct {
	Value    int     `json:"value"`
	P        float64 `json:"p"`
	AtLeast  float64 `json:"at_least"`
	AtMost   float64 `json:"at_most"`
	Fraction string  `json:"fraction,omitempty"`
}

// NewDist works out the odds of some dice.
func NewDist(e dice.Expr, withFractions bool) (Dist, error) {
	if !withFractions {
		odds, err := e.Odds()
		if err != nil {
			return Dist{}, err
		}
		return describeOdds(e, odds), nil
	}
	exact, err := e.Exact()
	if err != nil {
		return Dist{}, err
	}
	report := describeOdds(e, &exact.Distribution)
	for i, fraction := range exact.Fractions {
		report.Outcomes[i].Fraction = fraction.String()
	}
	return report, nil
}

func describeOdds(e dice.Expr, odds *dice.Distribution) Dist {
	outcomes := make([]Outcome, len(odds.Outcomes))
	atLeast, atMost := odds.Tails()
	for i, o := range odds.Outcomes {
		outcomes[i] = Outcome{Value: o.Value, P: o.P, AtLeast: atLeast[i], AtMost: atMost[i]}
	}
	return Dist{e, odds.Mean, odds.Deviation(), odds.CutOff, outcomes}
}
