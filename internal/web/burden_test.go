package web_test

import (
	"fmt"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/sheet"
)

func TestSlotsComeOfConstitutionAndCoinsFillThem(t *testing.T) {
	g := newGame(t, "hp", "strength_slots", "true")
	pack := g.form("/packs").In("Brannoc's pack")
	pack.Sees("7 of 15 slots free")
	pack.Fill("Coins gained", "61")
	pack.Tap("Count them")
	pack.Sees("101 coins", "6 of 15 slots free")
}

func TestEachSlotOverTakesAQuarterOfSpeedAndFourAreAHalt(t *testing.T) {
	g := newGame(t, "hp")
	p := g.form("/road")
	pack := p.In("Maud's pack")
	pack.Fill("Exhaustion", "8")
	pack.Tap("Set by hand")
	pack.Sees("2 slots over", "moves at 50% speed")
	p.In("The next hex").Sees("6 miles 4h")
	pack.Fill("Exhaustion", "10")
	pack.Tap("Set by hand")
	pack.Sees("cannot move")
	p.In("The next hex").Sees("Maud is 1 slot short")
}

func TestTheRoadChargesRiversElevationAFastPaceAndTheNinthHour(t *testing.T) {
	g := newGame(t, "soak")
	p := g.form("/road")
	hexes := p.In("The next hex")
	hexes.Fill("Rivers", "1")
	hexes.Fill("Elevation lines", "1")
	hexes.Tap("At a fast pace", "Hills")
	p.Sees("Day 1, 07:30")
	same(t, "a river, a line and a watch begun", g.tired("Maud"), 3)
	hexes.Tap("Road", "Road", "Road")
	hexes.Sees("Marched today: 7h 30m", "exhaustion for long hour ×2")
	hexes.Tap("Road")
	same(t, "two hours begun", g.tired("Maud"), 5)
	same(t, "the mule", g.tired("Mule"), 0)

	p.Tap("Clock")
	p.Fill("Any other length", "2 days")
	p.Tap("Let it pass", "Road")
	hexes.Sees("Marched today: 0h")
}

func TestEveryCauseOfExhaustionAndEveryMagicAgainstItHasAButton(t *testing.T) {
	g := newGame(t, "soak")
	g.changeTable("exhaustion_causes", "Name of new row 1", "swimming", "Value of new row 1", "2", "Value of 5e-level", "1d6")
	g.changeTable("restoratives", "Name of new row 1", "troll tea", "Value of new row 1", "3")
	p, want := g.form("/road"), 0
	fold := p.In("Exhaustion, and magic")
	for cause, points := range map[string]int{"Sleepless watch": 1, "Exhausting attack": 1, "Illness": 1, "Stunt": 1, "Swimming": 2} {
		fold.Tap("Maud", cause)
		want += points
		same(t, cause, g.tired("Maud"), want)
	}
	fold.Tap("Maud", "5e level +1d6")
	p.In("Question").Tap("6.")
	fold.Tap("Troll tea", "Healing magic")
	p.In("Question").Tap("4.")
	same(t, "Maud", g.tired("Maud"), 6+6-3-4)
	same(t, "Pell", g.tired("Pell"), 0)
}

func TestAStuntCostsAPointOfExhaustion(t *testing.T) {
	g := newGame(t, "hp")
	p, question := atTheTable(g, "Ogre", 1)
	p.In("Weapon, aim").Tap("With a stunt")
	p.In("Ogre").Tap("Attack by Brannoc")
	question.Tap("Miss")
	same(t, "Brannoc", g.tired("Brannoc"), 1)
}

func TestEveryTerrainChargesItsGoingAndTakesFortyMinutesAPoint(t *testing.T) {
	g := newGame(t, "soak", "burden", "fatigue", "base_slots", "30")
	p := g.form("/road")
	for terrain, cost := range map[string]int{
		"Road": 2, "Clear": 3, "Grassland": 3, "Trail": 3, "Forest": 4, "Hills": 4, "Desert": 4, "Mountains": 6, "Jungle": 6, "Swamp": 6,
	} {
		start := g.table().Now().Now()
		p.In("The next hex").Tap(terrain)
		same(t, terrain, [3]int{g.tired("Maud"), g.tired("Mule"), int(g.table().Now().Now().Sub(start))}, [3]int{cost, 2 * cost, cost * 40 * 60})
		p.Tap("Undo")
	}
	g.changeTable("goings", "Name of new row 1", "dire", "Value of new row 1", "9")
	g.changeTable("terrains", "Name of new row 1", "glacier", "Going of new row 1", "dire")
	g.form("/road").Tap("Glacier")
	same(t, "a glacier", g.tired("Maud"), 9)
}

