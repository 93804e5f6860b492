package expedition_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/examples"
	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/trip"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(t testing.TB, r expedition.Reader, text, system string) *expedition.Expedition {
	t.Helper()
	e, err := r.Read("test.yaml", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return must(e.Under(system))
}

func play(t *testing.T, text, system string, runs int64) *expedition.Result {
	t.Helper()
	return must(read(t, expedition.Reader{}, text, system).Play(t.Context(), expedition.Options{Runs: runs, Seed: 1}))
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if math.Abs(got-want) > within {
		t.Errorf("%s is %.4f, want %.4f ± %.4f", what, got, want, within)
	}
}

const fatigue = "settings: {burden: fatigue}\n"

func example() string { return must(examples.Named("expedition")).Text }

func TestOneFightAgreesWithItsExactOdds(t *testing.T) {
	const party = `[{name: A, level: 2, attack: 2, hp: 8, ip: 3, armor: leather, weapon: sword, tactics: {soak: all}}]`
	const foe = `{hd: 1, attack: 1, hp: 5, ip: 2, weapon: spear}`
	for _, system := range houserules.Default().Names() {
		e := must(encounter.Read("fight", strings.NewReader("sides: [{members: "+party+"}, {surprised: true, members: ["+foe+"]}]")))
		exact := must(odds.Compute(t.Context(), must(e.Under(system)).Fight(), odds.Options{Method: odds.Exact}))
		got := play(t, "members: "+party+"\nlegs: [{fight: ["+foe+"], surprised: foes}]", system, 3000)
		want := exact.Sides[0].Members[0]
		near(t, system+": home", got.Members[0].Home, want.Standing, 1.5*got.Margin)
		near(t, system+": missing", got.Members[0].Missing, want.Down, 1.5*got.Margin)
		near(t, system+": a death", got.Death, exact.Death, 1.5*got.Margin)
		near(t, system+": the fight's share of the blame", got.Legs[0].WentWrong, got.Lost, 0)
	}
}

func TestARouteTakesAsLongAsTheTripPlannerSays(t *testing.T) {
	const members = `members:
  - {name: A, con: 2, gear: [{name: idol, slots: 5}], fatigue: 3}
  - {name: B, rides: Dobbin}
  - {name: Dobbin, animal: riding horse}
`
	plan := must(trip.Reader{}.Read("trip", strings.NewReader(members+"route: [4 road, 3 forest, 2 mountains]"))).Plan()
	got := play(t, members+fatigue+"orders: {march_hours: 0}\nlegs: [travel: 4 road, travel: 3 forest, travel: 2 mountains]", "hp", 2)
	if plan.RestHours == 0 {
		t.Fatal("the route should need rests")
	}
	near(t, "the hours away", got.DaysAway*24, plan.Hours, 1e-9)
}

func TestTheDaysMarchEndsInANightThatLastsUntilDawn(t *testing.T) {
	for _, burden := range []string{"fatigue", "none"} {
		got := play(t, "settings: {burden: "+burden+"}\nmembers: [{con: 5}]\nlegs: [travel: 5 grassland]", "hp", 1)
		near(t, burden+": the hours away", got.DaysAway*24, 24+2, 1e-9)
	}
}

func TestAnExhaustedPartySleepsAndAnOverladenOneDropsGear(t *testing.T) {
	for _, text := range []string{
		"settings: {burden: exhaustion}\nmembers: [{gear: [{name: idol, slots: 10}]}]\norders: {march_hours: 0}\nlegs: [travel: 30 road]",
		fatigue + "members: [{gear: [{name: idol, slots: 10}]}]\nlegs: [travel: 3 swamp]",
	} {
		near(t, "finishing", play(t, text, "hp", 5).Finished, 1, 0)
	}
}

// wounded returns the example party, with Maud hurt.
func wounded(system string, severity sheet.Severity, place string) *campaign.Campaign {
	c := campaign.New(nil)
	for _, command := range []campaign.Command{
		campaign.Create{Rules: system, Example: true},
		campaign.Hazard{Who: []campaign.Ref{"Maud"}, Severity: severity, Place: place, Unawares: true},
	} {
		must(c.Do(campaign.Request{Who: campaign.Referee, Command: command, Roll: true, Dice: dice.NewRand(1)}))
	}
	return c
}

