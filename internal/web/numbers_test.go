package web_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/sheet"
)

func TestThePagesBetweenFightsFollowEveryNumberOfTheHouseRules(t *testing.T) {
	heavy, down := campaign.AddItem{Who: "Maud", Name: "idol", Slots: new(7)}, campaign.Ruling{Who: "Maud", Condition: "down"}
	spentDie := campaign.Ruling{Who: "Maud", Track: "Hit Dice", Value: "1"}
	maimed := campaign.Hazard{Who: []campaign.Ref{"Maud"}, Severity: sheet.Lethal, Place: "left-leg"}
	for _, c := range []struct {
		key, value, system, burden string
		first                      []campaign.Command
		page, shows                string
	}{
		{"rest_die", "12", "hp", "none", nil, "/camp", "Rolls 3d12"},
		{"night_hours", "6", "hp", "none", nil, "/camp?_ticked=true", "Wake on day 1, 12:00"},
		{"coins_per_slot", "10", "hp", "none", nil, "/packs", "2 of 13 slots free"},
		{"halt_over", "2", "hp", "none", []campaign.Command{heavy}, "/packs", "moves at 50% speed"},
		{"travel_hours", "1", "hp", "exhaustion", nil, "/road", "2h; exhaustion for long hour"},
		{"walking_mph", "2", "hp", "exhaustion", nil, "/road", "6 miles 3h"},
		{"fast_pace_mph", "3", "hp", "exhaustion", []campaign.Command{campaign.Hex{Terrain: "road", Fast: true}}, "/road", "Marched today: 1h."},
		{"hex_miles", "12", "hp", "exhaustion", nil, "/road", "12 miles 4h"},
		{"minutes_per_fatigue", "30", "hp", "fatigue", nil, "/road", "2 Fatigue, 1h Road"},
		{"rest_hours", "3", "hp", "fatigue", nil, "/road", "3 hours −3"},
		{"rest_clears", "5", "hp", "fatigue", nil, "/road", "2 hours −5"},
		{"breather_die", "6", "hp", "fatigue", nil, "/road", "−1 on a 1 in 6"},
		{"haven_days", "3", "hp", "fatigue", nil, "/road", "3 days in a safe haven"},
		{"chase_feet", "30", "hp", "fatigue", nil, "/chase?move=90", "4 to escape, 3 to lead it"},
		{"risk_die", "2", "hp", "none", nil, "/dungeon", "An encounter: 58%"},
		{"noisy_armor", "plate", "hp", "none", nil, "/dungeon", "heavy armour of Brannoc."},
		{"get_up_after", "2 hours", "hp", "none", []campaign.Command{down}, "/clock", "gets up in 2 hours"},
		{"die_after", "2 hours", "qualitative", "none", []campaign.Command{wound("Maud", sheet.Lethal)}, "/clock", "bleeds out in 2 hours"},
		{"light_heals", "2 hours", "qualitative", "none", []campaign.Command{wound("Maud", sheet.Light)}, "/clock", "heals in 2 hours"},
		{"serious_heals", "2 hours", "qualitative", "none", []campaign.Command{wound("Maud", sheet.Serious)}, "/clock", "heals in 2 hours"},
		{"lethal_heals", "2 hours", "qualitative", "none", []campaign.Command{wound("Maud", sheet.Lethal), campaign.Tend{}}, "/clock", "heals in 2 hours"},
		{"die_returns", "2 hours", "soak", "none", []campaign.Command{spentDie}, "/clock", "a Hit Die returns in 2 hours"},
		{"wound_heals", "2 hours", "soak", "none", []campaign.Command{wound("Maud", sheet.Light)}, "/clock", "After 2 hours of rest"},
		{"ip_returns", "2 hours", "ip", "none", []campaign.Command{campaign.Ruling{Who: "Maud", Track: "IP", Value: "2"}}, "/clock", "1 IP returns in 2 hours"},
		{"maiming_closes", "2 hours", "locations", "none", []campaign.Command{maimed, campaign.Answer{Faces: []int{1}}, campaign.Tend{}}, "/clock", "closes in 2 hours"},
		{"injury_heals", "1d4 days", "locations", "none", []campaign.Command{campaign.Ruling{Who: "Maud", Track: "head", Value: "injured"}}, "/clock", "heals in 1d4 days"},
	} {
		t.Run(c.key, func(t *testing.T) {
			g := newGame(t, c.system, "burden", c.burden, c.key, c.value)
			g.do(c.first...)
			g.form(c.page).Sees(c.shows)
		})
	}
}

func TestTheLadderOfRestDiceAndTheAnimalsAreChangedOnTheirPages(t *testing.T) {
	g := newGame(t, "soak", "burden", "fatigue")
	g.changeTable("animals", "Name of new row 1", "ox", "Slots of new row 1", "100", "Times of new row 1", "5")
	p := g.form("/road")
	p.Tap("Add an ox")
	p.In("The next hex").Tap("Road")
	p.In("Ox's pack").Sees("90 of 100 slots free")

	g.changeTable("rest_ladder", "One to a line", "3\n8\n30")
	p.Tap("Bed")
	p.In("Maud").Sees("bed +1: d30")
}
