package dice

import "math"

// part is a table that has been moved along by shift and multiplied by scale.
type part[W comparable] struct {
	values  []int
	weights []W
	shift   int
	scale   W
}

// sum is the table of x + y.
func (s *solver[W]) sum(a, b table[W]) table[W] {
	if len(a.values) > len(b.values) {
		a, b = b, a
	}
	parts := make([]part[W], len(a.values))
	for i, value := range a.values {
		parts[i] = part[W]{b.values, b.weights, value, a.weights[i]}
	}
	return s.blend(parts, s.Cost(a.total, b.total), s.Mul(a.total, b.total), either(a.cutOff, b.cutOff))
}

// repeated joins n independent copies of t, where n is at least 1.
func (s *solver[W]) repeated(t table[W], n int, join func(a, b table[W]) table[W]) table[W] {
	if n > 1 && (s.Squares() || len(t.values) == 1) {
		half := s.repeated(t, n/2, join)
		if n%2 == 0 {
			return join(half, half)
		}
		return join(join(half, half), t)
	}
	all := t
	for left := n - 1; left > 0; left-- {
		before := s.effortLeft
		all = join(all, t)
		s.foresee(before, left-1)
	}
	return all
}

// mix rolls first, and then rolls the table that next gives for that value. It calls next in ascending order.
func (s *solver[W]) mix(first table[W], next func(int) table[W]) table[W] {
	return s.mixShifted(first, func(value int) (table[W], int) { return next(value), 0 })
}

// mixShifted is mix where next also gives a number to add, which saves making a table for it.
func (s *solver[W]) mixShifted(first table[W], next func(int) (table[W], int)) table[W] {
	parts := make([]part[W], len(first.values))
	var total W
	cutOff, held := first.cutOff, 0
	for i, value := range first.values {
		t, shift := next(value)
		parts[i] = part[W]{t.values, t.weights, shift, t.total}
		if i == 0 {
			total = t.total
		}
		s.spend(8 * s.Cost(total, t.total))
		total = s.Common(total, t.total)
		if t.cutOff > 0 {
			cutOff += float64(t.cutOff * s.Probability(first.weights[i], first.total))
		}
		held += len(t.values) * s.Words(t.total)
		require(held <= maxHeld)
	}
	for i, p := range parts {
		parts[i].scale = s.Mul(first.weights[i], s.Quo(total, p.scale))
	}
	return s.blend(parts, s.Cost(first.total, total), s.Mul(first.total, total), cutOff)
}

// blend adds up parts: in an array if their values lie close together, and otherwise in a map.
func (s *solver[W]) blend(parts []part[W], each effort, total W, cutOff float64) table[W] {
	lo, hi, terms := math.MaxInt, math.MinInt, effort(0)
	for _, p := range parts {
		if n := len(p.values); n > 0 {
			lo, hi, terms = min(lo, p.values[0]+p.shift), max(hi, p.values[n-1]+p.shift), terms+effort(n)
		}
	}
	s.spend(terms*each + effort(len(parts))*entryEffort)
	if width := effort(hi - lo); width > min(16*terms, 4*maxOutcomes) {
		s.spend(terms * entryEffort)
		sums := map[int]W{}
		for _, p := range parts {
			for i, value := range p.values {
				s.gather(sums, value+p.shift, s.Mul(p.weights[i], p.scale))
			}
		}
		return s.gathered(sums, total, cutOff)
	}
	sums := make([]W, hi-lo+1)
	for _, p := range parts {
		for from := 0; from < len(p.values); {
			to := from + unbroken(p.values[from:])
			s.AddScaled(sums[p.values[from]+p.shift-lo:], p.weights[from:to], p.scale)
			s.effortLeft -= valueEffort
			from = to
		}
		s.spend(0)
	}
	var impossible W
	values, weights := make([]int, 0, min(len(sums), int(terms))), sums[:0]
	for i, w := range sums {
		if w != impossible {
			values, weights = append(values, lo+i), append(weights, w)
		}
	}
	return s.newTable(values, weights, total, cutOff)
}

// unbroken returns how many of the ascending values follow on from the first without a gap.
func unbroken(values []int) int {
	if last := len(values) - 1; values[last]-values[0] == last {
		return len(values)
	}
	n := 1
	for values[n]-values[0] == n {
		n++
	}
	return n
}