func TestHealingTakesWhatTheTimersSayLessTheTimeAway(t *testing.T) {
	for _, c := range []struct {
		system, place, leg string
		severity           sheet.Severity
		days, within       float64
	}{
		{"qualitative", "", "town: 1 week", sheet.Serious, 21, 0},
		{"qualitative", "", "town: until healed", sheet.Serious, 0, 0},
		{"qualitative", "", "town: 2 weeks", sheet.Lethal, 70, 0},
		{"soak", "", "travel: 4 road", sheet.Serious, 14, 0}, // a Wound heals only with rest
		{"locations", "left-leg", "town: 1 week", sheet.Serious, 42, 2.5},
	} {
		before := wounded(c.system, c.severity, c.place)
		records := must(before.Records())
		got := must(read(t, expedition.Reader{Campaign: before}, "legs: ["+c.leg+"]", c.system).Play(t.Context(), expedition.Options{Runs: 400}))
		near(t, c.system+", "+c.leg+": the party's days", got.Healing.Mean, c.days, c.within)
		near(t, "Maud's days", got.Members[3].HealingDays, got.Healing.Mean, 0)
		near(t, "Brannoc's days", got.Members[0].HealingDays, 0, 0)
		if !reflect.DeepEqual(records, must(before.Records())) {
			t.Error("playing changed the campaign")
		}
	}
}

func TestACampaignsWoundsFollowItIntoAnotherSystem(t *testing.T) {
	r := expedition.Reader{Campaign: wounded("soak", sheet.Serious, "")}
	got := must(read(t, r, "legs: [town: 1 week]", "qualitative").Play(t.Context(), expedition.Options{Runs: 3}))
	near(t, "Maud's days", got.Members[3].HealingDays, 21, 0)
}

func TestTheUntendedDie(t *testing.T) {
	r := expedition.Reader{Campaign: wounded("qualitative", sheet.Incurable, "")}
	for tend, home := range map[bool]float64{true: 1, false: 0} {
		e := read(t, r, fmt.Sprintf("orders: {tend_dying: %t}\nlegs: [travel: road]", tend), "qualitative")
		got := must(e.Play(t.Context(), expedition.Options{Runs: 2}))
		near(t, "Maud's coming home", got.Members[3].Home, home, 0)
		near(t, "a new scar", got.Scar, 0, 0)
	}
}

// hero cannot lose to a rat, and squire dies at its first bite.
const (
	hero   = "{name: Hero, hp: 9999, attack: 30, con: 10, weapon: sword}"
	squire = "{name: Squire, hp: 1, ac: -20, con: 10}"
	ambush = "{fight: [{hp: 1, attack: 30, attacks: [dagger, dagger, dagger, dagger, dagger]}], surprised: party, tactics: {target: focus}}"
)

func TestAPartyThatTurnsBackMakesForTheNearestHaven(t *testing.T) {
	for _, c := range []struct {
		legs              string
		turnedBack, hexes float64
	}{
		{"travel: 2 road, " + ambush + ", travel: 3 road", 1, 4},
		{"travel: 2 road, " + ambush + ", dungeon: 50, travel: 1 road", 1, 3},
		{"travel: 2 road, " + ambush + ", travel: 1 road", 0, 3},
		{"travel: 2 road to Ashby (haven), travel: road, " + ambush + ", travel: 5 road", 1, 4},
	} {
		got := play(t, fatigue+"members: ["+squire+", "+hero+"]\norders: {rest_when: never}\nlegs: ["+c.legs+"]", "hp", 20)
		near(t, c.legs+": turning back", got.TurnedBack, c.turnedBack, 0)
		near(t, c.legs+": the hours away", got.DaysAway*24, c.hexes*80/60, 0.2)
		if worst, _ := got.Worst(); worst.WentWrong != 1 || !strings.Contains(worst.Label, "Fight") {
			t.Errorf("%s: it goes wrong at %+v", c.legs, worst)
		}
	}
}

func TestAPartyThatFleesItsLastFightHasNotFinished(t *testing.T) {
	got := play(t, "members: ["+squire+", "+hero+"]\ntactics: {retreat: 1}\norders: {turn_back_when: half-out}\nlegs: ["+ambush+"]", "hp", 20)
	near(t, "turning back", got.TurnedBack, 1, 0)
	near(t, "the hero's coming home", got.Members[1].Home, 1, 0)
}

func TestAPartyRestsAfterAFightForAsLongAsItsOrdersAllow(t *testing.T) {
	for when, days := range map[string]float64{"hurt": 3, "badly-hurt": 0, "never": 0} {
		got := play(t, "members: ["+hero+"]\norders: {rest_nights: 3, rest_when: "+when+"}\nlegs: ["+ambush+", travel: road]", "hp", 20)
		near(t, when+": the days away", got.DaysAway, days, 0.1)
	}
}

