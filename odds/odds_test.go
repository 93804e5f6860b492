package odds_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/ip"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
)

func Example() {
	e, err := encounter.Read("duel.yaml", strings.NewReader(`
rules: soak
sides:
  - {name: Party, members: [{name: Brann, level: 2, attack: 2, armor: leather, weapon: sword}]}
  - {name: Goblins, members: [{name: Goblin, hd: 1-1, weapon: spear}]}`))
	if err != nil {
		panic(err)
	}
	result, err := odds.Compute(context.Background(), e.Fight(), odds.Options{})
	if err != nil {
		panic(err)
	}
	fmt.Println(result.Method, odds.Percent(result.Sides[0].Win))
	// Output: exact 85.7%
}

func TestASeedGivesTheSameResultWithAnyNumberOfWorkers(t *testing.T) {
	for _, system := range []string{"soak", "ip", "locations"} {
		f := load(t, "skirmish.yaml", system)
		options := odds.Options{Fights: 70_001, Seed: 5, Workers: 1}
		one := compute(t, f, options)
		if options.Workers = 3; !reflect.DeepEqual(compute(t, f, options), one) {
			t.Errorf("%s: three workers disagree with one", system)
		}
		if options.Seed++; reflect.DeepEqual(compute(t, f, options).Sides, one.Sides) {
			t.Errorf("%s: another seed gives the same fights", system)
		}
	}
}

func TestAnInterruptedSimulationGivesWhatItHas(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	f := load(t, "skirmish.yaml", "hp")
	got, err := odds.Compute(ctx, f, odds.Options{Fights: odds.MaxFights, Progress: func(int64, int64) { stop() }})
	if !errors.Is(err, context.Canceled) || got == nil || !got.Interrupted {
		t.Fatalf("got %+v and %v", got, err)
	}
	agree(t, got, compute(t, f, odds.Options{Seed: 1}))
}

func TestAFightTooLargeToSolveIsRefused(t *testing.T) {
	_, err := odds.Compute(t.Context(), load(t, "battle.yaml", "hp"), odds.Options{Method: odds.Exact})
	if !errors.Is(err, odds.ErrTooLarge) || !input.IsError(err) {
		t.Errorf("got %v", err)
	}
}

func TestADrawSaysWhoCannotHurtWhom(t *testing.T) {
	for _, method := range []odds.Method{odds.Exact, odds.Simulate} {
		got := compute(t, load(t, "half-stalemate.yaml", "qualitative"), odds.Options{Method: method, Fights: 1000})
		if why := got.Stalemates; len(why) != 2 || !strings.HasPrefix(why[0], "Knight cannot hurt Squire: ") || !strings.HasPrefix(why[1], "Squire cannot hurt Knight: ") {
			t.Errorf("%s: got %q", method, got.Stalemates)
		}
	}
}

func TestAFightInWhichBlowsHardlyEverLandIsNoDraw(t *testing.T) {
	// Only natural 20s hit, and each injury adds a die that must show one too.
	f := parse(t, `sides:
  - members: [{level: 0, ac: 40, weapon: {damage: 1}}]
  - members: [{level: 0, ac: 40, attack: 1, weapon: {damage: 1d2}}]`, "ip")
	for _, side := range f.Sides {
		side.Members[0].State = &harm.State{Tracks: harm.Tracks{ip.IP: 3, ip.PenaltyDice: 4}}
	}
	exact, simulated := compute(t, f, odds.Options{Method: odds.Exact}), compute(t, f, odds.Options{Method: odds.Simulate, Fights: 20_000})
	agree(t, simulated, exact)
	if ratio := *simulated.Rounds.Mean / *exact.Rounds.Mean; exact.Draw != 0 || *exact.Rounds.Mean < 1e6 || math.Abs(ratio-1) > 0.1 {
		t.Errorf("the mean length is %v simulated and %v exactly, with %v draws", *simulated.Rounds.Mean, *exact.Rounds.Mean, exact.Draw)
	}
}

func TestTheLengthsAddUpAndGiveTheMean(t *testing.T) {
	rounds := compute(t, load(t, "ambush.yaml", "called"), odds.Options{}).Rounds
	sum, mean := rounds.Longer, 0.0
	for n, p := range rounds.Distribution {
		sum, mean = sum+p, mean+float64(n)*p
	}
	if math.Abs(sum-1) > 1e-9 || math.Abs(mean-*rounds.Mean) > 1e-9 || rounds.Distribution[0] == 0 {
		t.Errorf("got %+v with mean %v", rounds, *rounds.Mean)
	}
}

func TestSpecialAttacksAreListedAsLeftOut(t *testing.T) {
	f := parse(t, "sides: [{members: [{name: Ghoul, count: 2, special: [paralysis]}]}, {members: [{name: Odo}]}]", "hp")
	if got := compute(t, f, odds.Options{}).LeftOut; !slices.Equal(got, []string{"Ghoul: paralysis"}) {
		t.Errorf("got %q", got)
	}
}

func TestFightsTooVariedForTablesGetTheSameOdds(t *testing.T) {
	// Sheets that differ only in their coins fight alike, and a gunner whose side flees before he is in reach changes nothing.
	crowd := func(size, unlike int, last string) string {
		var members []string
		for i := range size {
			members = append(members, fmt.Sprintf("{name: M%d, coins: %d, fighter: true, tactics: {twist: finish}, weapon: sword}", i, i*unlike))
		}
		list := strings.Join(members, ", ")
		return fmt.Sprintf("sides: [{members: [%s]}, {members: [%s, {name: Gunner, weapon: {damage: %s}}], surprised: true, tactics: {engage: %d, retreat: %d}}]", list, list, last, size-size/2, size/2)
	}
	for _, system := range []string{"soak", "ip"} {
		for size, varied := range map[int]string{225: crowd(225, 1, "1d6"), 6: crowd(6, 0, "1d1000")} {
			agree(t, compute(t, parse(t, varied, system), odds.Options{Method: odds.Simulate, Fights: 5000}),
				compute(t, parse(t, crowd(size, 0, "1d6"), system), odds.Options{Method: odds.Simulate, Fights: 20_000}))
		}
	}
}
