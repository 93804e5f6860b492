package dice_test

import (
	"sync"
	"testing"

	"github.com/scarbook/scarbook/dice"
)

func TestDiceAreAskedForInOrderAndModifiersApplyAsWritten(t *testing.T) {
	for _, c := range []struct {
		text   string
		faces  realDice
		total  int
		detail string
	}{
		{"2d6!", realDice{6, 2, 6, 1}, 15, "2d6! (6!, 2, 6!, 1)"},
		{"2d6!kh2", realDice{6, 2, 3}, 9, "2d6!kh2 (6!, ~2~, 3)"},
		{"2d6kl1!", realDice{6, 2}, 2, "2d6kl1! (~6~, 2)"},
		{"2d6ro1", realDice{1, 4, 1}, 5, "2d6ro1 (~1~, 4, 1)"},
		{"1d6rr<3", realDice{1, 2, 3}, 3, "1d6rr<3 (~1~, ~2~, 3)"},
		{"3d10cs>7", realDice{7, 8, 10}, 2, "3d10cs>7 (7, 8*, 10*)"},
		{"(1d4)d6", realDice{2, 5, 3}, 8, "(1d4 (2))d6 (5, 3)"},
		{"{d8,d6+1}kh", realDice{3, 3}, 4, "{d8 (3), d6 (3) + 1}kh1 (~3~, 4)"},
		{"-1d6[cold]/2", realDice{3}, -2, "-1d6 (3) [cold] / 2"},
	} {
		got := dice.MustParse(c.text).Roll(&c.faces)
		if got != (dice.Result{Total: c.total, Detail: c.detail}) || len(c.faces) > 0 {
			t.Errorf("%s: got %v with %v unused, want %d from %s", c.text, got, c.faces, c.total, c.detail)
		}
	}
}

func TestEveryFaceIsAsLikelyAsAnother(t *testing.T) {
	const sides, each = 20, 5000
	var seen [sides]float64
	source := dice.NewRand(0)
	for range sides * each {
		seen[source.Face(sides)-1]++
	}
	chiSquared := 0.0
	for _, n := range seen {
		chiSquared += (n - each) * (n - each) / each
	}
	if chiSquared > 43.8 { // passed once in a thousand by a fair die
		t.Errorf("χ² is %v for %v", chiSquared, seen)
	}
}

func TestWhatRulesCallForEveryBlowDoesNotAllocate(t *testing.T) {
	source, mixed := dice.NewRand(1), dice.MustParse("{4d6ro1kh3,2d6!}kh+(1d4)d6")
	allocations := testing.AllocsPerRun(100, func() {
		for _, e := range [...]dice.Expr{dice.Number(3), dice.Of(2, 6).Plus(1), dice.Lowest(60, 20), dice.Highest(2, 20), mixed} {
			e.Total(source)
			if _, err := e.Odds(); err != nil {
				t.Fatal(err)
			}
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestConstructorsStayRightWhenSharedAndCrowded(t *testing.T) {
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for n := -10_000; n < 10_000; n++ {
				if got, ok := dice.Number(n).Plus(1).Constant(); !ok || got != n+1 {
					t.Errorf("%d plus 1 is %d", n, got)
					return
				}
			}
		})
	}
	workers.Wait()
}

func TestTheZeroExprIsNotGivenAndRollsNothing(t *testing.T) {
	var e dice.Expr
	if !e.IsZero() || e.String() != "" || e.Total(nil) != 0 || e.Plus(2).String() != "2" || dice.Number(0).IsZero() {
		t.Errorf("the zero Expr is %q, and plus 2 is %q", e, e.Plus(2))
	}
}

func BenchmarkParseAndRoll(b *testing.B) {
	source := dice.NewRand(1)
	for _, text := range []string{"1d20+5", "4d6kh3+2"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				dice.MustParse(text).Total(source)
			}
		})
	}
}
