package houserules_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/travel"
)

func withSettings(settings string) (*houserules.Rules, error) {
	return houserules.Read("ours.yaml", strings.NewReader("settings: {"+settings+"}"))
}

func TestTheTablesBetweenFightsCanBeAddedToAndAreStored(t *testing.T) {
	written, err := withSettings(`rest_conditions: {haunted: {steps: -2}}, terrains: {Salt Flat: {going: Easy}},
		animals: {ox: {slots: 100, times: 5, times_in: {salt-flat: 7}}, riding horse: {limit: 0}}, vehicles: {cart: {teams: {ox: 1}}}`)
	if err != nil {
		t.Fatal(err)
	}
	stored, err := json.Marshal(written)
	var rules houserules.Rules
	if err != nil || json.Unmarshal(stored, &rules) != nil {
		t.Fatal("the rules do not come back", err)
	}
	hex, err := rules.Travel.Hex("salt flat")
	if err != nil || rules.Travel.Cost(travel.Role{Animal: "ox"}, hex) != 14 || rules.Rest.Sides([]string{"haunted"}) != 4 ||
		rules.Travel.Limit(travel.Role{Animal: "riding horse"}) != 0 || len(rules.Travel.Vehicles["cart"].Teams) != 3 {
		t.Errorf("got %+v, %v", rules.Travel, err)
	}
}

func TestTablesBetweenFightsThatNoRuleCouldUseAreRefused(t *testing.T) {
	for _, settings := range []string{
		"rest_ladder: []", "rest_ladder: [8, 4]", "rest_ladder: [0, 8]", "rest_die: 7", "classic_heals: ''", "classic_clears: 1d6!",
		"rest_conditions: {wet: {without: umbrella}}", "coins_per_slot: 0", "halt_over: 0", "exhaustion_causes: {river: -1}",
		"restoratives: {tea: 1000d6}", "goings: {easy: 0}", "terrains: {ice: {}}", "rest_clears: 0", "animals: {ox: {slots: 9}}",
		"animals: {mule: {times_in: {moon: 2}}}", "vehicles: {sled: {slots: 9}}", "vehicles: {cart: {teams: {dog: 8}}}", "chase_feet: 0",
		"encounter_die: []", "encounter_die: [{name: a}, {name: a, encounter: true}]", "encounter_die: [{name: a}, {name: b, puts_out: sun}]",
		"lights: {candle: 0}", "noisy_armor: tin",
	} {
		if _, err := withSettings(settings); !input.IsError(err) || !strings.HasPrefix(err.Error(), "ours.yaml:1: ") {
			t.Errorf("%s: got %v", settings, err)
		}
	}
}

func TestRulesThatDoNotFitTogetherAreExplained(t *testing.T) {
	for file, want := range map[string]string{
		"rules: soak": "only clears exhaustion",
		"{rules: locations, settings: {burden: fatigue}}": "camp conditions change nothing",
		"rules: ip": "level 0",
		"settings: {burden: fatigue, mounts: literal}": "third grassland hex",
		"settings: {rest: classic, hp_cap: 9}":         "hp_cap limits only resty",
	} {
		rules, err := houserules.Read("ours.yaml", strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(rules.Misfits(), "\n"); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", file, got)
		}
	}
}
