package statblock

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/sheet"
)

// roll is dice as the books print them in the middle of other words: 2d6+1, d8, 1d6 × 10, 2-12, or a plain 3.
type roll struct {
	count, sides, plus, times int
	isDice                    bool // written with a d
	best                      bool // keep the highest die
}

// rollAt reads the roll that text starts with.
func rollAt(text string) (r roll, rest string, ok bool) {
	count, rest, counted := number(text)
	if sides, more, found := number(rest[min(1, len(rest)):]); found && lower(at(rest, 0)) == 'd' {
		r = roll{count: count, sides: sides, isDice: true}
		if !counted {
			r.count = 1
		}
		r.plus, more = modifier(more)
		if factor, found := after(more, "×", "x"); found {
			if times, tail, _ := number(factor); times >= 10 { // a small one counts attacks
				r.times, more = times, tail
			}
		}
		return r, more, true
	}
	if most, more, found := number(strings.TrimLeft(rest, "-")); counted && found && most > count {
		return rollBetween(count, most), more, true
	}
	return roll{plus: count}, rest, counted
}

// modifier reads the +1 after some dice, but not the +1d4 or the + 1 level that begins something else.
func modifier(text string) (int, string) {
	for sign, mark := range [...]string{"+", "-"} {
		digits, found := after(text, mark)
		n, rest, ok := number(digits)
		_, other := after(rest, "level", "/r", "per ")
		if found && ok && !other && (lower(at(rest, 0)) != 'd' || !isDigit(at(rest, 1))) {
			return n * (1 - 2*sign), rest
		}
	}
	return 0, text
}

// rollBetween returns the fewest ordinary dice that run from least to most.
func rollBetween(least, most int) roll {
	if least > 0 && most%least == 0 && isOrdinaryDie(most/least) {
		return roll{count: least, sides: most / least}
	}
	for count := 1; count <= least; count++ {
		if spread := most - least; spread%count == 0 && isOrdinaryDie(spread/count+1) {
			return roll{count: count, sides: spread/count + 1, plus: least - count}
		}
	}
	return roll{count: 1, sides: most - least + 1, plus: least - 1}
}

func isOrdinaryDie(sides int) bool {
	return sides == 3 || sides == 20 || sides >= 2 && sides <= 12 && sides%2 == 0
}

func (r roll) most() int {
	if r.best {
		return r.sides
	}
	return (r.count*r.sides + r.plus) * max(1, r.times)
}

// expr returns the roll as dice, if it can come to something and is within the limits of a sheet.
func (r roll) expr() (dice.Expr, bool) {
	const mostDice = 100
	switch {
	case r.count > mostDice || r.times > mostDice || max(r.plus, -r.plus) > mostDice*10 || r.most() < 1 || r.most() > sheet.MaxPoints:
		return dice.Expr{}, false
	case r.count == 0 || r.sides == 0:
		return dice.Number(r.plus), true
	case r.best:
		return dice.Highest(r.count, r.sides), true
	case r.times > 0:
		text := fmt.Sprintf("%dd%d*%d", r.count, r.sides, r.times)
		if r.plus != 0 {
			text = fmt.Sprintf("(%dd%d%+d)*%d", r.count, r.sides, r.plus, r.times)
		}
		e, err := dice.Parse(text)
		return e, err == nil && sheet.CheckPoints(e) == nil
	}
	return dice.Of(r.count, r.sides).Plus(r.plus), true
}
