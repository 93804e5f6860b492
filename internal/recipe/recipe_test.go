package recipe_test

import (
	"math"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm/harmtest"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/web/browsertest"
	"github.com/scarbook/scarbook/odds"
)

func brawl(t *testing.T) *fight.Fight {
	t.Helper()
	e, err := encounter.Read("brawl.yaml", strings.NewReader(`
rules: grit
settings: {grit_die: 3}
sides:
  - {name: Party, members: [{name: Brann, attack: 6, armor: chain}]}
  - {name: Thugs, members: [{name: Thug, count: 2}]}`))
	if err != nil {
		t.Fatal(err)
	}
	return e.Fight()
}

func TestItMeetsTheContract(t *testing.T) { harmtest.Conform(t, newGrit) }

func TestItIsPlayedSolvedAndSimulatedAlike(t *testing.T) {
	const fights = 20_000
	f, ask, won := brawl(t), chance.Seeded(1), 0.0
	for range fights {
		if f.Play(ask, fight.Audience{}).Winner == 0 {
			won++
		}
	}
	for _, method := range []odds.Method{odds.Exact, odds.Simulate} {
		got, err := odds.Compute(t.Context(), f, odds.Options{Method: method})
		if err != nil {
			t.Fatal(err)
		}
		if win := got.Sides[0].Win; got.Method != method || math.Abs(win-won/fights) > 2*odds.Margin(win, fights) {
			t.Errorf("%s gives %v, and playing %v", got.Method, win, won/fights)
		}
	}
}

func TestItGetsAdvice(t *testing.T) {
	got, err := odds.Advise(t.Context(), brawl(t), odds.Goal{}, odds.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if text := strings.Join(got.Advice, "\n"); got.Win < got.WinAsWritten+0.05 || !strings.Contains(text, "Trust to luck?") || !strings.Contains(text, "whoever has the least Grit") {
		t.Errorf("got %+v", got)
	}
}

func TestItGetsAScreen(t *testing.T) {
	p := browsertest.Start(t).Open(browsertest.Laptop, servertest.Start(t, t.TempDir()).RefereeURL)
	p.Sees("Grit is both skill and stamina.")
	p.In("How harm works").Tap("Grit and luck")
	p.Tap("Start with the example party")
	p.Fill("Monster", "Bugbear")
	p.Tap("How many: one more", "Start")
	p.In("Bugbear 1").Sees("Grit")
	p.In("Bugbear 1").Tap("Attack by Brannoc")
	p.In("Question").Tap("20.")
	p.In("Question").Sees("Trust to luck?", "%")
	p.In("Question").Tap("usual")
	p.In("Latest").Sees("Bugbear 1 loses 1 Grit")
}
