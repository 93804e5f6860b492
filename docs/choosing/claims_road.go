package main

import (
	"fmt"
	"math"
	"strconv"

	"github.com/dustin/go-humanize"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/rest"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

func sixtyHPTakesAges() finding {
	const goal, month, year = 60, 30, 365
	f := finding{
		Claim: "60 HP at level 3 takes months or years of inns",
		Test:  "Every night in a bed, clean, after a hot meal. It holds if an even chance of 60 takes at least two months.",
		Table: table{{"Nights", "Mean HP", "Chance of 60"}},
	}
	rules := houserules.Default().Rest
	guest := rest.Sleeper{Level: 3, Heals: true, Conditions: must(rules.Declare([]string{"bed", "clean", "hot-meal"}))}
	mornings := rules.Outlooks(guest, year)
	reached := func(nights int) (p float64) {
		for _, outcome := range mornings[nights-1] {
			p += outcome.P * float64(one(outcome.Value >= goal))
		}
		return p
	}
	for _, nights := range []int{1, 7, month, year} {
		f.Table.add(strconv.Itoa(nights), tenths(mornings[nights-1].Mean()), fmt.Sprintf("%.2f%%", 100*reached(nights)))
	}
	median := math.Ceil(math.Log(0.5) / math.Log1p(-reached(1)))
	f.Verdict = verdict(one(median >= 2*month), 1)
	f.Found = fmt.Sprintf("An even chance takes %s nights, or %.0f years; but one week gives %.0f HP on average.",
		humanize.Commaf(median), median/year, mornings[6].Mean())
	return f
}

func fatigueKeepsDistances() finding {
	const waking = 16
	f := finding{
		Claim:   "Fatigue keeps the old daily distances",
		Test:    "Miles before a walker must rest, beside the old game's day at 120' and its forced march, which is half as much again. It holds where they are less than half a hex apart.",
		RestsOn: "hexes of 6 miles and an exactly full pack being allowed; the last column also on 40 minutes a point",
		Table:   table{{"Going", "Old day", "12 free slots", "Old forced march", "18 free slots", fmt.Sprintf("12 slots, with rests, in %d hours", waking)}},
	}
	rules := houserules.Default()
	held, exact, cases, furthest := 0, 0, 0, 0.0
	for _, old := range []struct {
		going string
		miles int
	}{{"easy", 36}, {"average", 24}, {"moderate", 16}, {"difficult", 12}} {
		row := []string{old.going}
		for _, slots := range []int{12, 18} {
			want := old.miles * slots / 12
			got := miles(rules, old.going, slots, func(p travel.Plan) bool { return p.RestHours == 0 })
			cases, exact, held = cases+1, exact+one(got == want), held+one(2*max(got-want, want-got) < rules.Travel.HexMiles)
			row = append(row, strconv.Itoa(want), strconv.Itoa(got))
		}
		pushed := miles(rules, old.going, 12, func(p travel.Plan) bool { return p.Hours <= waking })
		furthest = max(furthest, float64(pushed)/float64(old.miles))
		f.Table.add(append(row, strconv.Itoa(pushed))...)
	}
	f.Verdict = verdict(held, cases)
	f.Found = fmt.Sprintf("%d of %d distances are that near, and %d the same. Resting and marching on goes up to %.1f times as far as the old day.", held, cases, exact, furthest)
	return f
}

// miles returns the longest journey of one going whose quickest plan is allowed.
func miles(rules *houserules.Rules, going string, slots int, allowed func(travel.Plan) bool) (most int) {
	walker := travel.Party{Rules: &rules.Travel, Packs: &rules.Burden, Travellers: []travel.Traveller{{ID: "walker", Sheet: &sheet.Sheet{Slots: slots}}}}
	for hexes := 1; ; hexes++ {
		plan := walker.Plan(must(rules.Travel.Stages(travel.Route{{Terrain: going, Hexes: hexes}})))
		if !plan.Possible || !allowed(plan) {
			return most
		}
		most = plan.Miles
	}
}
