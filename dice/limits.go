package dice

import "math"

// What Parse accepts.
const (
	maxLength    = 4000
	maxSides     = 1_000_000
	maxDice      = 100_000
	maxTotal     = min(1_000_000_000_000_000, math.MaxInt/2) // exact as a float64, and so in JSON
	maxTotalText = "10^15"

	// longRun is how many times its average length a run of explosions is assumed to stay under. The chance that it does not is e^-200.
	longRun = 200
)

func (p *parser) limited(b bounds) bounds {
	if b.reach > maxTotal {
		p.fail("the total may be too large: the limit is %s", maxTotalText)
	}
	return b
}

func (p *parser) checkPool(count, sides bounds) {
	switch {
	case count.lo < 0:
		p.fail("the number of dice must not go below 0: to subtract dice, write -3d6")
	case sides.lo < 1:
		p.fail("a die needs at least 1 side")
	case sides.hi > maxSides:
		p.fail("too many sides: the limit is %d", maxSides)
	}
}

// poolBounds follows the number of dice and the faces they may show through the modifiers.
func (p *parser) poolBounds(n *node, count, sides bounds) bounds {
	usual := min(count.hi, count.reach) // dice in the pool, with average luck
	thrown := usual
	all := span{1, int(sides.hi)}
	faces := all
	each := bounds{1, sides.hi, sides.hi}
	for _, m := range n.modifiers() {
		if m.action.selects() {
			count.lo, count.hi = m.leaves(count.lo), m.leaves(count.hi)
			continue
		}
		acts := span{m.faces(int(sides.lo)).lo, m.faces(all.hi).hi}
		if m.action == countSuccesses {
			each = successBounds(faces, acts)
			break
		}
		run := p.runLength(m, sides.span())
		thrown += usual * (run - 1)
		if !acts.touches(faces) || count.hi == 0 || p.err != nil {
			continue
		}
		if faces = all; m.action == rerollUntil {
			faces = all.without(acts)
		} else if m.action == explode {
			usual *= run
			count.hi, count.reach = math.Inf(1), (count.reach+longRun)*run*2
		}
		each.lo, each.hi = float64(faces.lo), float64(faces.hi)
	}
	p.throw(thrown)
	return p.limited(count.times(each))
}

func (p *parser) throw(dice float64) {
	if p.thrown += dice; p.thrown > maxDice {
		p.fail("too many dice: the limit is %d in one roll, counting rerolls and explosions", maxDice)
	}
}

// leaves returns how many of count dice are left by a keep or drop.
func (m modifier) leaves(count float64) float64 {
	if m.action == keepHighest || m.action == keepLowest {
		return min(count, float64(m.n))
	}
	return max(0, count-float64(m.n))
}

// runLength returns how often on average a die is thrown under a reroll or explosion, for the worst number of sides.
func (p *parser) runLength(m modifier, sides span) float64 {
	var again float64
	for _, s := range [...]int{sides.lo, max(sides.lo, min(sides.hi, m.faces(sides.lo).hi))} {
		again = max(again, float64(span{1, s}.shared(m.faces(s)))/float64(s))
	}
	switch {
	case m.action == rerollOnce:
		return 1 + again
	case again == 1 && m.action == explode:
		p.fail("every face explodes, so it would never end: leave a face that does not")
	case again == 1:
		p.fail("every face is rerolled, so it would never end: leave a face that is not, or reroll once with ro")
	}
	return 1 / (1 - again)
}

// quotient refuses a divisor that can be zero, however unlikely that is.
func (p *parser) quotient(a, b bounds, divisor *node) bounds {
	if b.lo > 0 || b.hi < 0 || p.err != nil {
		return a.over(b)
	}
	// Zero lies within the bounds, but the divisor may step over it, as 2*1d2-3 does.
	values, known := possibleValues(divisor, &p.effort)
	quotient := bounds{math.Inf(1), math.Inf(-1), a.reach}
	for _, value := range values {
		q := a.over(exactly(value))
		quotient.lo, quotient.hi = min(quotient.lo, q.lo), max(quotient.hi, q.hi)
		known = known && value != 0
	}
	if !known {
		p.fail("it may divide by zero: replace %s with something that is never 0", divisor)
		return bounds{}
	}
	return quotient
}
