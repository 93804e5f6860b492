package dice

import (
	"maps"
	"slices"
)

// table is a distribution in the making. Tables share their slices, and never change them.
type table[W comparable] struct {
	values  []int // ascending
	weights []W   // of each value, out of total
	total   W
	cutOff  float64 // the probability of the rolls that were left out
}

// effort is roughly nanoseconds, but counted rather than timed, so that what is refused is refused everywhere.
type effort float64

const (
	maxOutcomes = 1_000_000
	maxHeld     = 12_000_000 // words of weights that wait to be mixed

	oddsEffort  effort = 2.5e9
	parseEffort effort = 2e7 // for all the divisors of an expression

	tableEffort effort = 400 // of making a table, a value in it, and an entry in a map
	valueEffort effort = 12
	entryEffort effort = 80
)

// solver works out tables. When that takes too much it panics with tooLarge, which solve turns into a refusal.
type solver[W comparable] struct {
	arithmetic[W]
	effortLeft effort
	negligible float64 // where explosions are cut off
	hands      hands
}

type tooLarge struct{}

func (s *solver[W]) spend(e effort) {
	s.effortLeft -= e
	require(s.effortLeft >= 0)
}

// foresee gives up now if so many more steps will not fit, each taking what has been spent since effortLeft was before.
func (s *solver[W]) foresee(before effort, steps int) {
	require((before-s.effortLeft)*effort(steps) <= s.effortLeft)
}

func require(withinLimits bool) {
	if !withinLimits {
		panic(tooLarge{})
	}
}

// newTable takes over weights.
func (s *solver[W]) newTable(values []int, weights []W, total W, cutOff float64) table[W] {
	require(len(values) <= maxOutcomes)
	s.spend(tableEffort + s.Cost(total, total) + effort(len(values)*s.Words(total))*valueEffort)
	return table[W]{values, weights, s.Reduce(weights, total), cutOff}
}

func (s *solver[W]) point(value int) table[W] {
	return s.newTable([]int{value}, []W{s.One()}, s.One(), 0)
}

// coin is 1 or 0, with these weights.
func (s *solver[W]) coin(yes, no W) table[W] {
	return s.newTable([]int{0, 1}, []W{no, yes}, s.Add(yes, no), 0)
}

func (s *solver[W]) fairDie(sides int) table[W] {
	faces := make([]int, sides)
	for i := range faces {
		faces[i] = i + 1
	}
	return s.given(faces, slices.Repeat([]W{s.One()}, sides))
}

// given makes a table of some outcomes, knowing that one of them happened.
func (s *solver[W]) given(values []int, weights []W) table[W] {
	total := weights[0]
	for _, w := range weights[1:] {
		total = s.Add(total, w)
	}
	return s.newTable(values, weights, total, 0)
}

// where is t given that its value passes the test, which some value must.
func (s *solver[W]) where(t table[W], test func(int) bool) table[W] {
	var values []int
	var weights []W
	for i, value := range t.values {
		if test(value) {
			values, weights = append(values, value), append(weights, t.weights[i])
		}
	}
	return s.given(values, weights)
}

// mapped is the table of f(x).
func (s *solver[W]) mapped(t table[W], f func(int) int) table[W] {
	values := make([]int, len(t.values))
	for i, value := range t.values {
		values[i] = f(value)
	}
	if !slices.IsSorted(values) {
		s.spend(effort(len(values)) * entryEffort)
		sums := map[int]W{}
		for i, value := range values {
			s.gather(sums, value, t.weights[i])
		}
		return s.gathered(sums, t.total, t.cutOff)
	}
	weights := make([]W, 0, len(values))
	for i, w := range t.weights {
		if i > 0 && values[i] == values[i-1] {
			weights[len(weights)-1] = s.Add(weights[len(weights)-1], w)
		} else {
			weights = append(weights, w)
		}
	}
	return s.newTable(slices.Compact(values), weights, t.total, t.cutOff)
}

// paired is the table of f(x, y), for independent x and y.
func (s *solver[W]) paired(a, b table[W], f func(x, y int) int) table[W] {
	s.spend(effort(len(a.values)) * effort(len(b.values)) * (entryEffort + 2*s.Cost(a.total, b.total)))
	sums := map[int]W{}
	for i, x := range a.values {
		for j, y := range b.values {
			s.gather(sums, f(x, y), s.Mul(a.weights[i], b.weights[j]))
		}
	}
	return s.gathered(sums, s.Mul(a.total, b.total), either(a.cutOff, b.cutOff))
}

func either(p, q float64) float64 { return p + float64(q*(1-p)) }

func (s *solver[W]) gather(sums map[int]W, value int, weight W) {
	if before, seen := sums[value]; seen {
		weight = s.Add(before, weight)
	}
	sums[value] = weight
	require(len(sums) <= maxOutcomes)
}

func (s *solver[W]) gathered(sums map[int]W, total W, cutOff float64) table[W] {
	s.spend(effort(len(sums)) * 4 * entryEffort)
	values := slices.Sorted(maps.Keys(sums))
	weights := make([]W, len(values))
	for i, value := range values {
		weights[i] = sums[value]
	}
	return s.newTable(values, weights, total, cutOff)
}

// trimmed moves the highest values of t, or the lowest, into its cut-off, as long as they come to less than limit.
func (s *solver[W]) trimmed(t table[W], highest bool, limit float64) table[W] {
	for len(t.values) > 1 {
		edge, from, to := 0, 1, len(t.values)
		if highest {
			edge, from, to = to-1, 0, to-1
		}
		p := s.Probability(t.weights[edge], t.total)
		if limit -= p; limit < 0 {
			break
		}
		t = table[W]{t.values[from:to], t.weights[from:to], t.total, t.cutOff + p}
	}
	return t
}
