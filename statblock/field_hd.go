package statblock

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

const (
	mostHitDice = 100
	hitDieSides = 8
)

var halfHitDie = roll{count: 1, sides: 4, isDice: true}

var plainHD = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer("*", "", "0.5", "1/2", " to ", "--") })

// printedHD is Hit Dice as a book prints them.
type printedHD struct {
	sheet.HitDice
	hp      dice.Expr // if given in place of them
	several bool      // a range or a list, of which this is the first
}

func parseHD(text string) (hd printedHD, ok bool) {
	text = plainHD().Replace(text)
	start := strings.IndexAny(text, "0123456789")
	if start < 0 {
		return hd, false
	}
	if lower(at(text, start-1)) == 'd' && !isLetter(at(text, start-2)) {
		start--
	}
	text = text[start:]
	if roll, rest, found := rollAt(text); found && (roll.isDice || saysHitPoints(rest)) {
		return hitPointsForHD(roll, rest)
	}
	whole, rest, _ := number(text)
	if under, ok := after(rest, "/"); ok && whole == 1 {
		if n, more, _ := number(under); n >= 2 && n <= hitDieSides && !strings.HasPrefix(strings.TrimSpace(more), "/") {
			whole, rest = 0, more
		}
	}
	if hd.Whole = whole; saysHitPoints(rest) {
		return hitPointsForHD(roll{plus: whole}, rest)
	}
	hd.Modifier, rest = hdModifier(whole, rest)
	hd.several = strings.ContainsAny(outsideBrackets(rest), "0123456789")
	return hd, whole <= mostHitDice && hd.Modifier <= mostHitDice
}

// hdModifier tells the -1 of 1-1 from the -8 of 6-8, which is a range.
func hdModifier(whole int, text string) (modifier int, rest string) {
	if digits, ok := after(text, "+"); ok {
		if n, rest, ok := number(digits); ok && lower(at(rest, 0)) != 'd' {
			return n, rest
		}
	}
	if digits, ok := after(text, "-"); ok {
		if n, rest, ok := number(digits); ok && n <= whole {
			return -n, rest
		}
	}
	return 0, text
}

func saysHitPoints(text string) bool {
	_, found := after(text, "hp", "h.p", "hit p", "point", "pt")
	return found
}

// hitPointsForHD reads a formula such as 6d8+1, or the few hit points of something under one Hit Die.
func hitPointsForHD(r roll, rest string) (hd printedHD, ok bool) {
	const leastWholeDie = 6
	if _, halved := after(rest, "/"); halved || r == halfHitDie {
		return hd, true
	}
	if r.sides >= leastWholeDie && (r.count > 1 || !saysHitPoints(rest)) {
		hd.HitDice = sheet.HitDice{Whole: r.count, Modifier: r.plus}
		if r.sides == hitDieSides {
			return hd, r.count <= mostHitDice && max(r.plus, -r.plus) <= mostHitDice
		}
	}
	if hd.hp, ok = r.expr(); ok && r.sides == 0 && r.plus > hitDieSides {
		hd.Whole = hitDiceWorth(r.plus)
	}
	return hd, ok && hd.Whole <= mostHitDice && max(hd.Modifier, -hd.Modifier) <= mostHitDice
}

// hitDiceWorth returns the Hit Dice whose average comes nearest to some hit points.
func hitDiceWorth(hp int) int { return min((4*hp+hitDieSides+1)/(2*hitDieSides+2), mostHitDice) }

func (r *reading) readHitDice() {
	text := r.fields[keyHD]
	hd, ok := parseHD(text)
	hp, _, _ := firstNumber(r.fields[keyHP])
	switch {
	case !ok && hp > 0:
		hd = printedHD{HitDice: sheet.HitDice{Whole: hitDiceWorth(hp)}}
		r.guess("hd", hd.String(), fmt.Sprintf("from its %d hit points", hp))
	case !ok:
		hd = printedHD{HitDice: sheet.HitDice{Whole: 1}}
		r.fallBack("hd", "Hit Dice", text, hd.String())
	case hd.several:
		r.guess("hd", hd.String(), "the first of "+input.Quote(text))
	}
	r.m.HD, r.m.HP, r.severalSizes = &hd.HitDice, hd.hp, hd.several
	if r.m.HP.IsZero() && !hd.several {
		r.readHitPoints(!ok)
	}
}

// readHitPoints keeps stated hit points, unless they are just the average, which each copy is better off rolling.
func (r *reading) readHitPoints(always bool) {
	text := r.fields[keyHP]
	if _, bracket, found := strings.Cut(r.fields[keyHD], "("); found && text == "" {
		if _, rest, ok := rollAt(bracket); ok && saysHitPoints(rest) && !strings.Contains(rest, "per") {
			text = bracket
		}
	}
	stated, rest, ok := rollAt(text)
	if !ok || strings.ContainsAny(rest, "0123456789") {
		return
	}
	average := cmp.Or(r.m.HD.Whole*(hitDieSides+1)/2, 2) + r.m.HD.Modifier
	usual := stated.sides == 0 && (stated.plus == average || stated.plus == average+1) || stated == halfHitDie
	if hp, ok := stated.expr(); ok && (always || !usual) {
		r.m.HP = hp
	}
}

func (r *reading) readBonus() {
	if bonus, ok := r.statedBonus(); ok && max(bonus, -bonus) <= mostBonus {
		r.m.Attack = bonus
		return
	}
	r.m.Attack = bonusByHitDice(*r.m.HD)
	if is, _ := r.basicFantasy(r.bareAscending); is {
		r.m.Attack = max(r.m.Attack, min(r.m.HD.Whole, hitDieSides))
	}
	r.guess("attack", strconv.Itoa(r.m.Attack), "from its Hit Dice")
}

func (r *reading) statedBonus() (int, bool) {
	if thac0, rest, ok := firstNumber(r.fields[keyTHAC0]); ok {
		if _, bracket, found := strings.Cut(rest, "["); found {
			bonus, _, ok := firstNumber(bracket)
			return bonus, ok
		}
		return acSum - thac0, true
	}
	if bonus, _, ok := firstNumber(r.fields[keyBonus]); ok {
		return bonus, true
	}
	// Basic Fantasy prints it in brackets after the Hit Dice: 10* (+9), or 30 (AB +15).
	before, bracket, _ := strings.Cut(r.fields[keyHD], "(")
	bracket, _ = after(bracket, "AB")
	if digits, ok := after(bracket, "+"); ok && (!r.severalSizes || !parsesAsSeveral(before)) {
		bonus, rest, ok := number(digits)
		return bonus, ok && strings.HasPrefix(rest, ")")
	}
	return 0, false
}

func parsesAsSeveral(text string) bool {
	hd, _ := parseHD(text)
	return hd.several
}

// bonusByHitDice follows the old attack tables: a point a die at first, then a point for every two.
func bonusByHitDice(hd sheet.HitDice) int {
	const steepUntil, most = 7, 14
	steps := max(0, hd.Whole-1)
	if hd.Modifier > 0 {
		steps = hd.Whole
	}
	if steps <= steepUntil {
		return steps
	}
	return min(steepUntil+(steps-steepUntil)/2, most)
}