func TestThePartyGoesOnUntilSomeoneCannotPayAndThenDropsOrRests(t *testing.T) {
	g := newGame(t, "soak", "burden", "fatigue")
	p := g.form("/road")
	p.In("The next hex").Tap("Road", "Trail")
	p.In("Brannoc's pack").Sees("0 of 13 slots free")
	road := p.In("road and the like")
	road.Sees("Brannoc is 2 slots short: drop rations and bedroll")
	road.Tap("Rest 2h first")
	road.Lacks("short")
	p.Tap("Undo")
	road.Tap("Drop that on the way in", "Road")
	p.Tap("Packs")
	p.In("Piles").Sees("rations", "bedroll")
}

func TestOnlyWholeBlocksOfRestABreatherOrAWeekInAHavenRemoveFatigue(t *testing.T) {
	g := newGame(t, "soak", "burden", "fatigue")
	g.do(campaign.SetPack{Who: "Maud", Fatigue: new(500)})
	p := g.form("/road")
	p.Tap("10 minutes")
	p.In("Question").Tap("2.")
	p.Tap("10 minutes")
	p.In("Question").Tap("1.")
	same(t, "one lucky breather", g.tired("Maud"), 499)

	p.Tap("Clock")
	p.Fill("Any other length", "5 hours")
	p.Tap("Resting", "Let it pass")
	p.In("Latest").Sees("Maud loses 6 Fatigue, and has 493.")
	p.Tap("A turn", "Road", "Make camp", "Until dawn")
	p.In("Maud").Sees("Loses 12 of 493 Fatigue")
	p.Tap("Sleep")
	same(t, "a night of 8 hours", g.tired("Maud"), 481)

	p.Tap("Clock")
	p.Fill("Any other length", "10 days")
	p.Tap("Resting")
	p.In("Preview").Sees("and has 121.")
	p.Tap("A safe haven")
	p.In("Preview").Sees("and has 0.")
	p.Tap("Road", "1 week in a safe haven", "Let it pass")
	same(t, "a week in a haven", g.tired("Maud"), 0)
}

func TestEveryAnimalHasItsSlotsAndItsMultiplier(t *testing.T) {
	p := newGame(t, "soak", "burden", "fatigue").form("/road")
	p.Tap("Add a camel", "Add a riding horse", "Add a draft horse", "Add a war horse", "Desert")
	for animal, load := range map[string]string{
		"Camel": "56 of 60 slots free, 4", "Riding horse": "52 of 60 slots free, 8", "Draft horse": "66 of 90 slots free, 24", "War horse": "64 of 80 slots free, 16",
	} {
		p.In(animal + "'s pack").Sees(load)
	}
	p.In("Rests").Tap("2 hours")
	p.In("Draft horse's pack").Sees("6 Fatigue")
	p.In("The next hex").Tap("Road")
	p.In("Camel's pack").Sees("6 Fatigue")
}

func TestAPlayerMountsFromTheirPhoneAndTheMountTakesTheirWeightAndFatigue(t *testing.T) {
	g := newGame(t, "soak", "burden", "fatigue")
	phone := g.formOf("Maud")
	phone.Tap("Packs")
	phone.Lacks("Add a mule")
	phone.In("Mounts and vehicles").In("Maud").Tap("Mule")
	same(t, "her defence and her gear", g.creature("Mule").Pack.Load.Carried, 11+5)
	g.form("").In("The next hex").Tap("Road")
	same(t, "Fatigue", [2]int{g.tired("Maud"), g.tired("Mule")}, [2]int{0, 4})
}

func TestAnyFollowerCanBeMadeAMount(t *testing.T) {
	g := newGame(t, "soak", "burden", "fatigue")
	pack := g.form("/packs").In("Mule's pack")
	for _, kind := range []string{"camel", "a person"} {
		pack.Fill("Travels as", kind)
		pack.Tap("Set by hand")
		same(t, kind, g.creature("Mule").Pack.Animal, map[string]string{"camel": "camel"}[kind])
	}
}

