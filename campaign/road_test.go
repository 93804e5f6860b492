package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
)

func TestAHexChargesEveryoneAndTheMuleAndMovesTheClock(t *testing.T) {
	o := setOut(t, "locations", "burden: fatigue")
	o.do("hex terrain: road")
	o.has("Maud", 2)
	o.has("Mule", 4)
	o.isAt("day 1, 07:20")

	hexes, _ := o.Road()
	forest := hexes[5]
	if got := fmt.Sprint(forest.Terrain, forest.Obstacles, forest.DropsFix, forest.Rest); got != "forest[Brannoc is 1 slot short: drop rations Ysolde is 1 slot short: drop waterskin] true 2 hours" {
		t.Errorf("the forecast is %s", got)
	}
	o.refuses("hex terrain: forest", campaign.Impossible, "Brannoc is 1 slot short: drop rations")
	o.tells("hex terrain: forest, make_room: true", "Ysolde drops waterskin.")
	o.tells("!hex terrain: road", "Maud is 2 slots over, and moves at 50% speed.")
	o.has("Maud", 8)
}

func TestOnlyWholeUnbrokenBlocksOfRestCount(t *testing.T) {
	o := setOut(t, "soak", "burden: fatigue")
	o.do("set-pack who: Maud, fatigue: 30", "rest for: 1 hour", "dungeon-turn", "set-pack who: Maud, fatigue: 31", "rest for: 1 hour")
	o.has("Maud", 31)
	o.do("rest for: 1 hour", "rest")
	o.has("Maud", 25)
	o.do("camp")
	o.has("Maud", 13)
	o.do("?breather", "?answer faces: [1]")
	o.has("Maud", 12)
}

func TestAWeekInAHavenRemovesAllFatigue(t *testing.T) {
	o := setOut(t, "soak", "burden: fatigue")
	o.do("set-pack who: Maud, fatigue: 900", "rest for: 6 days, haven: true")
	o.has("Maud", 900-6*36)
	o.do("rest for: 1 day, haven: true")
	o.has("Maud", 0)
}

func TestARidingHorseIsHurtOnlyAfterAWarning(t *testing.T) {
	o := setOut(t, "hp", "burden: fatigue")
	o.do("add-animal kind: riding horse, name: Dobbin", "ride who: Maud, on: Dobbin", "set-pack who: Dobbin, fatigue: 21")
	before := o.member("Dobbin")
	if before.Pack.Load.Carried != 16 || before.Pack.Load.Slots != 60 {
		t.Errorf("Dobbin's load is %+v", before.Pack.Load)
	}
	o.refuses("hex terrain: road", campaign.Impossible, "Dobbin would take 1d6 damage")
	o.do("?hex terrain: road, spur: true", "?answer faces: [1]")
	if after := o.member("Dobbin"); after.Tracks[0].Value != before.Tracks[0].Value-1 {
		t.Errorf("Dobbin has %s", after.Picture.Summary)
	}
	o.has("Maud", 0)
	o.has("Dobbin", 25)
}

func TestACartNeedsItsTeamAndARoad(t *testing.T) {
	o := setOut(t, "hp", "burden: fatigue")
	o.do("add-vehicle kind: cart", "hitch who: Mule, to: Cart", "ride who: Brannoc, on: Cart")
	o.refuses("hex terrain: road", campaign.Impossible, "Cart has a short team")
	o.refuses("hitch who: Pell, to: Cart", campaign.BadInput, "cannot pull a cart")
	o.do("add-animal kind: mule", "hitch who: Mule 2, to: Cart", "hand who: Pell, item: bow, to: Cart")
	o.refuses("hex terrain: trail", campaign.Impossible, "Cart cannot leave the road")
	o.do("hex terrain: road")
	if load := o.View(campaign.TV).Vehicles[0].Load; load.Tired != 22 || load.Carried != 13+8+13 {
		t.Errorf("the cart's load is %+v", load)
	}
	o.has("Mule", 0)
	o.do("remove-vehicle vehicle: Cart", "hex terrain: road", "take who: Pell, pile: left by Cart")
	o.has("Mule", 4)
}

func TestUnderExhaustionTheDayIsCountedByTheHour(t *testing.T) {
	o := setOut(t, "hp", "")
	o.do("hex terrain: swamp, rivers: 1", "hex terrain: road", "hex terrain: road", "hex terrain: road")
	o.has("Maud", 1)
	o.tells("hex terrain: road, fast: true", "Exhaustion: long hour ×2.")
	o.has("Maud", 4)
	o.has("Mule", 0)
	o.do("exhaust cause: sleepless watch, times: 4, who: Maud")
	o.tells("hex terrain: road", "It takes 4 hours")
	o.refuses("hex terrain: road", campaign.Impossible, "Maud is 3 slots short")
	o.tells("refresh magic: healing magic, who: Maud", "Maud has")
	o.do("rest for: 1 week", "hex terrain: road")
	o.has("Maud", 0)
}

func TestAStuntCostsAPointOfExhaustion(t *testing.T) {
	for rule, points := range map[string]int{"exhaustion": 1, "fatigue": 0} {
		o := setOut(t, "hp", "burden: "+rule)
		o.do("attack who: Pell, target: Maud, outcome: miss, stunt: true")
		o.has("Pell", points)
	}
}

