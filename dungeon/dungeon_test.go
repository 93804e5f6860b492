package dungeon_test

import (
	"fmt"
	"testing"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dungeon"
	"github.com/scarbook/scarbook/sheet"
)

func ExampleSettings_EncounterOdds() {
	rules := dungeon.DefaultSettings()
	for _, party := range []dungeon.Party{{}, {Noisy: true}, {Treasure: true}, {Noisy: true, Treasure: true}} {
		fmt.Printf("%.0f in 36\n", 36*rules.EncounterOdds(party))
	}
	// Output:
	// 6 in 36
	// 11 in 36
	// 11 in 36
	// 16 in 36
}

func turnOn(face int, party dungeon.Party, more ...chance.Answer) dungeon.Turn {
	rules := dungeon.DefaultSettings()
	answers := append([]chance.Answer{{Label: "encounter die", Dice: "1d6", Faces: []int{face}}}, more...)
	return rules.Turn(chance.After(answers, chance.Seeded(1)), party)
}

func TestEachFaceOfTheEncounterDie(t *testing.T) {
	party := dungeon.Party{Burden: burden.Fatigue}
	for i, want := range []string{"an encounter", "a clue", "a local event", "the party tires", "a lantern needs oil", "a torch goes out"} {
		turn := turnOn(i+1, party)
		if turn.Face.Name != want || turn.Encounter != (i == 0) || turn.Face.PutsOut != map[int]string{4: "lantern", 5: "torch"}[i] {
			t.Errorf("a %d gives %+v", i+1, turn)
		}
	}
}

func TestOnAFourThePartyRestsATurnOrTakesAPoint(t *testing.T) {
	party := dungeon.Party{Burden: burden.Exhaustion}
	if turn := turnOn(4, party); !turn.Rested || turn.Tired != 0 {
		t.Errorf("resting gives %+v", turn)
	}
	if turn := turnOn(4, party, chance.Answer{Label: "the party tires", Option: "take 1 exhaustion"}); turn.Rested || turn.Tired != 1 {
		t.Errorf("pressing on gives %+v", turn)
	}
	if turn := turnOn(4, dungeon.Party{Burden: burden.None}); turn.Rested || turn.Tired != 0 {
		t.Errorf("with no burden it gives %+v", turn)
	}
}

func TestATorchLastsSixTurnsAndALanternTwentyFour(t *testing.T) {
	rules, lengths := dungeon.DefaultSettings(), clock.DefaultLengths()
	if rules.Lasts("torch", lengths) != clock.Hour || rules.Lasts("lantern", lengths) != 4*clock.Hour {
		t.Errorf("got %v", rules.Lights)
	}
}

func TestChainOrBetterIsNoisy(t *testing.T) {
	rules, tables := dungeon.DefaultSettings(), sheet.DefaultTables()
	for grade, want := range map[sheet.Grade]bool{sheet.NoArmor: false, sheet.Leather: false, sheet.Chain: true, sheet.Plate: true} {
		if got := rules.Noisy(&tables, &sheet.Sheet{Armor: sheet.Set(grade)}); got != want {
			t.Errorf("%s: got %v", grade, got)
		}
	}
}
