package travel_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

func party(reading travel.Reading, travellers ...travel.Traveller) *travel.Party {
	rules, packs := travel.DefaultSettings(), burden.DefaultSettings()
	rules.Reading, packs.Rule = reading, burden.Fatigue
	return &travel.Party{Rules: &rules, Packs: &packs, Travellers: travellers}
}

func one(name string, role travel.Role, c sheet.Sheet) travel.Traveller {
	return travel.Traveller{ID: chance.Owner(name), Name: name, Sheet: &c, Pack: burden.Packed(&c), Role: role}
}

func animal(kind string) travel.Traveller { return one(kind, travel.Role{Animal: kind}, sheet.Sheet{}) }

func hitched(vehicle string, team ...string) []travel.Traveller {
	all := []travel.Traveller{one(vehicle, travel.Role{Vehicle: vehicle}, sheet.Sheet{})}
	for i, kind := range team {
		all = append(all, one(fmt.Sprint(kind, i), travel.Role{Animal: kind, Pulls: chance.Owner(vehicle)}, sheet.Sheet{}))
	}
	return all
}

func fares(p *travel.Party, terrain string) []travel.Fare {
	hex, err := p.Rules.Hex(terrain)
	if err != nil {
		panic(err)
	}
	return p.Fares(hex)
}

// walk enters hexes until the first bearer cannot pay or would be hurt, and returns how many.
func walk(p *travel.Party, terrain string) (hexes int) {
	for next := fares(p, terrain); next[0].Obstacle()+next[0].Warning() == ""; next = fares(p, terrain) {
		p.Enter(next)
		hexes++
	}
	return hexes
}

func ExampleParty_Fares() {
	p := party(travel.ByPace, one("Brann", travel.Role{}, sheet.Sheet{Gear: []sheet.Item{{Name: "plate", Slots: new(5)}, {Name: "rope"}}}))
	fmt.Println(fares(p, "swamp")[0].Obstacle())
	// Output: Brann is 1 slot short: drop rope
}

func ExampleSettings_Chase() {
	rules := travel.DefaultSettings()
	const ogre = 90
	fmt.Println(rules.Chase(ogre, 10), rules.Chase(ogre, 9), rules.Chase(ogre, 8), rules.Chase(ogre, 0))
	// Output: escapes leads caught caught
}

func TestTwelveFreeSlotsGiveTheOldDayAndEighteenItsForcedMarch(t *testing.T) {
	for terrains, miles := range map[string][2]int{
		"road easy": {36, 54}, "clear grassland trail average": {24, 36},
		"forest hills desert moderate": {18, 24}, "mountains jungle swamp difficult": {12, 18},
	} {
		for terrain := range strings.FieldsSeq(terrains) {
			for i, slots := range []int{12, 18} {
				p := party(travel.ByPace, one("Brann", travel.Role{}, sheet.Sheet{Slots: slots}))
				hex, _ := p.Rules.Hex(terrain)
				hexes := walk(p, terrain)
				// Three whole hexes of moderate going are 18 miles: the old game's 16 is not a number of hexes.
				if hexes*p.Rules.HexMiles != miles[i] || slots == 12 && clock.Duration(hexes)*hex.Takes != 8*clock.Hour {
					t.Errorf("%d slots go %d hexes of %s, at %v each", slots, hexes, terrain, hex.Takes)
				}
			}
		}
	}
}

func TestEachMountHasItsSlotsAndItsMultiplier(t *testing.T) {
	for kind, want := range map[string]string{ // slots, a forest, a desert, and a rest
		"camel": "60 12 4 9", "riding horse": "60 8 8 6", "draft horse": "90 24 24 18", "war horse": "80 16 16 12", "mule": "40 8 8 6",
	} {
		p := party(travel.ByPace, animal(kind))
		if got := fmt.Sprint(p.Own(0).Slots, fares(p, "forest")[0].Fatigue, fares(p, "desert")[0].Fatigue, p.Rules.Recovery(p.Travellers[0].Role)); got != want {
			t.Errorf("%s: got %s, want %s", kind, got, want)
		}
	}
}

func TestARiderWeighsTheirDefenceAndGearAndTakesNoFatigue(t *testing.T) {
	saddle := travel.Role{Rides: "war horse"}
	brann := one("Brann", saddle, sheet.Sheet{Con: new(3), Gear: []sheet.Item{{Name: "torch", Count: 4}}, Coins: 10})
	brann.Pack.Fatigue = 5
	p := party(travel.ByPace, animal("war horse"), brann, one("Guide", saddle, sheet.Sheet{HD: &sheet.HitDice{Whole: 2}}), animal("mule"))
	p.Enter(fares(p, "road"))
	if got := fmt.Sprint(p.Loads()[0].Carried, p.Loads()[0].Tired, p.Loads()[1].Tired, p.Loads()[3].Tired); got != "30 8 5 4" {
		t.Errorf("carried, and the Fatigue of mount, rider and led mule: %s", got)
	}
}

