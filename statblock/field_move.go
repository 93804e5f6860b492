package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/input"
)

const (
	walkingPace   = 120 // feet a turn
	mostMove      = 10_000
	roundsToTurn  = 3  // an encounter rate is a third of the rate a turn
	feetToAnInch  = 10 // the oldest books, and their heirs, give inches on the table
	mostInches    = 48
	leastMorale   = 2
	highestMorale = 12
)

func (r *reading) readMove() {
	text := r.fields[keyMove]
	rate, unit, ok := firstNumber(text)
	rate = max(rate, -rate)
	if !ok && r.has(keyMove) && (text != "" && saysNone(text) || slices.ContainsFunc(words(text), saysRooted)) {
		return
	}
	scale, why := r.moveScale(rate, unit)
	if r.m.Move = rate * scale; !ok || r.m.Move > mostMove {
		r.m.Move = walkingPace
		r.fallBack("move", "movement rate", text, strconv.Itoa(walkingPace))
	} else if why != "" && rate > 0 {
		r.guess("move", strconv.Itoa(r.m.Move), why)
	}
}

// mostlyBasicFantasy reports whether a file of ascending armour classes is from that game, whatever the odd entry leaves out.
func mostlyBasicFantasy(blocks []*block) bool {
	const outOf, most = 10, 9
	count := 0
	for _, b := range blocks {
		if _, sure := b.basicFantasy(true); sure {
			count++
		}
	}
	return count*outOf >= len(blocks)*most
}

func saysRooted(word string) bool {
	return word == "immobile" || word == "stationary" || word == "rooted" || word == "none"
}

// moveScale returns what makes feet a turn of a printed rate, and why if that is a guess.
func (r *reading) moveScale(rate int, unit string) (scale int, why string) {
	pace := cmp.Or(r.pace, r.file.Move)
	basicFantasy, sure := r.basicFantasy(r.bareAscending)
	basicFantasy = basicFantasy || r.file.byRound && !r.has(keyTHAC0)
	_, feet := after(unit, "'", "ft", "feet")
	_, inches := after(unit, `"`)
	switch {
	case pace == PerTurn:
		return 1, ""
	case pace == PerRound || sure:
		return roundsToTurn, ""
	case basicFantasy && !inches:
		return roundsToTurn, fmt.Sprintf("%d' a round, as Basic Fantasy gives it", rate)
	case inches && rate <= mostInches:
		return feetToAnInch, ""
	case !feet && rate < 30:
		return feetToAnInch, fmt.Sprintf("%d read as tens of feet", rate)
	}
	return 1, ""
}

func (r *reading) readMorale() {
	text := r.fields[keyMorale]
	score, _, ok := firstNumber(text)
	switch score = max(score, -score); {
	case !ok && !saysNone(text):
		r.doubt("%s could not be read as morale, so it has none", input.Quote(text))
	case score == 0:
	case score < leastMorale || score > highestMorale:
		r.m.Morale = min(max(score, leastMorale), highestMorale)
		r.guess("morale", strconv.Itoa(r.m.Morale), fmt.Sprintf("%s is off the scale of %d to %d", input.Quote(text), leastMorale, highestMorale))
	default:
		r.m.Morale = score
	}
}
