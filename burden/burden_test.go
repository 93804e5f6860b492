package burden_test

import (
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/internal/seeded"
	"github.com/scarbook/scarbook/sheet"
)

func Example() {
	rules := burden.DefaultSettings()
	brann := &sheet.Sheet{Gear: []sheet.Item{{Name: "plate", Slots: new(5)}, {Name: "torch", Count: 3}}, Coins: 140}
	pack := burden.Packed(brann)
	pack.Tire(rules.Rule, 3)
	load := rules.Load(rules.Slots(brann), &pack)
	drops, _ := rules.Lighten(brann, &pack, load.Over())
	fmt.Println(load.Filled(), "of", load.Slots, "at speed", rules.Speed(load), "unless he drops", burden.ListDrops(drops))
	// Output: 13 of 11 at speed 0.5 unless he drops torch ×2
}

func TestSlotsAreConstitutionDefenceAndPerhapsStrength(t *testing.T) {
	rules := burden.DefaultSettings()
	strong := &sheet.Sheet{Con: new(10), Str: 3}
	got := []int{rules.Slots(&sheet.Sheet{}), rules.Slots(strong), rules.Slots(&sheet.Sheet{Slots: 7})}
	rules.StrSlots = true
	if got = append(got, rules.Slots(strong)); !reflect.DeepEqual(got, []int{11, 20, 7, 23}) {
		t.Errorf("got %v", got)
	}
}

func TestEachHundredCoinsOrPartOfItFillsASlot(t *testing.T) {
	rules := burden.DefaultSettings()
	for coins, want := range map[int]int{0: 0, 1: 1, 100: 1, 101: 2, 1000: 10} {
		if got := rules.Load(11, &burden.Pack{Coins: coins}).Filled(); got != want {
			t.Errorf("%d coins fill %d", coins, got)
		}
	}
}

func TestEachSlotOverTakesAQuarterOfFullSpeed(t *testing.T) {
	rules := burden.DefaultSettings()
	for over, want := range []float64{1, 0.75, 0.5, 0.25, 0, 0} {
		if got := rules.Speed(burden.Load{Slots: 11, Tired: 11 + over}); got != want {
			t.Errorf("%d over leaves %v", over, got)
		}
	}
}

func TestAnHourOrAWatchCountsOnceBegun(t *testing.T) {
	rules, day := burden.DefaultSettings(), burden.Day{}
	for _, step := range []struct {
		march burden.March
		takes clock.Duration
		tolls string
	}{
		{burden.March{Miles: 18, Rivers: 1, Elevations: 2}, 6 * clock.Hour, "[elevation ×2 river]"},
		{burden.March{Miles: 8, Fast: true}, 2 * clock.Hour, "[fast watch]"},
		{burden.March{Miles: 6, Fast: true}, 90 * clock.Minute, "[long hour ×2]"},
		{burden.March{Miles: 2, Fast: true}, 30 * clock.Minute, "[]"},
		{burden.March{Miles: 1, Fast: true}, 15 * clock.Minute, "[long hour fast watch]"},
	} {
		takes := rules.Takes(step.march, 1)
		if tolls := fmt.Sprint(rules.March(&day, step.march, takes, clock.DefaultLengths())); takes != step.takes || tolls != step.tolls {
			t.Errorf("%+v takes %v and costs %s", step.march, takes, tolls)
		}
	}
}

func TestEveryCauseIsOnePointButALevelOf5eExhaustionIsAD4(t *testing.T) {
	rules := burden.DefaultSettings()
	for _, cause := range rules.CauseNames() {
		odds := chance.Odds(func(ask chance.Asker) int { return rules.Points(ask, "", "Brann", burden.Toll{Cause: cause, Times: 1}) })
		if want := map[bool]int{true: 4, false: 1}[cause == "5e-level"]; len(odds) != want || odds[0].Result != 1 {
			t.Errorf("%s gives %v", cause, odds)
		}
	}
}

func TestBaggageIsDroppedFirstThenCoinsThenArms(t *testing.T) {
	rules := burden.DefaultSettings()
	brann := &sheet.Sheet{Weapon: &sheet.Weapon{Name: "sword"}, Armor: sheet.Set(sheet.Chain), Coins: 130,
		Gear: []sheet.Item{{Name: "rope"}, {Name: "Old sword"}, {Name: "chain mail", Slots: new(3)}}}
	pack := burden.Packed(brann)
	for slots, want := range []string{"", "rope", "rope and 30 coins", "rope and 130 coins", "rope and chain mail"} {
		if drops, _ := rules.Lighten(brann, &pack, slots); burden.ListDrops(drops) != want {
			t.Errorf("for %d slots he drops %v", slots, drops)
		}
	}
}

func TestLighteningFreesEnoughAndNothingIsLostOnTheWay(t *testing.T) {
	rules := burden.DefaultSettings()
	seeded.Check(t, 300, func(t *rapid.T) {
		pack := burden.Pack{Coins: rapid.IntRange(0, 450).Draw(t, "coins"), Exhaustion: 2}
		for _, size := range rapid.SliceOfN(rapid.IntRange(0, 14), 0, 6).Draw(t, "items") {
			if err := pack.Add(sheet.Item{Name: "torch", Slots: new(size % 5), Count: 1 + size/5}); err != nil {
				t.Fatal(err)
			}
		}
		before, wanted := pack, rapid.IntRange(0, 20).Draw(t, "slots")
		gear := rules.Load(11, &before).Gear()
		drops, enough := rules.Lighten(&sheet.Sheet{}, &pack, wanted)
		var pile burden.Pack
		for _, drop := range drops {
			if _, err := burden.Move(&pack, &pile, drop); err != nil {
				t.Fatal(err)
			}
		}
		left, dropped := rules.Load(11, &pack), rules.Load(0, &pile)
		if enough != (wanted <= gear) || gear-left.Gear() < min(wanted, gear) {
			t.Fatalf("%v leaves %+v of %d", drops, left, gear)
		}
		if was := rules.Load(11, &before); left.Items+dropped.Items != was.Items || pack.Coins+pile.Coins != before.Coins || was.Gear() != gear {
			t.Fatalf("%+v became %+v and %+v", before, pack, pile)
		}
		if left.Filled()+left.Free() != left.Slots+left.Over() || left.Tired != 2 {
			t.Fatalf("%+v does not add up", left)
		}
	})
}