func TestAMountThatIsShortLooksToItsRidersPackToo(t *testing.T) {
	mule := one("Thistle", travel.Role{Animal: "mule"}, sheet.Sheet{Gear: []sheet.Item{{Name: "tent"}}})
	mule.Pack.Fatigue = 24
	p := party(travel.ByPace, mule, one("Brann", travel.Role{Rides: "Thistle"}, sheet.Sheet{Coins: 250}))
	if got := fares(p, "road")[0].Obstacle(); got != "Thistle is 3 slots short: drop tent; Brann's 150 coins" {
		t.Errorf("got %q", got)
	}
}

func TestARidingHorseTakesADieForEachPointPastItsLimitOnce(t *testing.T) {
	for reading, unhurt := range map[travel.Reading]int{travel.ByPace: 4, travel.Literal: 2} {
		p := party(reading, animal("riding horse"))
		if got := walk(p, "grassland"); got != unhurt {
			t.Errorf("%s: unhurt for %d hexes", reading, got)
		}
		for range 2 {
			next := fares(p, "grassland")
			if got := next[0].Warning(); got != "riding horse would take 6d6 damage" {
				t.Errorf("%s: %q", reading, got)
			}
			p.Enter(next)
		}
	}
}

func TestRestsRemoveFatigue(t *testing.T) {
	for _, c := range []struct {
		reading travel.Reading
		length  clock.Duration
		haven   bool
		want    string // off a person, a mule and a cart
	}{
		{travel.ByPace, 119 * clock.Minute, false, "0 0 0"},
		{travel.ByPace, 3 * clock.Hour, false, "3 6 22"},
		{travel.ByPace, 8 * clock.Hour, true, "12 24 88"},
		{travel.Literal, 2 * clock.Hour, false, "3 3 3"},
		{travel.Literal, clock.Week, false, "252 252 252"},
		{travel.Literal, clock.Week, true, "300 300 300"},
	} {
		p := party(c.reading, one("Brann", travel.Role{}, sheet.Sheet{}), animal("mule"), hitched("cart")[0])
		for i := range p.Travellers {
			p.Travellers[i].Pack.Fatigue = 300
		}
		p.Rest(c.length, c.haven)
		if got := fmt.Sprint(300-p.Own(0).Tired, 300-p.Own(1).Tired, 300-p.Own(2).Tired); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestTenMinutesRemoveAPointOneTimeInFour(t *testing.T) {
	for _, ending := range chance.Odds(func(ask chance.Asker) int {
		p := party(travel.ByPace, one("Brann", travel.Role{}, sheet.Sheet{}))
		p.Travellers[0].Pack.Fatigue = 5
		p.Breather(ask)
		return p.Own(0).Tired
	}) {
		if want := map[int]float64{4: 0.25, 5: 0.75}[ending.Result]; math.Abs(ending.P-want) > 1e-12 {
			t.Errorf("got %+v", ending)
		}
	}
}

func TestVehiclesNeedARoadAndAWholeTeam(t *testing.T) {
	const mule, draft = "mule", "draft horse"
	for _, c := range []struct {
		team          []travel.Traveller
		terrain, want string
	}{
		{hitched("cart", mule, mule), "road", "90 22 "},
		{hitched("cart", draft), "road", "90 22 "},
		{hitched("wagon", mule, mule, mule, mule), "road", "300 72 "},
		{hitched("wagon", draft, draft), "road", "300 72 "},
		{hitched("wagon", draft, mule, mule), "road", "300 72 "},
		{hitched("cart", mule), "road", "90 22 cart has a short team: a cart needs 1 draft horse or 2 mules"},
		{hitched("wagon", draft, mule), "road", "300 72 wagon has a short team: a wagon needs 2 draft horses or 4 mules"},
		{hitched("cart", draft), "trail", "90 23 cart cannot leave the road"},
	} {
		p := party(travel.ByPace, c.team...)
		next := fares(p, c.terrain)
		if got := fmt.Sprintf("%d %d %s", p.Own(0).Slots, next[0].Fatigue, next[0].Obstacle()); len(next) != 1 || got != c.want {
			t.Errorf("%d fares; got %q, want %q", len(next), got, c.want)
		}
	}
}

func TestAChaseSaysWhatEachMustDrop(t *testing.T) {
	p := party(travel.ByPace, one("Brann", travel.Role{}, sheet.Sheet{Gear: []sheet.Item{{Name: "sword"}, {Name: "rope"}}}))
	p.Travellers[0].Pack.Fatigue = 2
	if got := fmt.Sprint(p.Runs(0, 90)); got != "[{escapes 10 3 [] false} {leads 9 2 [rope sword] true}]" {
		t.Errorf("got %s", got)
	}
}
