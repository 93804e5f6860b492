package statblock_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/statblock"
)

func TestAMonsterConvertsIntoEachSystemsOwnTerms(t *testing.T) {
	bear := one(t, "Mire Bear: AC 14, HD 6+1, THAC0 14, Att 2 × claw (1d4), 1 × bite (1d8), MV 120', ML 8")
	const claws = "{AC 14} {To hit +5} {Attacks 2 × claw (1d4), bite (1d8)}"
	for name, want := range map[string]string{
		"hp":          "{HD 6+1} {HP 6d8+1} " + claws,
		"soak":        "{Soak 6d6} {Dead at Wounds 4} " + claws,
		"ip":          "{Level 4} {HP 4d6} {IP 2d6} {Threshold 2} {Save +6} " + claws,
		"qualitative": "{Armour chain} {Protection slashing −2} {Immune to } {To hit +5} {Attacks 2 × claw (serious: slashing), bite (serious: piercing)}",
		"locations":   "{Can shatter nothing} {Out at first Maiming} {To hit +5} {Attacks 2 × claw, bite}",
		"called":      "{AC torso 4; limbs 7; head 9; eyes 10; hand 14} {Attack stat 15} {Attacks 2 × claw, bite}",
	} {
		under, err := rules.Under(name)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(statblock.Convert(under.System, &bear.Sheet)); got != "["+want+" {Move 120'} {Morale 8}]" {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

// checkFights has a monster fight a swordsman to the end under every harm system.
func checkFights(t *testing.T, m statblock.Monster) {
	t.Helper()
	foe := swordsman()
	for _, system := range rules.Systems {
		f := fight.Fight{System: system, Settings: rules.Fight, Sides: [2]fight.Side{
			{Name: "Monster", Members: []fight.Member{{Name: m.Name, Sheet: &m.Sheet}}},
			{Name: "Party", Members: []fight.Member{{Name: foe.Name, Sheet: &foe.Sheet}}},
		}}
		if result := f.Play(chance.Rolled{Source: dice.NewRand(1)}, fight.Audience{}); result.Rounds == 0 {
			t.Errorf("%s did not fight under %s", m.Name, system.About().Name)
		}
	}
}

func TestEveryMonsterFightsUnderEverySystem(t *testing.T) {
	for _, m := range everyFixture(t).Monsters {
		checkFights(t, m)
	}
}

func TestASearchMatchesEveryWordAndPutsNamesFirst(t *testing.T) {
	all := read(t, "", "Rat, Giant*: AC 12, HD 1/2, Att bite (1d3 + disease)\nAdder: AC 14, HD 1, Att bite (1 + poison)\n"+
		"Poison Ivy: AC 11, HD 3, Att lash (1d4)\nGiant, Reed: AC 15, HD 8, Att club (2d8)").Monsters
	for search, want := range map[string][]string{
		"":            {"Adder", "Giant, Reed", "Poison Ivy", "Rat, Giant*"},
		"giant RATS":  {"Rat, Giant*"},
		"poison":      {"Poison Ivy", "Adder"},
		"hd:1-3":      {"Adder", "Poison Ivy"},
		"hd:3+ giant": {"Giant, Reed"},
		"unicorn":     nil,
	} {
		var got []string
		for _, m := range statblock.Search(statblock.ParseQuery(search), all, func(m *statblock.Monster) *statblock.Monster { return m }) {
			got = append(got, m.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q found %q, want %q", search, got, want)
		}
	}
	if found, err := statblock.Named("giant rat", statblock.Sheets(all)); err != nil || found.Name != "Rat, Giant*" {
		t.Errorf("got %q, %v", found.Name, err)
	}
}
