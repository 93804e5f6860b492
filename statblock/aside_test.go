package statblock_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const (
	labelledBody = "Armor Class: 13\nHit Dice: 2\nNo. of Attacks: 1 bite\nDamage: 1d6\nMovement: 40'\nSave As: Fighter: 2\nMorale: 8\n"
	tableBody    = "\n\n---\n\n| Armour Class | 6 [13] |\n| --- | --- |\n| Hit Dice | 2 (9hp) |\n| Attacks | 1 × bite (1d6) |\n| Movement | 120’ (40’) |\n| Morale | 8 |\n\n---\n\n"
	keyedBody    = `{"Armor Class": "13", "Hit Dice": "2", "Movement": "40'", "Save As": "Fighter: 2", "Morale": "8"}`
)

// expectRows checks each monster's name, Hit Dice, armour class, movement and morale, in order.
func expectRows(t *testing.T, text string, want ...string) {
	t.Helper()
	var got []string
	for _, m := range read(t, "", text).Monsters {
		checkUsable(t, m)
		got = append(got, fmt.Sprintf("%s %d %d %d %d", m.Name, m.Rank(), *m.AC, m.Move, m.Morale))
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s\ngave %q, want %q", text, got, want)
	}
}

func TestStatisticsInADescriptionAreNotReadAsMonsters(t *testing.T) {
	for _, aside := range []string{
		"- **Leader:** 3HD, AC 4 [15], morale 9, movement 60’ (20’).",
		"- **Armour Class:** Better by night.\n- **Hit Dice:** One for each head.\n- **Attacks:** One for each head.",
		"| Hit Dice | THAC0 | XP |\n| --- | --- | --- |\n| 5 | 15 [+4] | 175 |\n| 6 | 14 [+5] | 275 |",
		"| Heads | AC | HD |\n| --- | --- | --- |\n| Five | 5 [14] | 5 |",
		"Hit Dice\nArmor Class\nDamage\nMorale\n5\n14\n1d8\n9",
		"One pack in six follows an old bitch who has lost an eye and has the figures\nAC 15, HD 4, #At 1, Dam 1d8, Mv 40', Ml 9 while she lives.",
		"Pups: AC 11, Move 20', Morale 5",
	} {
		expectRows(t, "# Hounds\n\n## Fen"+tableBody+aside+"\n\n### Moor"+tableBody, "Fen 2 13 120 8", "Moor 2 13 120 8")
		expectRows(t, "Fen\n"+labelledBody+"\n"+aside+"\n\n@@\n\nMoor\n"+labelledBody, "Fen 2 13 120 8", "Moor 2 13 120 8")
	}
	expectRows(t, "Fen\n"+labelledBody+"\nQueen: AC 15, HD 4, #At 1, Dam 1d8, Mv 40', Ml 9\n@@\nMoor\n"+labelledBody, "Fen 2 13 120 8", "Moor 2 13 120 8")
}

func TestTheFirstLineAfterASeparatorIsReadAsTheName(t *testing.T) {
	for _, name := range []string{"Hound, 5 HD", "Hound (or Dog, or Cur, or Tyke, as the fen folk say)*", "Hound, Jr.", "Treasure Hound", "Will-o’-Fen", "Fen\u00a0Hound"} {
		for _, below := range []string{"\n", "\n\n", "\n(Canis palustris)\n"} {
			expectRows(t, "Fen\n"+labelledBody+"@@\n\n"+name+below+labelledBody, "Fen 2 13 120 8", name+" 2 13 120 8")
		}
	}
}

func TestASlipInOneFieldIsReadWithoutLosingTheOthers(t *testing.T) {
	expectRows(t, "Fen\n"+strings.Replace(labelledBody, "Armor", "Amror", 1), "Fen 2 10 120 8")
	expectRows(t, "Fen\n"+strings.Replace(labelledBody, "Damage: 1d6\n", "Damage: 1d6\nDamage: 1d8 by night\n", 1), "Fen 2 13 120 8")
	expectRows(t, "Fen\n"+strings.Replace(labelledBody, "Dice: 2", "Dice: 2\t(see below)", 1), "Fen 2 13 120 8")
	expectRows(t, "Fen\n"+strings.Replace(labelledBody, "Dice: 2", "Dice: 2\n(see below)\n", 1), "Fen 2 13 120 8")
	expectRows(t, "# Fen"+strings.Replace(tableBody, "2 (9hp)", "Special", 1), "Fen 1 13 120 8")
	expectRows(t, `{"name": "Fen", "data": {"hp": null, "aac": {"value": "13"}}}`, "Fen 1 13 120 0")
	expectRows(t, "# Fen\n\n3 HP, 11 DEX, 9 WIL, bite (d6)\n", "Fen 1 10 120 0")
	for line, want := range map[string]string{
		"AC: 13 HD: 2 (CR 3 Move: 60' (90' swimming) Attacks: bite d6": "2 13 60",
		"AC: 13 HD: 1 HP (CR 1) Move: 0 Attacks: none":                 "0 13 0",
		"AC: –13 HD: 1 to 4 hit points Move: none Attacks: swarm":      "0 13 0",
		"AC: always hit HD: 1 per head Move: fly 90' Attacks: touch":   "1 10 90",
		"AC: varies HD: as in life Move: varies Attacks: 1 or 2":       "1 10 120",
	} {
		expectRows(t, "### Fen ###\n"+line, "Fen "+want+" 0")
	}
}

func TestAnEntryThatIsOnlyDescribedIsReadInItsPlace(t *testing.T) {
	for _, entry := range []string{
		`{"description": []}`, `{"description": "See Fen.", "XP": "25"}`, `{"description": [{"Hit Dice": 3}]}`,
		`{"Armor Class": "", "Hit Dice": null, "description": "Many kinds."}`, `{"Armor Class": "Varies", "Hit Dice": "Varies"}`,
	} {
		expectRows(t, `{"Hounds": `+entry+`, "Fen": `+keyedBody+`}`, "Hounds 1 10 120 0", "Fen 2 13 120 8")
	}
	expectRows(t, `{"book": {"description": "Hounds.", "entries": {"Fen": `+keyedBody+`}}}`, "Fen 2 13 120 8")
}

func TestMovementIsReadAsTheRestOfTheFileGivesIt(t *testing.T) {
	text := "{" + strings.Repeat(`"Fen": `+keyedBody+",", 9) + `"Moor": {"Armor Class": "13", "Hit Dice": "2", "Movement": "20'"}}`
	expectRows(t, text, append(slices.Repeat([]string{"Fen 2 13 120 8"}, 9), "Moor 2 13 60 0")...)
}

func TestAnActorWithFixedHitPointsIsReadWithTheHitDiceOfItsDescription(t *testing.T) {
	expectRows(t, `{"name": "Fen", "data": {"hp": {"hd": "40"}, "details": {"biography": "<p>AC 5 [14], HD 5, MV 90', ML 9</p>"}}}`, "Fen 5 14 90 9")
}

func TestAVaryingNumberOfAttacksIsReadAsTheFewest(t *testing.T) {
	expectInLine(t, "Thing: AC 12, HD 2, Att ", ", ML 7", map[string]string{
		"2 or 4 × weapon (1d6 or by weapon)": " 2 × weapon (1d6);", "1 or 2 bites (1d4)": "+1 bite (1d4);",
		"5 to 12 × bite (1d10)": " 5 × bite (1d10);", "5-12 bites (1d10)": " 5 × bite (1d10);", "1 × swarm (2 or 4)": " swarm (2);",
	})
}
