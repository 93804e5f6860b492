package rest_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/rest"
	"github.com/scarbook/scarbook/sheet"
)

func Example() {
	rules := rest.DefaultSettings()
	camp := []string{"wet", "hot-meal", "in-armor"}
	fmt.Println(rules.Working(camp))
	for _, morning := range rules.Outlooks(rest.Sleeper{Level: 2, Heals: true, Conditions: camp}, 2) {
		fmt.Printf("%.2f\n", morning.Mean())
	}
	// Output:
	// d8, wet −1, hot meal +1, in armour −1: d6
	// 7.00
	// 8.37
}

func mornings(rules *rest.Settings, who rest.Sleeper) map[rest.Morning]float64 {
	odds := map[rest.Morning]float64{}
	for _, ending := range chance.Odds(func(ask chance.Asker) rest.Morning { return rules.Sleep(ask, who) }) {
		odds[ending.Result] = ending.P
	}
	return odds
}

func TestTheDieMovesAlongTheLadder(t *testing.T) {
	rules := rest.DefaultSettings()
	hardships := []string{"wet", "cold", "exposed", "hungry", "thirsty", "sick", "in-armor", "no-bedroll", "seriously-wounded"}
	comforts := []string{"hot-meal", "bed", "clean"}
	for title, c := range map[string]struct {
		conditions  []string
		sides, best int
	}{
		"it starts at d8":                          {nil, 8, 24},
		"wet, cold and hungry is a d2":             {[]string{"wet", "cold", "hungry"}, 2, 6},
		"all three comforts are a d20":             {comforts, 20, 60},
		"two comforts are a d12":                   {comforts[:2], 12, 36},
		"it stops at d1":                           {hardships, 1, 3},
		"steps add up before they stop at the end": {slices.Concat(hardships[:6], comforts), 2, 6},
	} {
		night := rules.Outlooks(rest.Sleeper{Level: 3, Heals: true, Conditions: c.conditions}, 1)[0]
		if sides, best := rules.Sides(c.conditions), night[len(night)-1].Value; sides != c.sides || best != c.best {
			t.Errorf("%s: got d%d, at best %d", title, sides, best)
		}
	}
	for names, sides := range map[*[]string]int{&hardships: 6, &comforts: 10} {
		for _, name := range *names {
			if got := rules.Sides([]string{name}); got != sides {
				t.Errorf("%s gives a d%d, not a d%d", name, got, sides)
			}
		}
	}
}

func TestOutlooksAreWhatSleepingNightAfterNightGives(t *testing.T) {
	for _, rule := range []rest.Rule{rest.Resty, rest.Classic} {
		for _, limit := range []int{0, 3, 11} {
			rules := rest.DefaultSettings()
			rules.Rule, rules.HPCap = rule, limit
			start := rest.Sleeper{Level: 2, Con: 1, HP: 5, MaxHP: 20, Heals: true}
			want := 0.0
			for _, ending := range chance.Odds(func(ask chance.Asker) int {
				who := start
				for range 3 {
					who.HP = rules.Sleep(ask, who).HP
				}
				return who.HP
			}) {
				want += float64(ending.Result) * ending.P
			}
			if got := rules.Outlooks(start, 3)[2].Mean(); math.Abs(got-want) > 1e-9 {
				t.Errorf("%s, cap %d: got %v, want %v", rule, limit, got, want)
			}
		}
	}
}

func TestANight(t *testing.T) {
	d2 := []string{"wet", "cold", "sick"}
	type odds = map[rest.Morning]float64
	for title, c := range map[string]struct {
		rule rest.Rule
		who  rest.Sleeper
		want odds
	}{
		"the highest single die clears exhaustion, whether or not HP rose": {
			rest.Resty, rest.Sleeper{Level: 2, Heals: true, HP: 9, Exhaustion: 5, Conditions: d2}, odds{{9, 4}: 0.25, {9, 3}: 0.75}},
		"the same dice give both": {
			rest.Resty, rest.Sleeper{Level: 2, Heals: true, Exhaustion: 2, Conditions: d2}, odds{{2, 1}: 0.25, {3, 0}: 0.5, {4, 0}: 0.25}},
		"level 0 rolls one die, and with no HP it still clears exhaustion": {
			rest.Resty, rest.Sleeper{Exhaustion: 2, Conditions: d2}, odds{{0, 1}: 0.5, {0, 0}: 0.5}},
		"classic heals d8 and the bonus, up to the maximum": {
			rest.Classic, rest.Sleeper{Heals: true, Con: 2, HP: 1, MaxHP: 5}, odds{{4, 0}: 0.125, {5, 0}: 0.875}},
		"classic clears d8 exhaustion": {
			rest.Classic, rest.Sleeper{Exhaustion: 2}, odds{{0, 1}: 0.125, {0, 0}: 0.875}},
		"classic needs a meal": {
			rest.Classic, rest.Sleeper{Heals: true, HP: 1, MaxHP: 5, Exhaustion: 2, Conditions: []string{"hungry"}}, odds{{1, 2}: 1}},
		"a safe haven heals all": {
			rest.Classic, rest.Sleeper{Heals: true, HP: 1, MaxHP: 50, Haven: true}, odds{{50, 0}: 1}},
	} {
		rules := rest.DefaultSettings()
		rules.Rule = c.rule
		if got := mornings(&rules, c.who); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %v", title, got)
		}
	}
}

func TestConditionsAreSuggestedFromPacksAndWounds(t *testing.T) {
	rules := rest.DefaultSettings()
	all, each := rules.Suggest([]rest.Camper{
		{Gear: []sheet.Item{{Name: "Bedrolls", Count: 2}, {Name: "tentacle"}}},
		{Gear: []sheet.Item{{Name: "mess kit"}, {Name: "tinderbox"}}},
		{Wounded: true},
	}, []sheet.Item{{Name: "iron rations"}, {Name: "waterskin"}})
	const want = "[{exposed no tent in the packs} {hot-meal the party has mess kit, fire and rations}] " +
		"[[] [] [{seriously-wounded has a lasting wound} {no-bedroll the party has too few}]]"
	if got := fmt.Sprint(all, each); got != want {
		t.Errorf("got %s", got)
	}
}
