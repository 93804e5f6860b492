package lab

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
)

// search is one run of the balancer.
type search struct {
	Dial
	Target
	options Options
	rough   map[int]*odds.Result
	fine    map[int]*odds.Result
}

// roughFights are enough to tell which side of the target a value is on, unless it is close.
const roughFights = 2000

// miss returns how far over the target a value's chance is. The odds are rough unless fine is set.
func (s *search) miss(ctx context.Context, i int, fine bool) (float64, error) {
	known, options := s.fine, s.options
	if !fine {
		known = s.rough
		options.Method, options.Fights, options.Effort, options.Progress = odds.Simulate, roughFights, Brisk/20, nil
	}
	if known[i] == nil {
		f, err := s.Fight(i)
		if err != nil {
			return 0, err
		}
		if known[i], err = Odds(ctx, f, options); err != nil {
			return 0, err
		}
	}
	miss := s.Measure.Of(known[i]) - s.Chance
	if math.IsNaN(miss) {
		return 0, input.Errorf("there is no %s at %s=%s", s.Measure.Key, s.Name, s.Values[i])
	}
	return miss, nil
}

// cross walks from one value towards an end in ever longer strides, since fights near it cost least.
// It returns the last value before the chance crosses the target, or the end if it never does.
func (s *search) cross(ctx context.Context, from, end int, fine bool) (int, error) {
	start, err := s.miss(ctx, from, fine)
	beyond, crossed := end, false
	for stride := 1; err == nil && from != end && (!crossed || abs(beyond-from) > 1); stride *= 2 {
		next := (from + beyond) / 2
		if !crossed {
			next = from + cmp.Compare(end, from)*min(stride, abs(end-from))
		}
		var miss float64
		if miss, err = s.miss(ctx, next, fine); (miss < 0) == (start < 0) {
			from = next
		} else {
			beyond, crossed = next, true
		}
	}
	return from, err
}

func abs(n int) int { return max(n, -n) }

// settle takes the rough answer to the nearest value by full odds, and works out its neighbours.
func (s *search) settle(ctx context.Context, near int) (int, error) {
	last := len(s.Values) - 1
	first, err := s.miss(ctx, 0, false)
	if err != nil {
		return 0, err
	}
	here, err := s.miss(ctx, near, true)
	if err != nil {
		return 0, err
	}
	end := last
	if (here < 0) != (first < 0) { // the rough odds went too far
		end = 0
	}
	if _, err = s.cross(ctx, near, end, true); err != nil {
		return 0, err
	}
	if !s.reached() { // all that matters is which end is nearer
		if _, err := s.miss(ctx, 0, true); err != nil {
			return 0, err
		}
	}
	near = slices.MinFunc(slices.Sorted(maps.Keys(s.fine)), func(a, b int) int { return cmp.Compare(s.distance(a), s.distance(b)) })
	for i := max(near-1, 0); i <= min(near+1, last) && (s.reached() || near == 0) && err == nil; i++ {
		_, err = s.miss(ctx, i, true)
	}
	return near, err
}

func (s *search) distance(i int) float64 { return math.Abs(s.Measure.Of(s.fine[i]) - s.Chance) }

// reached reports whether the full odds so far lie on both sides of the target, or on it.
func (s *search) reached() bool {
	under, over := false, false
	for _, r := range s.fine {
		p := s.Measure.Of(r)
		under, over = under || p <= s.Chance, over || p >= s.Chance
	}
	return under && over
}

func (s *search) answer(near int) *Answer {
	best := s.fine[near]
	a := &Answer{
		Rules: best.Rules, Vary: s.Name, Measure: s.Measure.Key, Target: s.Chance,
		Value: s.Values[near], Chance: s.Measure.Of(best), Margin: s.Measure.Margin(best),
	}
	a.Reached = s.reached() || s.distance(near) <= a.Margin
	for _, i := range slices.Sorted(maps.Keys(s.fine)) {
		r := s.fine[i]
		if abs(i-near) > 1 && a.Reached {
			continue
		}
		a.Results = append(a.Results, Point{Variant: r.Rules, Value: s.Values[i], Result: r})
		if a.Reached && i != near && s.distance(i)-s.distance(near) < a.Margin+s.Measure.Margin(r) {
			a.Rival = s.Values[i]
		}
	}
	return a
}
