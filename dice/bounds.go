package dice

import (
	"math"
	"slices"
)

// bounds are the lowest and highest totals of a part of an expression. They are whole numbers, or infinite.
type bounds struct {
	lo, hi float64
	reach  float64 // how far from zero a total can get, short of a run of explosions that nobody will ever see
}

func exactly(n int) bounds { return bounds{float64(n), float64(n), float64(n)} }

func (a bounds) negated() bounds      { return bounds{-a.hi, -a.lo, a.reach} }
func (a bounds) plus(b bounds) bounds { return bounds{a.lo + b.lo, a.hi + b.hi, a.reach + b.reach} }

func (a bounds) times(b bounds) bounds {
	return corners(a, b, a.reach*b.reach, func(x, y float64) float64 {
		if x == 0 || y == 0 {
			return 0
		}
		return x * y
	})
}

// over divides by a divisor that is all on one side of zero.
func (a bounds) over(b bounds) bounds {
	return corners(a, b, a.reach, func(x, y float64) float64 {
		if math.IsInf(y, 0) {
			x, y = max(-1, min(x, 1)), math.Copysign(2, y)
		}
		return math.Floor(x / y)
	})
}

func corners(a, b bounds, reach float64, f func(x, y float64) float64) bounds {
	w, x, y, z := f(a.lo, b.lo), f(a.lo, b.hi), f(a.hi, b.lo), f(a.hi, b.hi)
	return bounds{min(w, x, y, z), max(w, x, y, z), reach}
}

func (a bounds) span() span { return span{whole(a.lo), whole(a.hi)} }

func whole(x float64) int {
	switch {
	case x >= math.MaxInt:
		return math.MaxInt
	case x <= math.MinInt:
		return math.MinInt
	default:
		return int(x)
	}
}

// groupBounds relies on each member being free to reach its own bound whatever the others do.
func groupBounds(members []bounds, modifiers []modifier) bounds {
	var total bounds
	var lows, highs []float64
	for _, b := range members {
		lows, highs = append(lows, b.lo), append(highs, b.hi)
		total.reach += b.reach
	}
	slices.Sort(lows)
	slices.Sort(highs)
	kept, rest := ranksKept(modifiers, len(members))
	for rank := kept.lo; rank <= kept.hi; rank++ {
		b := bounds{lo: lows[rank], hi: highs[rank]}
		if len(rest) > 0 {
			b = successBounds(b.span(), rest[0].faces(0))
		}
		total = total.plus(b)
	}
	return total
}

// ranksKept applies the keeps and drops that modifiers start with to count dice, of which the lowest has rank 0.
func ranksKept(modifiers []modifier, count int) (kept span, rest []modifier) {
	kept = span{0, count - 1}
	for len(modifiers) > 0 && modifiers[0].action.selects() {
		lowest, highest := modifiers[0].drops(kept.hi - kept.lo + 1)
		kept, modifiers = span{kept.lo + lowest, kept.hi - highest}, modifiers[1:]
	}
	return kept, modifiers
}

// successBounds is what one die that shows something in faces adds to a count of successes.
func successBounds(faces, successes span) bounds {
	switch {
	case successes.has(faces.lo) && successes.has(faces.hi):
		return exactly(1)
	case successes.touches(faces):
		return bounds{0, 1, 1}
	default:
		return bounds{}
	}
}

// without trims from either end of s what lies in t.
func (s span) without(t span) span {
	if t.has(s.lo) {
		s.lo = t.hi + 1
	} else if t.has(s.hi) {
		s.hi = t.lo - 1
	}
	return s
}