func TestARidingHorseIsWarnedOfAndThenHurtPastItsLimitUnderEitherReading(t *testing.T) {
	for reading, c := range map[string]struct{ limit, rests int }{"by_pace": {24, 6}, "literal": {12, 3}} {
		g := newGame(t, "hp", "burden", "fatigue", "mounts", reading)
		p := g.form("/road")
		p.Tap("Add a riding horse")
		p.In("Question").Tap("8.", "8.")
		p.In("Riding horse's pack").Fill("Fatigue", map[string]string{"by_pace": "21", "literal": "9"}[reading])
		p.In("Riding horse's pack").Tap("Set by hand")
		road := p.In("road and the like")
		road.Sees("Riding horse would take 1d6 damage")
		road.Tap("Spur it on", "Road")
		p.In("Question").Tap("5.")
		same(t, reading, g.creature("Riding horse").Picture.Summary, "11 of 16 HP")
		p.In("Rests").Tap("2 hours")
		same(t, reading, g.tired("Riding horse"), c.limit+1-c.rests)
	}
}

func TestVehiclesNeedTheirTeamsKeepToRoadsAndPayAsOne(t *testing.T) {
	p := newGame(t, "soak", "burden", "fatigue").form("/road")
	mounts, hexes := p.In("Mounts and vehicles"), p.In("The next hex")
	mounts.Tap("Add a cart", "Add a wagon", "Add a mule", "Add a draft horse", "Add a draft horse")
	mounts.In("Mule").Tap("Cart")
	hexes.Sees("a cart needs 1 draft horse or 2 mules", "a wagon needs 2 draft horses or 4 mules")
	for animal, vehicle := range map[string]string{"Mule 2": "Cart", "Draft horse": "Wagon", "Draft horse 2": "Wagon", "Maud": "Wagon"} {
		mounts.In(animal).Tap(vehicle)
	}
	hexes.Sees("Cart cannot leave the road")
	hexes.Tap("Road")
	p.In("Cart's pack").Sees("22 Fatigue")
	p.In("Wagon's pack").Sees("212 of 300 slots free, 72 Fatigue")
	p.In("Rests").Tap("2 hours")
	p.In("Wagon's pack").Sees("284 of 300 slots free")
}

func TestACaravanIsSeatedFromMenus(t *testing.T) {
	g := newGame(t, "soak", "burden", "fatigue")
	for range 8 {
		g.do(campaign.AddAnimal{Kind: "mule"})
	}
	p := g.form("/packs")
	mounts := p.In("Mounts and vehicles")
	mounts.Tap("Add a cart")
	mounts.Fill("Rider", "Pell")
	mounts.Fill("Rides", "Mule 7")
	mounts.Tap("Seat them")
	mounts.Fill("Animal", "Mule 3")
	mounts.Fill("Pulls", "Cart")
	mounts.Tap("Hitch it")
	p.Sees("Pell on Mule 7", "Mule 3 pulls Cart")
}

func TestTheFallenAreCarriedAndPayAsIfTheyWalked(t *testing.T) {
	g := newGame(t, "qualitative", "burden", "fatigue")
	g.do(wound("Maud", sheet.Lethal), campaign.Tend{})
	p := g.form("/road")
	p.In("road and the like").Sees("Maud is down, and cannot walk", "Carry them")
	p.In("The next hex").Tap("Road")
	p.In("Latest").Sees("so is carried")
	same(t, "Maud", g.tired("Maud"), 2)

	g.do(wound("Mule", sheet.Lethal), campaign.Tend{})
	_, err := g.table().Now().Preview(campaign.Request{Who: campaign.Referee, Command: campaign.Hex{Terrain: "road", Carry: true}})
	same(t, "a fallen mule", fmt.Sprint(err), "Mule is down, and cannot walk")
}

func TestWhereNobodyTiresAHexOnlyTakesTime(t *testing.T) {
	g := newGame(t, "hp", "burden", "none")
	p := g.form("")
	p.In("The next hex").Tap("Swamp", "Swamp", "Swamp")
	p.Sees("Day 1, 18:00")
	same(t, "Maud", g.tired("Maud"), 0)
}

// tired returns the points that fill someone's slots.
func (g *game) tired(name campaign.Ref) int {
	g.t.Helper()
	return g.creature(name).Pack.Load.Tired
}
