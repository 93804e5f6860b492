package campaign_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/seeded"
)

func TestOfTwoTorchesTheRightOneGoesAndFatigueStillClears(t *testing.T) {
	o := setOut(t, "hp", "burden: fatigue")
	o.do("add-item who: Maud, name: torch", "add-item who: Maud, name: torch", "hex terrain: forest", "set-pack who: Maud, slots: 9")
	o.do("edit-item who: Maud, item: 5, name: blessed torch", "drop who: Maud, item: 6, pile: the ford")
	pack := o.member("Maud").Pack
	if got := fmt.Sprint(pack.Items[4:], pack.Over, o.View(campaign.TV).Piles[0].Items); got != "[blessed torch] 1 [torch]" {
		t.Errorf("got %s", got)
	}
	o.refuses("drop who: Maud, item: 6", campaign.Stale, "not in this pack")
	o.do("rest")
	o.has("Maud", 1)
}

func TestAPlayerKeepsTheirOwnPackAndTheMules(t *testing.T) {
	o := setOut(t, "hp", "burden: fatigue")
	pell := campaign.Player(o.member("Pell").ID)
	for line, want := range map[string]campaign.Reason{
		"add-item name: stolen ring, slots: 0":    "",
		"hand item: bow, to: Maud":                "",
		"hand who: Mule, item: rope, to: Pell":    "",
		"hand who: Maud, item: staff, to: Pell":   campaign.NotAllowed,
		"coins who: Maud, spend: 1":               campaign.NotAllowed,
		"set-pack who: Pell, fatigue: 0":          campaign.NotAllowed,
		"coins spend: 61":                         campaign.BadInput,
		"hand item: torch, count: 3, to: Brannoc": campaign.BadInput,
	} {
		if _, err := o.try(pell, line); campaign.ReasonOf(err) != want {
			t.Errorf("%s: got %v", line, err)
		}
	}
	maud := campaign.Player(o.member("Maud").ID)
	log, err := o.Log(maud, 0, 50)
	if party := o.View(maud).Party; party[2].Pack != nil || party[3].Pack == nil || party[4].Pack == nil || err != nil || strings.Contains(fmt.Sprint(log), "ring") {
		t.Errorf("Maud's player sees %+v and %v", party, log)
	}
}

func TestUndoingAHexLeavesALaterEditToAPack(t *testing.T) {
	o := setOut(t, "hp", "burden: fatigue")
	o.do("hex terrain: road", "add-item who: Pell, name: mushroom", "undo entry: 2")
	o.has("Pell", 0)
	if items := o.member("Pell").Pack.Items; items[len(items)-1].Name != "mushroom" {
		t.Errorf("Pell has %v", items)
	}
}

func anyErrand(t *rapid.T) string {
	errand := rapid.SampledFrom([]string{
		"add-item who: WHO, name: rock, slots: N", "edit-item who: WHO, item: N, count: N", "remove-item who: WHO, item: N, count: 1",
		"coins who: WHO, gain: N70", "hand who: WHO, item: N, to: WHO", "hand who: WHO, coins: N0, to: WHO", "drop who: WHO, item: N, pile: here",
		"take who: WHO, pile: here", "leave-pile pile: here", "set-pack who: WHO, slots: 1N", "exhaust cause: 5e-level, times: N", "refresh magic: healing-magic",
		"hex terrain: road", "!hex terrain: swamp", "hex terrain: forest, make_room: true, spur: true", "breather", "rest for: N hours", "rest for: N days, haven: true",
		"camp with: [wet], also: ['WHO:bed']", "add-animal kind: riding horse", "add-vehicle kind: cart", "remove-vehicle vehicle: Cart", "ride who: WHO, on: WHO",
		"hitch who: Mule, to: Cart", "chase move: N0, results: ['Pell:escapes'], make_room: true", "dungeon-turn", "light who: WHO",
	}).Draw(t, "errand")
	for strings.Contains(errand, "WHO") {
		errand = strings.Replace(errand, "WHO", rapid.SampledFrom([]string{"Pell", "Maud", "Mule", "Cart", "Riding horse"}).Draw(t, "who"), 1)
	}
	return strings.ReplaceAll(errand, "N", fmt.Sprint(rapid.IntRange(1, 5).Draw(t, "n")))
}

func anyOuting(t *rapid.T) func() outing {
	system := rapid.SampledFrom([]string{"hp", "soak", "qualitative", "ip", "locations", "called"}).Draw(t, "rules")
	settings := "burden: " + rapid.SampledFrom([]string{"exhaustion", "fatigue", "none"}).Draw(t, "burden") +
		", rest: " + rapid.SampledFrom([]string{"resty", "classic"}).Draw(t, "rest")
	return func() outing { return setOut(t, system, settings) }
}

// goods checks that every pack's slots add up, and counts the items and coins of all the packs and piles.
func (o outing) goods() (items, coins int) {
	view := o.View(campaign.Referee)
	packs := view.Vehicles
	for _, member := range view.Party {
		packs = append(packs, *member.Pack)
	}
	for _, pack := range packs {
		filled := (pack.Coins+99)/100 + pack.Load.Carried + pack.Load.Tired
		for _, item := range pack.Items {
			filled, items = filled+item.Slots*item.Count, items+item.Count
		}
		if coins += pack.Coins; filled+pack.Free != pack.Load.Slots+pack.Over || pack.Free*pack.Over != 0 || pack.Load.Tired < 0 {
			o.t.Fatalf("%+v does not add up", pack)
		}
	}
	for _, pile := range view.Piles {
		for _, item := range pile.Items {
			items += item.Count
		}
		coins += pile.Coins
	}
	return items, coins
}

func TestSlotsAlwaysAddUpAndUndoRestoresExactly(t *testing.T) {
	seeded.Check(t, 40, func(t *rapid.T) {
		o := anyOuting(t)()
		var states []string
		for range 15 {
			errand, before := anyErrand(t), o.state()
			items, coins := o.goods()
			if _, err := o.try(campaign.Referee, errand); err == nil {
				states = append(states, before)
			} else if campaign.ReasonOf(err) == "" || o.state() != before {
				t.Fatalf("%s: %v", errand, err)
			}
			name, _, _ := strings.Cut(errand, " ")
			makesOrLoses := slices.Contains([]string{"add-item", "edit-item", "remove-item", "coins", "leave-pile"}, name)
			if nowItems, nowCoins := o.goods(); !makesOrLoses && (nowItems != items || nowCoins != coins) {
				t.Fatalf("%s made or lost goods", errand)
			}
		}
		for _, state := range slices.Backward(states) {
			if o.do("undo"); o.state() != state {
				t.Fatalf("undo gave\n%s\nnot\n%s", o.state(), state)
			}
		}
	})
}

func TestOneRestOfManyDaysIsManyRestsOfADay(t *testing.T) {
	seeded.Check(t, 40, func(t *rapid.T) {
		fresh, days := anyOuting(t), rapid.IntRange(2, 9).Draw(t, "days")
		long, short := fresh(), fresh()
		for _, o := range []outing{long, short} {
			o.do("set-pack who: Pell, exhaustion: 25, fatigue: 280", "light", "attack who: Maud, target: Brannoc, outcome: hit, aim: off-arm")
		}
		long.do(fmt.Sprintf("!rest for: %d days, haven: true, with: [bed]", days))
		for range days {
			short.do("!rest for: 1 day, haven: true, with: [bed]")
		}
		if long.state() != short.state() {
			t.Fatalf("got\n%s\nand\n%s", long.state(), short.state())
		}
	})
}
