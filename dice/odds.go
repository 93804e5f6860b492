package dice

import (
	"math"
	"strconv"

	"github.com/scarbook/scarbook/input"
)

// Distribution is the odds of an expression. It is shared, so do not change it.
type Distribution struct {
	Outcomes []Outcome `json:"outcomes"` // ascending: every possible value, short of the cut-off
	Mean     float64   `json:"mean"`
	CutOff   float64   `json:"cut_off"` // the probability left out of an endless explosion, under 1e-12

	above, below float64 // the parts of CutOff that are known to lie beyond the outcomes
}

// Outcome is one total and its probability. P is never 0: under 1e-300, where a float64 gives out, it is
// math.SmallestNonzeroFloat64.
type Outcome struct {
	Value int     `json:"value"`
	P     float64 `json:"p"`
}

const (
	// Explosions are followed until they are negligible, which is far beyond the tail that is listed,
	// so that the last values listed are as accurate as the first.
	negligible   = 1e-24
	unlistedTail = 2.5e-13

	tooSmallToTell = 1e-300
)

type answer struct {
	odds *Distribution
	err  error
}

// Odds returns the distribution of e. It is worked out once, and after that costs one atomic load.
// An expression that would take more than a few seconds, or has over a million totals, gets an [input.Error].
func (e Expr) Odds() (*Distribution, error) {
	f := e.formula()
	a := f.odds.Load()
	if a == nil {
		f.odds.CompareAndSwap(nil, e.workOut())
		a = f.odds.Load()
	}
	return a.odds, a.err
}

func (e Expr) workOut() *answer {
	s := solver[float64]{arithmetic: floats{}, effortLeft: oddsEffort, negligible: negligible}
	t, ok := s.solve(e.formula().root)
	if !ok {
		return &answer{err: input.Errorf("dice %s: too much to work out (the limits are a million totals and a few seconds): "+
			"use fewer dice, sides or modifiers", input.Quote(e.String()))}
	}
	odds, _ := s.listed(t, e.formula().totals)
	return &answer{odds: odds}
}

// listed cuts the endless tails off t.
func (s *solver[W]) listed(t table[W], totals span) (*Distribution, table[W]) {
	d := &Distribution{Outcomes: s.outcomes(t), CutOff: t.cutOff}
	d.Mean = meanOf(d.Outcomes)
	if t.cutOff > 0 && totals.hi == math.MaxInt {
		t = s.trimmed(t, true, unlistedTail)
		d.Outcomes, d.above, d.CutOff = d.Outcomes[:len(t.values)], t.cutOff-d.CutOff, t.cutOff
	}
	if t.cutOff > 0 && totals.lo == math.MinInt {
		t = s.trimmed(t, false, unlistedTail)
		d.Outcomes, d.below, d.CutOff = d.Outcomes[len(d.Outcomes)-len(t.values):], t.cutOff-d.CutOff, t.cutOff
	}
	return d, t
}

func (s *solver[W]) outcomes(t table[W]) []Outcome {
	outcomes := make([]Outcome, len(t.values))
	for i, value := range t.values {
		p := min(1, s.Probability(t.weights[i], t.total))
		if p < tooSmallToTell {
			p = math.SmallestNonzeroFloat64
		}
		outcomes[i] = Outcome{value, p}
	}
	return outcomes
}

// meanOf rounds away the last digit or two, which are noise, so that the mean of 3d6 is 10.5 and that of d6-d6 is 0.
func meanOf(outcomes []Outcome) float64 {
	var sum, size, mass compensated
	for _, o := range outcomes {
		if o.P >= tooSmallToTell {
			sum.add(float64(float64(o.Value) * o.P))
			size.add(math.Abs(float64(o.Value) * o.P))
			mass.add(o.P)
		}
	}
	if size.sum == 0 {
		return 0
	}
	const digits = 14
	decimals := max(1, digits-int(math.Ceil(math.Log10(size.sum))))
	mean, _ := strconv.ParseFloat(strconv.FormatFloat(sum.sum/mass.sum, 'f', decimals, 64), 64)
	if mean == 0 {
		return 0 // and not -0
	}
	return mean
}

// compensated is Kahan's summation.
type compensated struct{ sum, excess float64 }

func (c *compensated) add(x float64) {
	x -= c.excess
	sum := c.sum + x
	c.sum, c.excess = sum, (sum-c.sum)-x
}

// Deviation returns the standard deviation.
func (d *Distribution) Deviation() float64 {
	variance := 0.0
	for _, o := range d.Outcomes {
		if gap := float64(o.Value) - d.Mean; o.P >= tooSmallToTell {
			variance += float64(gap * gap * o.P)
		}
	}
	return math.Sqrt(variance)
}

// Tails returns, for each outcome, the probability of rolling at least its value, and of rolling at most that.
func (d *Distribution) Tails() (atLeast, atMost []float64) {
	n := len(d.Outcomes)
	atLeast, atMost = make([]float64, n), make([]float64, n)
	higher, lower := compensated{sum: d.above}, compensated{sum: d.below}
	for i, o := range d.Outcomes {
		lower.add(o.P)
		atMost[i] = lower.sum
		higher.add(d.Outcomes[n-1-i].P)
		atLeast[n-1-i] = higher.sum
	}
	// Dividing by the sums, which are 1 but for rounding, makes what is certain exactly 1.
	for i := range n {
		atMost[i] = max(atMost[i]/(lower.sum+d.above), math.SmallestNonzeroFloat64)
		atLeast[i] = max(atLeast[i]/(higher.sum+d.below), math.SmallestNonzeroFloat64)
	}
	return atLeast, atMost
}
