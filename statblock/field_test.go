package statblock_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/statblock"
)

func one(t *testing.T, text string) statblock.Monster {
	t.Helper()
	batch := read(t, "", text)
	if len(batch.Monsters) != 1 {
		t.Fatalf("%q gave %q, %v", text, lines(batch), batch.Problems)
	}
	checkUsable(t, batch.Monsters[0])
	return batch.Monsters[0]
}

// expectInLine reads each case between two pieces of a stat block, and looks for what it should come to.
func expectInLine(t *testing.T, before, after string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		m := one(t, before+text+after)
		if got := statblock.Line(&m.Sheet, &rules.Common.Tables) + ";"; !strings.Contains(got, want) {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestHitDiceAreReadAsTheBooksPrintThem(t *testing.T) {
	expectInLine(t, "Thing: AC 12, HD ", ", ML 7", map[string]string{
		"4+1": "HD 4+1;", "1-1": "HD 1-1;", "1–1": "HD 1-1;", "7 + 4**": "HD 7+4;", "3*+2": "HD 3+2;",
		"½* (2hp)": "HD 1/2;", "1/2 (1d4 hit points)": "HD 1/2;", "1/4": "HD 1/2;", "1d8 / 2": "HD 1/2;", "1d4": "HD 1/2;",
		"1hp": "HD 1/2 (1 hp);", "1 Hit Point": "HD 1/2 (1 hp);", "1d2 hit points": "HD 1/2 (1d2 hp);", "1-3 hp": "HD 1/2 (1d3 hp);",
		"1½": "HD 1;", "1--3 hp": "HD 1/2 (1d3 hp);", "6d8+1": "HD 6+1;", "3 (20hp)": "HD 3 (20 hp);", "3 (13hp)": "HD 3;", "5 to 12 (8hp per HD)": "HD 5;",
		"8 / 12 / 16*": "HD 8;", "6--8": "HD 6;", "1*-2*": "HD 1;", "1 / 2 / 3": "HD 1;", "8, 12, 16": "HD 8;",
		"10* (+9)": "HD 10; AC 12; Att +9", "30** (AB +15)": "Att +15", "3 (CR 10)": "HD 3; AC 12; Att +2",
	})
}

func TestArmourClassComesOutAscending(t *testing.T) {
	expectInLine(t, "Thing: HD 2, ", ", ML 7", map[string]string{
		"AC 6 [13]": "AC 13;", "AC -2 [21]": "AC 21;", "AC 9[10]": "AC 10;", "AC 13 [6]": "AC 13;", "AC 4/15": "AC 15;", "AC 7 (12)": "AC 12;",
		"AC 14 (11)": "AC 14;", "AC 7 [12] or 5 [14]": "AC 12;", "AC 17 head 16 body": "AC 17;", "AC15": "AC 15;", "AC 10": "AC 10;",
		"AC 12 [7], THAC0 19 [+1]": "AC 7;", "AC -1": "AC 20;", "AC 5, THAC0 18": "AC 14;", "AAC 9": "AC 9;", "DAC 9": "AC 10;", "AC as chain and shield": "AC 15;",
	})
}

func TestABareLowArmourClassIsNotGuessedAt(t *testing.T) {
	const text = "Thing: AC 9, HD 1"
	batch := read(t, "", text)
	if len(batch.Monsters) > 0 || !batch.Problems[0].OpenAC || !strings.Contains(batch.Problems[0].Cause, "AC 9 [10] if it descends") {
		t.Fatalf("got %+v", batch)
	}
	for direction, want := range map[statblock.Direction]int{statblock.Ascending: 9, statblock.Descending: 10} {
		if m, err := (statblock.Reader{AC: direction}).ReadOne(text); err != nil || *m.AC != want {
			t.Errorf("%s: got %+v, %v", direction, m, err)
		}
	}
}

func TestMovementComesOutInFeetATurn(t *testing.T) {
	expectInLine(t, "Thing: AC 5 [14], HD 2, MV ", "", map[string]string{
		"90’ (30’)": "MV 90';", "9' (3') / 120' (40') flying": "MV 9';", `12"`: "MV 120';", "9": "MV 90';", "120": "MV 120';", "None": "MV 0';", "0'": "MV 0';",
	})
	expectInLine(t, "Thing\nArmor Class: 14\nHit Dice: 2\nSave As: Fighter: 2\nMovement: ", "", map[string]string{
		"30'": "MV 90';", "90' (30')": "MV 270';", "Fly 20′": "MV 60';", "– 10' Jump 60' –": "MV 30';", "30": "MV 90';", "eel form: 50' Swim 30'": "MV 150';",
	})
}

func TestTheUsualRoutineIsTheFirstThatDealsDamage(t *testing.T) {
	expectInLine(t, "Thing: AC 5 [14], HD 1, Att ", ", MV 90'", map[string]string{
		"2 × claw (1d3), 1 × bite (1d6)":                "+0 2 × claw (1d3), bite (1d6);",
		"2 x claws (1d4) or 1 x thrown rock (1d6)":      "+0 2 × claw (1d4);",
		"[2 × hoof (1d4), 1 × horn (1d8)] or breath":    "+0 2 × hoof (1d4), horn (1d8);",
		"1 × spear (1d6) or [2 × claw (1d2), bite (1)]": "+0 spear (1d6);",
		"1 × gaze (sleep) or 1 × sting (1d4 + poison)":  "+0 sting (1d4);",
		"1 × weapon (2d4 or by weapon +1)":              "+0 weapon (2d4);",
		"by weapon +1":                                  "+0 weapon (1d6+1);",
		"sword":                                         "+0 sword (1d8);",
		"1 × bite (1), 1 × tail (1d6 × 10)":             "+0 bite (1), tail (1d6*10);",
		"claw x2 (1d4) and bite (2-12)":                 "+0 2 × claw (1d4), bite (2d6);",
		"two pincers 1d6":                               "+0 2 × pincer (1d6);",
		"5 to 9 × bite (1d10)":                          "+0 5 × bite (1d10);",
		"6 × tentacle (paralysis)":                      "+0 unarmed (1d2);",
		"None":                                          "+0 unarmed (1d2);",
	})
}

func TestDamageThatIsListedApartFindsItsAttack(t *testing.T) {
	expectInLine(t, "Thing\nAC: 5 [14]\nHD: 1\nAttacks: ", "\nMove: 90'", map[string]string{
		"2 claws, 1 bite or breath, 1 tail\nDamage: 1d4 claw, 2d6 bite or breath, 1d8 tail": "+0 2 × claw (1d4), bite (2d6), tail (1d8);",
		"1 bite, 2 hooves\nDamage: 1d4 hoof, 1 point bite":                                  "+0 bite (1), 2 × hoof (1d4);",
		"claw/claw/bite\nDamage: 1d3/1d3/1d6":                                               "+0 2 × claw (1d3), bite (1d6);",
		"2 claws/1 bite + hug\nDamage: 1d4/1d4/1d8 + 2d8 hug":                               "+0 2 × claw (1d4), bite (1d8);",
		"1 punch or weapon\nDamage: 1d4, by weapon":                                         "+0 punch (1d4);",
		"1 weapon\nDamage: 1d8+1 or by weapon +1":                                           "+0 weapon (1d8+1);",
		"1 gore, charge, or by weapon\nDamage: 1d6, charge, by weapon":                      "+0 gore (1d6);",
		"1 butt, 1 trample\nDamage: 1d4 butt 2d4 trample":                                   "+0 butt (1d4), trample (2d4);",
		"2\nDamage: 1-6":  "+0 2 × attack (1d6);",
		"-\nDamage: 1d12": "+0 attack (1d12);",
	})
}

func TestWhatNoBlockSaysIsGuessedAndMarked(t *testing.T) {
	for text, want := range map[string][]string{
		"Bog Ogre: AC 14, HD 4+1, Att club (1d10), MV 90'":                    {"attack bonus 4", "size ogre", "club bludgeoning, heavy"},
		"Rat, Giant: AC 12, HD 1/2, AB +0, Att 2 bites (1d3), MV 90'":         {"size small", "bite piercing, improvised"},
		"Giant, Reed: AC 15, HD 8, THAC0 12, Att weapon, MV 90'":              {"size giant", "weapon 1d6, slashing, medium"},
		"Ember: AC 15, HD 2 to 4, THAC0 18, Att flaming touch (1d8), MV 90'":  {"HD 2", "size human", "flaming touch fire, serious"},
		"Stump: AC 15, HD 6, THAC0 14, Size: Large, Att dagger (1d4), ML 14 ": {"move 120", "morale 12", "size ogre", "dagger piercing, light"},
	} {
		if got := one(t, text).Guessed(); !slices.Equal(got, want) {
			t.Errorf("%s:\n got %q\nwant %q", text, got, want)
		}
	}
}

func TestCorrectingAGuessChangesEveryRepeatOfTheAttackAndNothingElse(t *testing.T) {
	before := one(t, "Thing: AC 14, HD 2, Att 2 claws (1d4), bite (1d6), MV 90'")
	after, err := before.Correct(rules, "class", 1, "heavy")
	if err != nil {
		t.Fatal(err)
	}
	if after.Attacks[0].Class != "heavy" || after.Attacks[1].Class != "heavy" || after.Attacks[2].Class != "light" || before.Attacks[0].Class != "light" {
		t.Errorf("got %+v from %+v", after.Attacks, before.Attacks)
	}
	if want := []string{"attack bonus 1", "size human", "claw slashing", "bite piercing, light"}; !slices.Equal(after.Guessed(), want) {
		t.Errorf("still guessed: %q", after.Guessed())
	}
}

func TestEveryOptionOfAGuessCanBeTaken(t *testing.T) {
	for _, m := range everyFixture(t).Monsters {
		for _, guess := range m.Guesses {
			for _, option := range guess.Options(&rules.Common.Tables) {
				if corrected, err := m.Correct(rules, guess.Key, guess.Attack, option); err != nil || slices.Contains(corrected.Guesses, guess) {
					t.Errorf("%s, %+v, %s: %v", m.Name, guess, option, err)
				}
			}
		}
	}
}
