package sheet_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

func ExampleTables_Resolve() {
	tables := sheet.DefaultTables()
	brann, _ := tables.Resolve(sheet.Sheet{Armor: sheet.Set("Chain"), Shield: true, Weapon: sheet.WeaponNamed("Sword")})
	fmt.Println(tables.AC(&brann), brann.Weapon.Damage, brann.Weapon.Kinds)
	// Output: 15 1d8 [slashing piercing]
}

func resolve(keys string) (s sheet.Sheet, err error) {
	value, err := input.ParseYAML("", "{"+keys+"}")
	if err == nil {
		err = input.Decode(value, &s)
	}
	if err != nil {
		return s, err
	}
	tables := sheet.DefaultTables()
	return tables.Resolve(s)
}

func TestASheetWithNothingOnItIsAnUnarmedHumanOfLevel1(t *testing.T) {
	var s sheet.Sheet
	tables := sheet.DefaultTables()
	got := fmt.Sprint(s.Rank(), s.SaveBonus(), s.ConBonus(), tables.AC(&s), tables.Frame(&s), s.Routine()[0].Damage)
	if got != "1 1 1 10 1d6 1d2" {
		t.Error(got)
	}
}

func TestAWeaponTakesWhatItLeavesOutFromTheCatalogueOrFromBareHands(t *testing.T) {
	for weapon, want := range map[string]string{
		"Battle-Axe":                           "1d8 medium unharmed [slashing] 2",
		"{name: sword, hands: 2}":              "1d8 medium unharmed [slashing piercing] 2",
		"{name: sword, severity: lethal}":      "1d8  lethal [slashing piercing] 1",
		"{name: claw, damage: 3.0}":            "3 improvised unharmed [bludgeoning] 1",
		"{severity: serious}":                  "1d2  serious [magical] 1",
		"{kinds: 'Fire, magic', class: light}": "1d2 light unharmed [fire magical] 1",
	} {
		s, err := resolve("weapon: " + weapon)
		if err != nil {
			t.Fatal(err)
		}
		w := s.Weapon
		if got := fmt.Sprintf("%s %s %s %s %d", w.Damage, w.Class, w.Severity, w.Kinds, w.Hands); got != want {
			t.Errorf("%s: got %q, want %q", weapon, got, want)
		}
	}
}

func TestHitDiceAreReadAsTheyArePrinted(t *testing.T) {
	for text, want := range map[string]string{"2": "2", "4 + 1**": "4+1", "1–1": "1-1", "½": "1/2", "1/4": "1/2", "0.5": "1/2"} {
		if got, err := sheet.ParseHitDice(text); err != nil || got.String() != want {
			t.Errorf("%s: got %s, %v", text, got, err)
		}
	}
}

func TestFaultsOnASheet(t *testing.T) {
	for keys, want := range map[string]string{
		"level: 1, hd: 1":                          "level or hd, not both",
		"size: ogre, mass: 300":                    "size or mass, not both",
		"weapon: axe, attacks: [axe]":              "weapon or attacks, not both",
		"weapon: {class: light, severity: lethal}": "class or severity, not both",
		"armor: lether":                            `armor: unknown armour "lether"; did you mean "leather"?`,
		"armor: {haed: chain}":                     `did you mean "head"?`,
		"weapon: swrod":                            `did you mean "sword"?`,
		"weapon: {name: swrod}":                    `did you mean "sword"?`,
		"immune: [frie]":                           `did you mean "fire"?`,
		"hd: 2d8":                                  "not Hit Dice",
		"hd: 101":                                  "limit of 100",
		"hp: 1.5":                                  "whole",
		"hp: 10001":                                "limit of 10000",
		"attacks: [" + strings.Repeat("axe,", 21) + "]": "at most 20 attacks",
	} {
		if _, err := resolve(keys); !input.IsError(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", keys, err)
		}
	}
}

func TestAResolvedSheetComesBackFromJSONAndResolvesToItself(t *testing.T) {
	tables := sheet.DefaultTables()
	for _, creature := range sheet.Bestiary() {
		var stored [2][]byte
		for i := range stored {
			resolved, err := tables.Resolve(creature)
			if err == nil {
				stored[i], err = json.Marshal(resolved)
			}
			if creature = (sheet.Sheet{}); err != nil || json.Unmarshal(stored[i], &creature) != nil {
				t.Fatalf("%s: %v", stored[i], err)
			}
		}
		if string(stored[0]) != string(stored[1]) {
			t.Errorf("%s becomes %s", stored[0], stored[1])
		}
	}
}
