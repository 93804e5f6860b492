package statblock_test

import (
	"strings"
	"testing"

	"github.com/scarbook/scarbook/statblock"
)

func TestWordsThatOnlyLookLikeLabelsOrEntriesMisleadNobody(t *testing.T) {
	for name, text := range map[string]string{
		"a gait after a label with no colon": "Gloomwing\nArmor Class 5 [14]\nHit Dice 3\nAttacks 1 × bite (1d6)\nMovement Fly 60'\nMorale 8\n",
		"a cell that says Hit Dice": "## Gloomwing\n\n| Armor Class | 5 [14] |\n|---|---|\n| Hit Dice | 3 |\n| Attack Bonus | Hit Dice |\n" +
			"| Attacks | 1 × bite (1d6) |\n| Movement | 60' |\n| Morale | 8 |\n",
		"a variant under a block with no Hit Dice": "## Gloomwing\n\n| Armor Class | 5 [14] |\n|---|---|\n| Hit Points | 13 |\n| Attacks | 1 × bite (1d6) |\n" +
			"| Movement | 60' |\n| Morale | 8 |\n\nThey roost in wells.\n\n- Elder: AC 3 [16], HD 6\n",
	} {
		batch, err := statblock.Reader{}.Read("lair.md", strings.NewReader(text))
		if err != nil || len(batch.Monsters) != 1 {
			t.Fatalf("%s: %d monsters, %v", name, len(batch.Monsters), err)
		}
		if m := batch.Monsters[0]; m.Name != "Gloomwing" || m.Move != 60 || m.Morale != 8 {
			t.Errorf("%s: read %s, move %d, morale %d", name, m.Name, m.Move, m.Morale)
		}
	}
}

func TestASpreadsheetsFailedFormulaIsNotReadAsItsDigits(t *testing.T) {
	batch, err := statblock.Reader{}.Read("lair.csv", strings.NewReader("Name,AC,HD,Move\nImp,13,1,#DIV/0!\nWisp,17,3,180\n"))
	if err != nil || len(batch.Monsters) != 1 || len(batch.Problems) != 1 || !strings.Contains(batch.Problems[0].Cause, "formula") {
		t.Errorf("%d monsters, %v, %v", len(batch.Monsters), batch.Problems, err)
	}
}

func TestNumbersAsProgramsWriteThemKeepTheirValue(t *testing.T) {
	for name, text := range map[string]string{
		"lair.csv": "Name,AC,HD,Attacks,Move,Morale\nImp,13.0,2.0,2 × claw (1d3),1.2E+02,1.0E+01\n",
		"lair.db": `{"name": "Imp", "system": {"hp": {"hd": "2d8"}, "aac": {"value": 13.0}, "movement": {"base": 1.2e+02}, "details": {"morale": 10.0}},` +
			`"items": [{"name": "claw", "type": "weapon", "system": {"damage": "1d3", "counter": {"max": 2.0}}}]}`,
	} {
		batch, err := statblock.Reader{}.Read(name, strings.NewReader(text))
		if err != nil || len(batch.Monsters) != 1 {
			t.Fatalf("%s: %d monsters, %v", name, len(batch.Monsters), err)
		}
		if m := batch.Monsters[0]; m.Rank() != 2 || m.Move != 120 || m.Morale != 10 || len(m.Routine()) != 2 {
			t.Errorf("%s: read %d HD, move %d, morale %d and %d attacks", name, m.Rank(), m.Move, m.Morale, len(m.Routine()))
		}
	}
}
