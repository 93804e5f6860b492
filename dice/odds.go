package dice

import (
	"maps"
	"math"
	"slices"

	"github.com/scarbook/scarbook/input"
)

// Distribution is the odds of an expression. It is shared, so do not change it.
type Distribution struct {
	Outcomes []Outcome `json:"outcomes"` // ascending, possible values only
	Mean     float64   `json:"mean"`
	CutOff   float64   `json:"cut_off"` // the probability left out of an endless explosion
}

// Outcome is one total and its probability.
type Outcome struct {
	Value int     `json:"value"`
	P     float64 `json:"p"`
}

type answer struct {
	odds *Distribution
	err  error
}

type effort int

// Odds returns the distribution of e, which is worked out once.
func (e Expr) Odds() (*Distribution, error) {
	f := e.formula()
	if f.odds.Load() == nil {
		a := &answer{odds: &Distribution{}}
		t := simple(f.root)
		if t == nil {
			a = &answer{err: input.Errorf("dice %s: cannot work out these odds", e)}
		}
		for _, v := range slices.Sorted(maps.Keys(t)) {
			a.odds.Outcomes = append(a.odds.Outcomes, Outcome{v, t[v]})
			a.odds.Mean += float64(v) * t[v]
		}
		f.odds.CompareAndSwap(nil, a)
	}
	a := f.odds.Load()
	return a.odds, a.err
}

func possibleValues(n *node, _ *effort) ([]int, bool) {
	t := simple(n)
	return slices.Sorted(maps.Keys(t)), t != nil
}

func pair(a, b map[int]float64, f func(x, y int) int) map[int]float64 {
	if a == nil || b == nil {
		return nil
	}
	t := map[int]float64{}
	ys := slices.Sorted(maps.Keys(b))
	for _, x := range slices.Sorted(maps.Keys(a)) {
		for _, y := range ys {
			t[f(x, y)] = math.FMA(a[x], b[y], t[f(x, y)])
		}
	}
	return t
}

func simple(n *node) map[int]float64 {
	switch n.kind {
	case number:
		return map[int]float64{n.value: 1}
	case brackets:
		return simple(n.left)
	case negate:
		return pair(map[int]float64{0: 1}, simple(n.left), subtract.apply)
	case group:
		return nil
	case pool:
		f, m := add.apply, n.modifiers()
		switch {
		case n.left != nil || n.right != nil:
			return nil
		case n.value == 0:
			return map[int]float64{0: 1}
		case len(m) == 1 && m[0].n == 1 && m[0].action == keepHighest:
			f = func(x, y int) int { return max(x, y) }
		case len(m) == 1 && m[0].n == 1 && m[0].action == keepLowest:
			f = func(x, y int) int { return min(x, y) }
		case len(m) > 0:
			return nil
		}
		one := map[int]float64{}
		for face := range int(n.sides) {
			one[face+1] = 1 / float64(n.sides)
		}
		t := one
		for range n.value - 1 {
			t = pair(t, one, f)
		}
		return t
	}
	return pair(simple(n.left), simple(n.right), n.kind.apply)
}
