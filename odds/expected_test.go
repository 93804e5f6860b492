package odds_test

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/odds"
)

// known is an answer worked out by another program.
type known struct {
	odds.Result
	BestWin *float64 `json:"best_win"`
}

func eachKnown(t *testing.T, test func(t *testing.T, f *fight.Fight, want known)) {
	t.Helper()
	data, err := os.ReadFile("testdata/expected.json")
	if err != nil {
		t.Fatal(err)
	}
	var expected map[string]map[string]known
	if err := json.Unmarshal(data, &expected); err != nil {
		t.Fatal(err)
	}
	for file, bySystem := range expected {
		for system, want := range bySystem {
			t.Run(file+"/"+system, func(t *testing.T) {
				t.Parallel()
				test(t, load(t, file, system), want)
			})
		}
	}
}

func load(t testing.TB, file, system string) *fight.Fight {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file))
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(text), system)
}

func parse(t failer, text, system string) *fight.Fight {
	t.Helper()
	e, err := encounter.Read("test.yaml", strings.NewReader(text))
	if err == nil {
		e, err = e.Under(system)
	}
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return e.Fight()
}

// failer is what package testing and package rapid have in common.
type failer interface {
	Helper()
	Context() context.Context
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

func compute(t failer, f *fight.Fight, options odds.Options) *odds.Result {
	t.Helper()
	result, err := odds.Compute(t.Context(), f, options)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return result
}

// agree checks two results against each other: to 1e-9 if both are exact, and otherwise to five standard errors.
func agree(t failer, got, want *odds.Result) {
	t.Helper()
	variance := 0.0
	for _, r := range []*odds.Result{got, want} {
		if r.Fights > 0 {
			variance += 1 / float64(r.Fights)
		}
	}
	near := func(what string, a, b float64) {
		t.Helper()
		p := (a + b) / 2
		if math.Abs(a-b) > 1e-9+5*math.Sqrt(p*(1-p)*variance)+10*variance {
			t.Errorf("%s is %v, want %v", what, a, b)
		}
	}
	near("draw", got.Draw, want.Draw)
	whole := want.Rounds.Distribution != nil // the other program gives no scars, deaths or lengths
	for s, side := range want.Sides {
		near(side.Name+" win", got.Sides[s].Win, side.Win)
		for i, member := range side.Members {
			mine := got.Sides[s].Members[i]
			if mine.Name != member.Name {
				t.Errorf("member is called %q, want %q", mine.Name, member.Name)
			}
			near(member.Name+" standing", mine.Standing, member.Standing)
			near(member.Name+" down", mine.Down, member.Down)
			near(member.Name+" dying", mine.Dying, member.Dying)
			near(member.Name+" dead", mine.Dead, member.Dead)
			if whole {
				near(member.Name+" scarred", mine.Scarred, member.Scarred)
			}
		}
	}
	if want.Rounds.Mean == nil || got.Rounds.Mean == nil {
		return // the draws have been compared
	}
	variance /= 1 - want.Draw
	if whole {
		near("death", got.Death, want.Death)
		for n := range min(len(got.Rounds.Distribution), len(want.Rounds.Distribution)) {
			near(fmt.Sprint("a length of ", n), got.Rounds.Distribution[n], want.Rounds.Distribution[n])
		}
	}
	// Where a few fights run very long, a sample says little about the mean.
	if mean := *want.Rounds.Mean; variance == 0 || max(got.Rounds.Longer, want.Rounds.Longer) < 1e-3 {
		if math.Abs(*got.Rounds.Mean-mean) > 1e-9+15*(1+mean)*math.Sqrt(variance) {
			t.Errorf("mean length is %v, want %v", *got.Rounds.Mean, mean)
		}
	}
}

func TestTheOddsMatchThoseOfAnotherSolver(t *testing.T) {
	eachKnown(t, func(t *testing.T, f *fight.Fight, want known) {
		got := compute(t, f, odds.Options{Fights: 50_000})
		if want.Method == odds.Exact && got.Method != odds.Exact {
			t.Errorf("auto chose to %s", got.Method)
		}
		agree(t, got, &want.Result)
	})
}

func TestSimulationMatchesTheKnownOdds(t *testing.T) {
	eachKnown(t, func(t *testing.T, f *fight.Fight, want known) {
		agree(t, compute(t, f, odds.Options{Method: odds.Simulate, Fights: 50_000, Seed: 1}), &want.Result)
	})
}
