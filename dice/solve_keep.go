package dice

import "slices"

// selected is the total of count dice under modifiers of which at least one keeps or drops.
func (p poolSolver[W]) selected(count int, modifiers []modifier) table[W] {
	if count == 0 {
		return p.point(0)
	}
	first := slices.IndexFunc(modifiers, selects)
	before, from := modifiers[:first], modifiers[first:]
	kept, after := ranksKept(from, count)
	switch {
	case slices.ContainsFunc(after, selects):
		return p.handByHand(count, modifiers)
	case !slices.ContainsFunc(before, func(m modifier) bool { return m.action == explode }):
		return p.ranked(p.each(p.fair, before, p.scores()), count, kept, after)
	case len(before) == 1 && before[0].faces(p.sides).has(p.sides):
		return p.explodedThenRanked(count, before[0].faces(p.sides), from)
	default:
		return p.handByHand(count, modifiers)
	}
}

// ranked is the total of the kept ranks of count like dice, each of which then goes through the later modifiers.
//
// It deals out the dice a face at a time, from the end that is nearer the kept ranks. Once those are filled the other
// dice do not matter, so the work grows with the number kept, and hardly with the number thrown.
func (p poolSolver[W]) ranked(faces table[W], count int, kept span, later []modifier) table[W] {
	if kept.hi < kept.lo {
		return p.point(0)
	}
	farthestFirst := slices.Backward(faces.values)
	if count-1-kept.lo <= kept.hi {
		farthestFirst, kept = slices.All(faces.values), span{count - 1 - kept.hi, count - 1 - kept.lo}
	}
	depth := kept.hi + 1
	// rest[i] is the total still to come when i dice are dealt, and the others show a face that is farther.
	rest := slices.Repeat([]table[W]{p.point(0)}, depth+1)
	var farther W
	seen := 0
	for f, face := range farthestFirst {
		before := p.effortLeft
		worth := p.multiples(p.each(p.point(face), later, p.scores()))
		showsFace := p.point(1)
		if seen++; seen == 1 {
			farther = faces.weights[f]
		} else {
			showsFace, farther = p.coin(faces.weights[f], farther), p.Add(farther, faces.weights[f])
		}
		states := depth
		if seen == len(faces.values) {
			states = 1
		}
		next := slices.Clone(rest)
		showing := p.repeated(showsFace, count-states+1, p.sumUpTo(depth))
		for dealt := states - 1; dealt >= 0; dealt-- {
			next[dealt] = p.mixShifted(showing, func(n int) (table[W], int) {
				return worth(rest[min(dealt+n, depth)], kept.shared(span{dealt, dealt + n - 1}))
			})
			showing = p.sumUpTo(depth)(showing, showsFace)
		}
		rest = next
		p.foresee(before, len(faces.values)-seen-1)
	}
	return rest[0]
}

// multiples returns a function that adds n dice worth one each to a table, as a table and a shift.
func (s *solver[W]) multiples(one table[W]) func(t table[W], n int) (table[W], int) {
	if len(one.values) == 1 && one.cutOff == 0 {
		return func(t table[W], n int) (table[W], int) { return t, n * one.values[0] }
	}
	several := []table[W]{s.point(0)}
	return func(t table[W], n int) (table[W], int) {
		for len(several) <= n {
			several = append(several, s.addScores(several[len(several)-1], one))
		}
		return s.addScores(t, several[n]), 0
	}
}

// sumUpTo adds counts of which all from limit up are alike.
func (s *solver[W]) sumUpTo(limit int) func(a, b table[W]) table[W] {
	return func(a, b table[W]) table[W] {
		return s.mapped(s.sum(a, b), func(n int) int { return min(n, limit) })
	}
}

// explodedThenRanked is for dice that explode on their highest faces. The pool then holds count dice that did not
// explode, and above them some number that did; each lot can be ranked alone.
func (p poolSolver[W]) explodedThenRanked(count int, acts span, modifiers []modifier) table[W] {
	low, high := p.side(p.fair, acts, false), p.side(p.fair, acts, true)
	lowTotals := map[span]table[W]{}
	return p.mix(p.explosions(count, acts, modifiers), func(exploded int) table[W] {
		kept, later := ranksKept(modifiers, count+exploded)
		keptLow := span{min(kept.lo, count), min(kept.hi, count-1)}
		if _, known := lowTotals[keptLow]; !known {
			lowTotals[keptLow] = p.ranked(low, count, keptLow, later)
		}
		return p.sum(lowTotals[keptLow], p.ranked(high, exploded, span{max(kept.lo-count, 0), kept.hi - count}, later))
	})
}

// explosions is how many dice explode. If one face explodes and only so many dice are kept, then enough explosions are
// as good as any more, and nothing needs to be cut off.
func (p poolSolver[W]) explosions(count int, acts span, modifiers []modifier) table[W] {
	enough, keeps := 0, false
	for _, m := range modifiers {
		if m.action.selects() {
			enough += min(m.n, maxDice)
			keeps = keeps || m.action == keepHighest || m.action == keepLowest
		}
	}
	none, one := p.point(0), p.point(1)
	if !keeps || acts.has(p.sides-1) || enough > longRun {
		return p.repeated(p.chain(acts, one, none, p.scores()), count, p.addScores)
	}
	explodes, run := p.mapped(p.fair, oneIf(acts)), none
	for range enough {
		run = p.oneMore(explodes, none, p.sum(one, run))
	}
	return p.repeated(run, count, p.sumUpTo(enough))
}