func TestWanderingMonstersComeAsOftenAsTheDiceSay(t *testing.T) {
	const rats = "wandering: [{hp: 1, attack: -30, move: 60}]"
	text := "members: [" + hero + "]\nlegs: [{dungeon: 6, treasure: true, " + rats + "}, {travel: 4 road, one_in: 2, " + rats + "}]"
	got := play(t, text, "hp", 1500)
	near(t, "fights in the dungeon", got.Legs[0].Fights, 6*11.0/36, 0.1)
	near(t, "fights on the road", got.Legs[1].Fights, 2, 0.1)
	near(t, "fights of those who flee", play(t, "orders: {flee_when: always}\nmembers: ["+hero+"]\nlegs: [{dungeon: 2, "+rats+"}]", "hp", 100).Legs[0].Fights, 0, 0)
}

func TestAChaseIsAFightUnlessEveryoneHasRoomToRun(t *testing.T) {
	for _, c := range []struct {
		slots  int
		drop   bool
		fights float64
	}{{1, false, 0}, {3, false, 1}, {3, true, 0}} {
		text := fmt.Sprintf("members: [{gear: [{name: idol, slots: %d}]}]\norders: {drop_gear: %t}\nlegs: [chase: ogre]", c.slots, c.drop)
		near(t, text, play(t, text, "hp", 3).Legs[0].Fights, c.fights, 0)
	}
}

func TestASeedGivesTheSameResultWithAnyNumberOfWorkers(t *testing.T) {
	e := read(t, expedition.Reader{}, example(), "hp")
	one := must(e.PlayUnder(t.Context(), e.Rules.Names(), expedition.Options{Runs: 150, Seed: 7, Workers: 1}))
	if many := must(e.PlayUnder(t.Context(), e.Rules.Names(), expedition.Options{Runs: 150, Seed: 7, Workers: 8})); !reflect.DeepEqual(one, many) {
		t.Error("the results differ")
	}
	for _, r := range one {
		lost := 0.0
		for _, l := range r.Legs {
			lost += l.Lost
		}
		near(t, r.Rules+": the parties lost on some leg", lost, r.Lost, 1e-9)
	}
}

func TestStoppingEarlyGivesTheResultSoFar(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	got, err := read(t, expedition.Reader{}, example(), "hp").Play(ctx, expedition.Options{Progress: func(done, _ int64) {
		if done == 50 {
			stop()
		}
	}})
	if !errors.Is(err, context.Canceled) || got.Runs < 50 || got.Runs > 1000 {
		t.Errorf("%v after %+v", err, got)
	}
}

func TestAFileThatIsWrittenReadsTheSame(t *testing.T) {
	c := wounded("hp", sheet.Light, "")
	for _, members := range [][]input.Value{nil, must(expedition.Members(c))} {
		file := must(expedition.Reader{}.DecodeFile(must(input.ParseYAML("example", example()))))
		if members != nil {
			file.Members = members
		}
		var text strings.Builder
		if err := file.Write(&text); err != nil {
			t.Fatal(err)
		}
		got := play(t, text.String(), "soak", 30)
		if members == nil && !reflect.DeepEqual(got, play(t, example(), "soak", 30)) || members != nil && got.Members[3].Name != "Maud" {
			t.Errorf("it plays otherwise:\n%s", &text)
		}
	}
}

func TestBadFilesAreRefusedWithTheirLine(t *testing.T) {
	for legs, want := range map[string]string{
		"[]":                                      "goes nowhere",
		"[figth: ogre]":                           `"fight"`,
		"[fight: 3 gobblins]":                     "Goblin",
		"[{camp: 1, dungeon: 2}]":                 "camp and dungeon",
		"[name: x]":                               "say what this leg is",
		"[{fight: ogre, treasure: true}]":         "no use for this",
		"[travel: 3 forrest]":                     "forest",
		"[{camp: 1, with: wett}]":                 "wet",
		"[fight: 1d6! orc]":                       "from 1 to 200",
		"[fight: [150 orc, 150 orc]]":             "at most 200 foes",
		"[chase: [{hd: 1}]]":                      "no movement rate",
		"[dungeon: 1000, dungeon: 1000, camp: 1]": "at most 2000",
		"[town: 4000 days]":                       "more than 10 years",
		"[travel: swamp]":                         "cannot enter swamp",
		"[fight: [{hp: 9999, ac: 99, count: 2, attack: -99}]]": "blows",
	} {
		e, err := expedition.Reader{}.Read("test.yaml", strings.NewReader("members: [{slots: 5, count: 2, hp: 9999, ac: 99}]\nsettings: {burden: fatigue}\nlegs: "+legs))
		if err == nil {
			_, err = must(e.Under("hp")).Play(t.Context(), expedition.Options{Runs: 1})
		}
		if located, ok := errors.AsType[*input.Error](err); !ok || located.Line != 3 || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q on line 3", legs, err, want)
		}
	}
}
