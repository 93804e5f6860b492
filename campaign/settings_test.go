package campaign_test

import (
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
)

// A setting that only the handout followed would be worse than none.
func TestTheTableFollowsEachHouseRule(t *testing.T) {
	const (
		pell    = "hazard who: [Pell], "
		tn      = "attack_roll: tn"
		fatigue = "burden: fatigue"
		brawl   = "start-fight foes: [{monster: goblin}]; ?attack who: Pell, target: goblin, weapon: spear"
		fells   = "ruling who: Pell, condition: "
		horse   = "add-animal kind: riding horse, name: Dobbin; set-pack who: Dobbin, fatigue: 24; "
	)
	for _, c := range []struct{ system, usual, change, commands string }{
		{"hp", "", "get_up_after: 2 turns", fells + "down"},
		{"hp", "", "die_after: 2 turns", fells + "dying"},
		{"soak", "", "wound_heals: 2 weeks", pell + "damage: 1, unawares: true"},
		{"qualitative", "", "lethal_heals: 1 week", pell + "severity: lethal; tend who: Pell"},
		{"qualitative", "", "rolled_ac: 14", brawl},
		{"locations", "", "injury_heals: 1 week", pell + "severity: serious, place: left-leg"},
		{"locations", "death_on: 20", "maiming_closes: 1 week", "hazard who: [Maud], severity: lethal, place: left-leg; tend who: Maud"},
		{"ip", "", "ip_returns: 2 days", "ruling who: Pell, track: HP, value: 0; ruling who: Pell, track: IP, value: 5; " + pell + "damage: 1"},
		{"ip", "", "ip_hp_die: 100", "level-up who: Pell"},
		{"ip", "", "human_kg: 10", "add-character sheet: {name: Bo, mass: 70}"},
		{"ip", "", "small_under_kg: 30", "add-character sheet: {name: Bo, mass: 20}"},
		{"ip", "", "wolf_under_kg: 80", "add-character sheet: {name: Bo, mass: 70}"},
		{"ip", tn, "base_tn: 4", brawl},
		{"ip", tn, "max_tn: 2", brawl},
		{"ip", tn + ", base_tn: 0", "tn_0_die: 12", brawl},
		{"ip", tn + ", base_tn: -1", "tn_below_0_die: 12", brawl},
		{"hp", "", "base_slots: 20", "add-character sheet: {name: Bo}"},
		{"hp", "", "strength_slots: true", "add-character sheet: {name: Bo, str: 2}"},
		{"hp", "", "walking_mph: 6", "hex terrain: road"},
		{"hp", "", "hex_miles: 3", "hex terrain: road"},
		{"hp", "", "fast_pace_mph: 3", "hex terrain: road, fast: true"},
		{"hp", "", "watch_hours: 1", "hex terrain: road, fast: true"},
		{"hp", "", "travel_hours: 1", "hex terrain: road"},
		{"hp", "", "night_hours: 6", "camp"},
		{"hp", fatigue, "minutes_per_fatigue: 30", "hex terrain: road"},
		{"hp", fatigue, "rest_hours: 3", "hex terrain: road; rest for: 2 hours"},
		{"hp", fatigue, "haven_days: 1", "set-pack who: Pell, fatigue: 100; rest for: 1 day, haven: true"},
		{"hp", fatigue, "breather_die: 20", "hex terrain: road; ?breather"},
		{"hp", fatigue, "strain_die: 20", horse + "?hex terrain: road, spur: true"},
		{"hp", "", "risk_die: 20", "?dungeon-turn; ?answer faces: [2]"},
	} {
		t.Run(c.change, func(t *testing.T) {
			outcome := func(settings ...string) string {
				o := setOut(t, c.system, strings.TrimPrefix(strings.Join(settings, ", "), ", "))
				o.do(strings.Split(c.commands, "; ")...)
				view := o.View(campaign.Referee)
				return jsonOf(t, view.Party) + jsonOf(t, view.Prompts) + jsonOf(t, view.Timeline) + o.Now().String()
			}
			usual := outcome(c.usual)
			if sameState(t, outcome(c.usual), usual); usual == outcome(c.usual, c.change) {
				t.Errorf("it makes no difference to %s", c.commands)
			}
		})
	}
}
