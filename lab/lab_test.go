package lab_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/lab"
	"github.com/scarbook/scarbook/odds"
)

var quick = lab.Options{Options: odds.Options{Method: odds.Simulate, Fights: 5000, Seed: 7}}

func TestASweepTakesRangesListsAndBareNames(t *testing.T) {
	for text, want := range map[string]string{
		"Goblin.count=1..3, 8":  "1|2|3|8",
		"Brann.hp=10..35:10":    "10|20|30",
		"Brann.attack=1..-1,0":  "1|0|-1",
		"death_roll":            "counts_new|earlier_only",
		"Brann.shield":          "false|true",
		"Brann.armor":           "none|leather|chain|plate|dragonscale",
		"Party.soak":            "stand|all|never",
		"Brann.immune=[a, b],c": "[a, b]|c",
	} {
		if sweep, err := lab.ParseSweep(read(ambush), text); err != nil || strings.Join(sweep.Values, "|") != want {
			t.Errorf("%s gives %q and %v, want %s", text, sweep.Values, err, want)
		}
	}
	for _, text := range []string{"", ".", "Goblin.count", "Goblin.count=", "Goblin.count=1..", "Goblin.count=1..5:0", "Goblin.count=1..201", "Goblin.count=1..99999999999"} {
		if _, err := lab.ParseSweep(read(ambush), text); !input.IsError(err) {
			t.Errorf("%q gives %v, want a refusal", text, err)
		}
	}
}

func TestEachResultIsThatOfTheFightAlone(t *testing.T) {
	variants := must(lab.Under(read(ambush)))
	study := must(lab.Compare(t.Context(), variants, lab.Sweep{}, quick))
	for i, v := range variants {
		if alone := must(odds.Compute(t.Context(), v.Encounter.Fight(), quick.Options)); !reflect.DeepEqual(study.Results[i].Result, alone) {
			t.Errorf("%s differs", v.Name)
		}
	}
}

func TestAnInterruptedStudyKeepsWhatItHas(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	options := quick
	options.Workers, options.Progress = 1, func(_, _ int64) { stop() }
	study, err := lab.Compare(ctx, must(lab.Under(read(ambush))), lab.Sweep{}, options)
	if !errors.Is(err, context.Canceled) || !study.Interrupted || len(study.Results) != 1 {
		t.Fatalf("got %+v and %v", study, err)
	}
	if row := study.Row("", lab.Win, ""); row[len(row)-1] != "-" {
		t.Errorf("the row is %q", row)
	}
}

func TestTheBalancerFindsWhatTryingEveryCountFinds(t *testing.T) {
	e := read(ambush)
	sweep := must(lab.ParseSweep(e, "Goblin.count=1..14"))
	for _, v := range must(lab.Under(e, "hp", "soak", "locations")) {
		all := must(lab.Compare(t.Context(), []lab.Variant{v}, sweep, quick)).Results
		for _, m := range []lab.Measure{lab.Death, lab.Win} {
			for _, chance := range []float64{0.02, 0.1, 0.5, 0.9} {
				best := 1.0
				for _, point := range all {
					best = min(best, math.Abs(m.Of(point.Result)-chance))
				}
				answer := must(lab.Balance(t.Context(), sweep.Dial(v.Encounter), lab.Target{Measure: m, Chance: chance}, quick))
				if got := math.Abs(answer.Chance - chance); got != best {
					t.Errorf("%s, %s of %v: %s misses by %v, and the best by %v", v.Name, m.Key, chance, answer.Value, got, best)
				}
			}
		}
	}
}

func TestTheBalancerOwnsUpToATargetThatNoCountReaches(t *testing.T) {
	for want, file := range map[string]string{
		"Nothing tried comes down to 10%":       strings.Replace(ambush, "hp: 3,", "hp: 90, attack: 9,", 1),
		"Nothing tried, up to 200, reaches 10%": "rules: qualitative\n" + strings.Replace(ambush, "shield: true", "immune: [piercing]", 1),
	} {
		e := read(file)
		answer := must(lab.Balance(t.Context(), must(lab.CountOf(e, "")).Dial(e), lab.Target{Measure: lab.Death, Chance: 0.1}, lab.Options{Effort: lab.Brisk / 10}))
		if answer.Reached || !strings.Contains(answer.Caveat(), want) {
			t.Errorf("got %q, want %q", answer.Caveat(), want)
		}
	}
}

func TestTheBalancerOwnsUpToATieWithinSamplingError(t *testing.T) {
	e := read(ambush)
	pair := must(lab.Compare(t.Context(), must(lab.Under(e, "hp")), must(lab.ParseSweep(e, "Goblin.count=4,5")), quick)).Results
	between := lab.Target{Measure: lab.Death, Chance: (pair[0].Death + pair[1].Death) / 2}
	answer := must(lab.Balance(t.Context(), must(lab.CountOf(e, "")).Dial(e), between, quick))
	if got := []string{answer.Value, answer.Rival}; !slices.Contains(got, "4") || !slices.Contains(got, "5") {
		t.Errorf("the answer and its rival are %q", got)
	}
}

func TestEffortBoundsALargeFight(t *testing.T) {
	f := read(strings.Replace(ambush, "name: Goblin,", "name: Goblin, count: 500,", 1)).Fight()
	if result := must(lab.Odds(t.Context(), f, lab.Options{Options: odds.Options{Method: odds.Simulate}, Effort: 1e6})); result.Fights > 2000 {
		t.Errorf("played %d fights", result.Fights)
	}
}

func TestCSVHoldsNoFormula(t *testing.T) {
	e := read(strings.Replace(ambush, "name: Brann", "name: '@SUM(1)'", 1))
	study := must(lab.Compare(t.Context(), must(lab.Under(e, "hp")), must(lab.ParseSweep(e, "@SUM(1).attack=-1")), quick))
	var csv strings.Builder
	if err := study.WriteCSV(&csv, []lab.Measure{lab.Win}); err != nil || !strings.HasPrefix(csv.String(), "'@SUM(1).attack,variant,rules,win,method,fights,margin\n-1,hp,hp,0.9") {
		t.Errorf("got %s and %v", &csv, err)
	}
}
