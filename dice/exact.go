package dice

import (
	"math/big"
	"slices"

	"github.com/scarbook/scarbook/input"
)

// Exact is a distribution with its probabilities as fractions.
type Exact struct {
	Distribution
	Fractions []*big.Rat // one for each outcome
}

// Exact works out the distribution of e in whole numbers. It is slower than Odds, has lower limits, and is not cached.
// It refuses an explosion in which endlessly many rolls give the same total, such as 1d6!-1d6!.
func (e Expr) Exact() (*Exact, error) {
	s := solver[*big.Int]{arithmetic: &integers{}, effortLeft: oddsEffort}
	var last *Exact
	// A fraction is complete when following the explosions twice as far adds nothing to it.
	for s.negligible = negligible; s.negligible > tooSmallToTell; s.negligible *= s.negligible {
		t, ok := s.solve(e.formula().root)
		lowestTerms := effort(len(t.values)) * 50
		if !ok || lowestTerms*s.Cost(t.total, t.total) > oddsEffort {
			return nil, input.Errorf("dice %s: too much to work out as fractions in a few seconds: "+
				"use fewer dice, or ask for decimals", input.Quote(e.String()))
		}
		odds, t := s.listed(t, e.formula().totals)
		exact := &Exact{*odds, make([]*big.Rat, len(t.weights))}
		for i, weight := range t.weights {
			exact.Fractions[i] = new(big.Rat).SetFrac(weight, t.total)
		}
		if t.cutOff == 0 || last != nil && slices.EqualFunc(last.Fractions, exact.Fractions, sameFraction) {
			return exact, nil
		}
		last = exact
	}
	return nil, input.Errorf("dice %s: endlessly many explosions give the same total, so there is no end to its fraction: "+
		"ask for decimals", input.Quote(e.String()))
}

func sameFraction(a, b *big.Rat) bool { return a.Cmp(b) == 0 }
