package dice

import "slices"

// solve returns the table of n, or false if that is past the limits.
func (s *solver[W]) solve(n *node) (t table[W], ok bool) {
	defer func() {
		if fault := recover(); fault != nil && fault != (tooLarge{}) {
			panic(fault)
		}
	}()
	return s.table(n), true
}

func (s *solver[W]) table(n *node) table[W] {
	switch n.kind {
	case number:
		return s.point(n.value)
	case pool:
		return s.pool(n)
	case group:
		return s.group(n)
	case brackets:
		return s.table(n.left)
	case negate:
		return s.negated(s.table(n.left))
	case add:
		return s.sum(s.table(n.left), s.table(n.right))
	case subtract:
		return s.sum(s.table(n.left), s.negated(s.table(n.right)))
	default:
		return s.paired(s.table(n.left), s.table(n.right), n.kind.apply)
	}
}

func (s *solver[W]) negated(t table[W]) table[W] {
	t = s.mapped(t, itself) // a copy
	slices.Reverse(t.values)
	slices.Reverse(t.weights)
	for i := range t.values {
		t.values[i] *= -1
	}
	return t
}

func (s *solver[W]) tableOr(n *node, value int) table[W] {
	if n == nil {
		return s.point(value)
	}
	return s.table(n)
}

func (s *solver[W]) pool(n *node) table[W] {
	counts := s.tableOr(n.left, n.value)
	return s.mix(s.tableOr(n.right, int(n.sides)), func(sides int) table[W] {
		p := poolSolver[W]{s, sides, s.fairDie(sides)}
		if slices.ContainsFunc(n.modifiers(), selects) {
			return s.mix(counts, func(count int) table[W] { return p.selected(count, n.modifiers()) })
		}
		// Dice that are never ranked do not depend on each other, and each count builds on the last.
		one := p.each(p.fair, n.modifiers(), s.scores())
		all, thrown := s.point(0), 0
		return s.mix(counts, func(count int) table[W] {
			if count > thrown {
				all, thrown = s.addScores(all, s.repeated(one, count-thrown, s.addScores)), count
			}
			return all
		})
	})
}

func selects(m modifier) bool { return m.action.selects() }

// addScores is sum for what the dice of one pool are worth. These can only run on upwards, so that end is kept short.
func (s *solver[W]) addScores(a, b table[W]) table[W] {
	t := s.sum(a, b)
	if t.cutOff > 0 {
		return s.trimmed(t, true, s.negligible)
	}
	return t
}

func (s *solver[W]) group(n *node) table[W] {
	count := len(n.more.members)
	kept, rest := ranksKept(n.modifiers(), count)
	score := itself
	if len(rest) > 0 {
		score = oneIf(rest[0].faces(0))
	}
	// Members that can no longer be kept are forgotten as the others come in.
	forget := modifier{action: keepLowest, n: kept.hi + 1}
	if count-kept.lo < forget.n {
		forget = modifier{action: keepHighest, n: count - kept.lo}
		kept = span{0, kept.hi - kept.lo}
	}
	switch {
	case kept.hi < kept.lo:
		return s.point(0)
	case kept.hi-kept.lo+1 == count:
		return s.fold(n.more.members, tally[W]{score, s.sum})
	case forget.n == 1 && forget.action == keepHighest:
		return s.mapped(s.fold(n.more.members, s.best(func(x, y int) int { return max(x, y) })), score)
	case forget.n == 1:
		return s.mapped(s.fold(n.more.members, s.best(func(x, y int) int { return min(x, y) })), score)
	}
	return s.mapped(s.fold(n.more.members, s.wholeHands(forget)), func(id int) (total int) {
		for _, value := range s.hands.faces[id][kept.lo : kept.hi+1] {
			total += score(value)
		}
		return total
	})
}

func (s *solver[W]) best(pick func(x, y int) int) tally[W] {
	return tally[W]{itself, func(a, b table[W]) table[W] { return s.paired(a, b, pick) }}
}

func (s *solver[W]) fold(members []*node, by tally[W]) table[W] {
	all := s.mapped(s.table(members[0]), by.of)
	for _, member := range members[1:] {
		all = by.join(all, s.mapped(s.table(member), by.of))
	}
	return all
}

// possibleValues lists what n can come to, if that is quick and has an end.
func possibleValues(n *node, spent *effort) ([]int, bool) {
	s := solver[float64]{arithmetic: floats{}, effortLeft: parseEffort - *spent, negligible: negligible}
	t, ok := s.solve(n)
	*spent = parseEffort - s.effortLeft
	return t.values, ok && t.cutOff == 0
}
