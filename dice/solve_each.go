package dice

// poolSolver works out the odds of a pool of one kind of die.
type poolSolver[W comparable] struct {
	*solver[W]
	sides int
	fair  table[W]
}

// tally is a way to keep count of dice: as a score, or as the whole hand.
type tally[W comparable] struct {
	of   func(face int) int
	join func(a, b table[W]) table[W]
}

func (s *solver[W]) scores() tally[W] { return tally[W]{itself, s.addScores} }

func itself(n int) int { return n }

func oneIf(faces span) func(int) int {
	return func(face int) int {
		if faces.has(face) {
			return 1
		}
		return 0
	}
}

// each follows one die that shows these faces through modifiers that neither keep nor drop.
func (p poolSolver[W]) each(faces table[W], modifiers []modifier, by tally[W]) table[W] {
	for i, m := range modifiers {
		acts := m.faces(p.sides)
		switch m.action {
		case countSuccesses:
			return p.mapped(faces, oneIf(acts))
		case explode:
			return p.exploded(faces, acts, modifiers[i+1:], by)
		default:
			faces = p.branch(faces, acts, func(showing table[W], rerolled bool) table[W] {
				switch {
				case !rerolled:
					return showing
				case m.action == rerollUntil:
					return p.side(p.fair, acts, false)
				default:
					return p.fair
				}
			})
		}
	}
	return p.mapped(faces, by.of)
}

// side is faces given that the die shows one of acts, or given that it does not.
func (p poolSolver[W]) side(faces table[W], acts span, inside bool) table[W] {
	return p.where(faces, func(face int) bool { return acts.has(face) == inside })
}

// branch goes on separately with the faces inside acts and those outside.
func (p poolSolver[W]) branch(faces table[W], acts span, next func(showing table[W], inside bool) table[W]) table[W] {
	return p.mix(p.mapped(faces, oneIf(acts)), func(inside int) table[W] {
		return next(p.side(faces, acts, inside == 1), inside == 1)
	})
}

func (p poolSolver[W]) exploded(faces table[W], acts span, later []modifier, by tally[W]) table[W] {
	return p.branch(faces, acts, func(showing table[W], explodes bool) table[W] {
		first := p.each(showing, later, by)
		if !explodes {
			return first
		}
		again := p.each(p.side(p.fair, acts, true), later, by)
		last := p.each(p.side(p.fair, acts, false), later, by)
		return by.join(first, p.chain(acts, again, last, by))
	})
}

// chain is a run of dice that each count as again, ended by one that counts as last. Long runs are cut off.
func (p poolSolver[W]) chain(acts span, again, last table[W], by tally[W]) table[W] {
	explodes := p.mapped(p.fair, oneIf(acts))
	longer := p.newTable(nil, nil, p.One(), 1)
	for left := 1.0; ; {
		run := p.oneMore(explodes, last, longer)
		if left *= p.Probability(explodes.weights[1], explodes.total); left < p.negligible {
			return run
		}
		longer = by.join(again, run)
	}
}

func (s *solver[W]) oneMore(explodes, ifNot, ifSo table[W]) table[W] {
	return s.mix(explodes, func(yes int) table[W] { return [...]table[W]{ifNot, ifSo}[yes] })
}
