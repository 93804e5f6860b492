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