func TestACampIsSetOnceAndThenByException(t *testing.T) {
	o := setOut(t, "hp", "")
	o.do("exhaust cause: illness, times: 5, who: Brannoc")
	o.tells("?camp with: [wet, hot meal], also: ['Brannoc: in armour'], not: ['Maud:wet']", "Brannoc's rest die: d8, wet −1, hot meal +1, in armour −1: d6.")
	o.do("?answer faces: [2]", "?answer faces: [3]", "?answer faces: [1]")
	o.tells("answer total: 16", "Ysolde wakes with 16 HP, up from 11.")
	o.has("Brannoc", 2)
	o.isAt("day 1, 14:00")

	night, err := o.Night(campaign.Camp{Again: true})
	if got := fmt.Sprint(night.Sleepers[0].Conditions, night.Sleepers[3].Conditions, night.Suggested, err); got != "[wet hot-meal in-armor] [hot-meal] [{hot-meal the party has mess kit, fire and rations}] <nil>" {
		t.Errorf("the next camp starts from %s", got)
	}
	o.do("camp until_dawn: true")
	o.isAt("day 2, 06:00")
	o.refuses("camp also: [wet]", campaign.BadInput, "put a name and a colon first")
}

func TestAChaseIsOneCommitAndOneUndo(t *testing.T) {
	o := setOut(t, "locations", "burden: fatigue")
	o.do("set-pack who: Ysolde, fatigue: 4", "remove-item who: Maud, item: lantern", "drop who: Maud, coins: 15", "remove-item who: Maud, item: staff")
	before := o.state()
	o.refuses("chase monster: ogre, results: ['Pell:escapes']", campaign.Impossible, "Pell is 4 slots short: drop torch ×2, bedroll and 60 coins")
	o.refuses("chase move: 90, results: ['Ysolde:leads'], make_room: true", campaign.Impossible, "too little to drop")
	story := o.do("chase move: 90, results: ['Pell:escapes'], drops: ['Pell:coins'], make_room: true, pile: the bridge")
	for _, want := range []string{"Brannoc is caught.", "Pell drops 60 coins.", "Pell drops torch ×2 and bedroll.", "Pell escapes.", "Maud leads the enemy"} {
		if !strings.Contains(story, want) {
			t.Errorf("%q is not in %s", want, story)
		}
	}
	o.has("Pell", 10)
	o.has("Maud", 9)
	o.has("Brannoc", 0)
	if o.do("undo"); o.state() != before {
		t.Error("one undo did not take the chase back")
	}
}

func TestTheEncounterDiePutsOutLightsAndTires(t *testing.T) {
	o := setOut(t, "soak", "burden: fatigue")
	o.do("light who: Pell", "light kind: lantern, who: Maud", "?dungeon-turn", "?answer faces: [5]")
	o.tells("?answer faces: [1]", "a lantern needs oil, and an encounter")
	o.do("?dungeon-turn treasure: true", "?answer faces: [4]", "?answer faces: [3]", "?answer option: take 1 Fatigue")
	o.has("Pell", 1)
	if lights := o.View(campaign.TV).Lights; lights[0].Left != 4*clock.Turn || lights[1].Left != 0 || !o.Delve().Treasure {
		t.Errorf("the lights are %+v", lights)
	}
	o.tells("rest for: 40 minutes", "Pell's torch goes out (day 1, 07:00).\nThe party has no light.")
	o.tells(`light again: "Maud's lantern"`, "until day 1, 11:00")
}

func TestASearchMovesTheTorchTheBleedingAndTheDateTogether(t *testing.T) {
	o := setOut(t, "soak", "")
	o.do("light", "add-character sheet: {name: Wolf, weapon: {damage: 3}}", "?attack who: Wolf, target: Brannoc, outcome: hit, unawares: true")
	o.do("?rest for: 30 minutes", "?answer total: 5")
	o.isAt("day 1, 06:30")
	var left []string
	for _, timer := range o.View(campaign.Referee).Timeline[:2] {
		left = append(left, timer.Label+" in "+timer.Left.String())
	}
	if got := strings.Join(left, ", "); got != "bleeds out in 20 minutes, A torch goes out in 30 minutes" {
		t.Errorf("got %s", got)
	}
	o.refuses("hex terrain: road", campaign.Impossible, "Brannoc is dying, and cannot walk")
}

func TestUntilHealedSleepsUntilHitPointsAreBack(t *testing.T) {
	o := setOut(t, "hp", "rest: classic")
	o.do("hazard who: Brannoc, damage: 16", "skip until: healed")
	if got := o.member("Brannoc").Picture.Summary; got != "17 of 17 HP" || o.Now().Day() < 3 {
		t.Errorf("%s on %s", got, o.Now())
	}
	o.do("hazard who: Brannoc, damage: 16")
	o.tells("?skip for: 1 day, haven: true", "Brannoc wakes with 17 HP, up from 1.")
}

func TestRulesThatLackThePartysAnimalAreRefused(t *testing.T) {
	o := setOut(t, "hp", "")
	o.do(`change-rules file: "settings: {animals: {ox: {slots: 99, times: 5}}}"`, "add-animal kind: ox")
	o.refuses(`change-rules file: "rules: hp"`, campaign.BadInput, "lack the party's ox")
}

func TestTheFallenNeedSomeoneStandingToCarryThem(t *testing.T) {
	tb := sit(t, "hp")
	for _, name := range refs("Brannoc", "Ysolde", "Pell") {
		tb.do(campaign.Ruling{Who: name, Condition: "down"})
	}
	if _, err := tb.Preview(campaign.Request{Who: campaign.Referee, Command: campaign.Hex{Terrain: "road", Carry: true}}); err != nil {
		t.Fatal(err)
	}
	tb.do(campaign.Ruling{Who: "Maud", Condition: "down"})
	tb.refused(campaign.Referee, campaign.Hex{Terrain: "road", Carry: true}, campaign.Impossible, "nobody is standing to carry them")
}
