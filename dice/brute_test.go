package dice_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scarbook/scarbook/dice"
)

// odometer is a Source that gives every run of faces in turn, abandoning a roll once it is less likely than floor.
type odometer struct {
	faces, sides []int
	asked        int
	p, floor     float64
}

func (o *odometer) Face(sides int) int {
	if o.asked == len(o.faces) {
		if o.p < o.floor {
			panic(o)
		}
		o.faces, o.sides = append(o.faces, 1), append(o.sides, sides)
	}
	o.p /= float64(sides)
	o.asked++
	return o.faces[o.asked-1]
}

func (o *odometer) roll(e dice.Expr) (total int, finished bool) {
	defer func() {
		if fault := recover(); fault != nil && fault != o {
			panic(fault)
		}
	}()
	o.asked, o.p = 0, 1
	return e.Total(o), true
}

func (o *odometer) turn() bool {
	for last, face := range slices.Backward(o.faces) {
		if face < o.sides[last] {
			o.faces[last]++
			o.faces, o.sides = o.faces[:last+1], o.sides[:last+1]
			return true
		}
	}
	return false
}

// bruteForce finds the odds from the roller alone. The truth for each value lies between p and p + abandoned.
func bruteForce(e dice.Expr, floor float64) (p map[int]float64, abandoned float64) {
	p = map[int]float64{}
	for o, more := (&odometer{floor: floor}), true; more; more = o.turn() {
		if total, finished := o.roll(e); finished {
			p[total] += o.p
		} else {
			abandoned += o.p
		}
	}
	return p, abandoned
}

func checkAgainstRoller(t rapid.TB, e dice.Expr, odds *dice.Distribution, floor float64) {
	const noise = 1e-11
	want, abandoned := bruteForce(e, floor)
	top, _ := e.Max()
	sum := odds.CutOff
	for i, o := range odds.Outcomes {
		if o.P < want[o.Value]-noise || o.P > want[o.Value]+abandoned+noise || abandoned == 0 && want[o.Value] == 0 {
			t.Fatalf("%v: P(%d) = %v, but the roller gives %v to %v", e, o.Value, o.P, want[o.Value], want[o.Value]+abandoned)
		}
		if o.Value < e.Min() || o.Value > top || i > 0 && o.Value <= odds.Outcomes[i-1].Value {
			t.Fatalf("%v: %d is out of order, or outside %d to %d", e, o.Value, e.Min(), top)
		}
		delete(want, o.Value)
		sum += o.P
	}
	if len(want) > 0 || math.Abs(sum-1) > 1e-13 || odds.CutOff >= 1e-12 {
		t.Fatalf("%v: missing %v, sum %v, cut off %v", e, want, sum, odds.CutOff)
	}
}

func checkFractions(t rapid.TB, e dice.Expr, odds *dice.Distribution) {
	exact, err := e.Exact()
	if err != nil || len(exact.Fractions) != len(odds.Outcomes) {
		t.Fatalf("%v: fractions %v, %v; want %d", e, exact, err, len(odds.Outcomes))
	}
	for i, o := range odds.Outcomes {
		if p, _ := exact.Fractions[i].Float64(); exact.Outcomes[i].Value != o.Value || math.Abs(p/o.P-1) > 1e-9 {
			t.Fatalf("%v: P(%d) is %v as a fraction and %v as a float", e, o.Value, exact.Fractions[i], o.P)
		}
	}
}

func TestEveryWayOfWorkingOutOddsAgreesWithTheRoller(t *testing.T) {
	for _, text := range []string{
		"3d6", "1d4*1000+1d4*1000", "2d6-1d8", "(1d7-4)/(2*1d2-3)", "(1d3-1)d(1d3+1)", "(1d3)d4kh2", // sums and products
		"2d6ro<=2", "2d6rr3ro1cs>=4", "2d6!", "1d6ro1!ro6", "2d10!>=9cs>=8", "1d6!1", "1d6rr6!", // die by die
		"5d4kh2", "5d4kl2", "5d4dl1dh1", "4d4kh9", "3d4dl5", "3d6ro1kh2", "4d4kh2cs>2", "3d6kh2!", "3d4dl1ro1", // ranked
		"3d6!kh2", "2d6!kl3", "3d6!dl1", "2d8!>=7kh2", "2d6!dh1kh2", "2d6!kh2ro1", // exploded, then ranked
		"2d6ro1!kh2", "2d6!1dl1", "3d4kh2ro1kl1", "3d6kh2!kh2", "2d6!ro6kh2", "3d4dl1dh1ro<3kh1cs3", // hand by hand
		"{1d8,1d6}kl1", "{1d4,2d3,1d6-3,2}dl1dh1", "{1d4,1d6,1d8}kh2cs>=4", "{1d4,1d6}cs>2", "{1d8!,1d6!}kh", "{1d4,1}kh0",
	} {
		t.Run(text, func(t *testing.T) {
			e := dice.MustParse(text)
			checkAgainstRoller(t, e, oddsOf(t, e), 1e-7)
			if oddsOf(t, e).CutOff == 0 {
				checkFractions(t, e, oddsOf(t, e))
			}
		})
	}
}

func drawModifiers(t *rapid.T, spellings ...string) string {
	var text strings.Builder
	for range rapid.IntRange(0, 3).Draw(t, "modifiers") {
		fmt.Fprint(&text, rapid.SampledFrom(spellings).Draw(t, "modifier"), rapid.IntRange(0, 4).Draw(t, "n"))
	}
	return text.String() + rapid.SampledFrom([]string{"", "", "", "cs>=3", "cs1"}).Draw(t, "count")
}

func drawNotation(t *rapid.T, depth int) string {
	part := func() string { return drawNotation(t, depth-1) }
	switch rapid.IntRange(0, min(depth, 1)*4+2).Draw(t, "form") {
	case 2:
		return fmt.Sprint(rapid.IntRange(-2, 5).Draw(t, "number"))
	case 3, 4:
		return "(" + part() + rapid.SampledFrom([]string{"+", "-", "*", "/"}).Draw(t, "operator") + part() + ")"
	case 5:
		return "{" + part() + "," + part() + ",1d3}" + drawModifiers(t, "kh", "kl", "dh", "dl")
	}
	return rapid.SampledFrom([]string{"2", "3", "1", "4", "0", "(1d3-1)"}).Draw(t, "dice") +
		rapid.SampledFrom([]string{"d4", "d3", "d5", "d2", "d(1d2+2)"}).Draw(t, "sides") +
		drawModifiers(t, "kh", "!", "ro", "kl", "dh", "dl", "ro<", "rr", "rr>", "!>=")
}

func TestRandomNotationHasTheOddsOfTheRoller(t *testing.T) {
	notation := rapid.Custom(func(t *rapid.T) string { return drawNotation(t, 1) })
	checked := 0
	for seed := range *randomCases {
		e, err := dice.Parse(notation.Example(seed))
		if err != nil {
			continue
		}
		odds, err := e.Odds()
		if err != nil {
			t.Log(err)
			continue
		}
		checked++
		checkAgainstRoller(t, e, odds, 1e-4)
		if odds.CutOff == 0 {
			checkFractions(t, e, odds)
		}
	}
	if checked < *randomCases/2 {
		t.Errorf("only %d of %d expressions had odds", checked, *randomCases)
	}
}

var randomCases = flag.Int("cases", 300, "how many random expressions to check against brute force")
