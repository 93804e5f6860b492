package statblock_test

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/scarbook/scarbook/statblock"
)

const (
	hound = "HD 2+1; AC 13; Att +2 2 × claw (1d3), bite (1d6); MV 150'; ML 8"
	wyrm  = " 2 × claw (1d4+1), bite (2d10); MV 90'"
	crow  = "Toll Crow: HD 1-1; AC 14; Att +0 beak (1d4); MV 60'; ML 6"
)

var layouts = map[string][]string{
	"table.md":     {"Peat Hound: " + hound, "Kettle Wyrm: HD 9; AC 20; Att +7" + wyrm + "; ML 10"},
	"lines.md":     {"Peat Hound: " + hound, "Kettle Wyrm: HD 9; AC 20; Att +7" + wyrm},
	"lines.txt":    {"Peat Hound: " + hound, "Kettle Wyrm: HD 9; AC 20; Att +7 2 × attack (1d4+1), attack (2d10); MV 90'; ML 10", strings.Replace(crow, "+0", "+1", 1)},
	"labelled.txt": {"Hound, Peat*: " + hound, "Wyrm, Kettle: HD 9; AC 20; Att +8" + wyrm + "; ML 10"},
	"keyed.json":   {"Hound, Peat: " + hound, "Wyrm, Kettle: HD 9; AC 20; Att +8" + wyrm + "; ML 10"},
	"actors.db":    {"Peat Hound: " + hound, "Wick Moth: HD 1/2 (1 hp); AC 10; Att -1 unarmed (1d2); MV 9'; ML 5"},
	"note.md":      {"Peat Hound: " + hound},
	"cairn.md":     {"Reed Warden: HD 2 (9 hp); AC 14; Att +1 twin sickles (2d6kh1); MV 120'"},
	"sheet.csv":    {"Hound, Peat: " + hound, "Kettle Wyrm: HD 9; AC 20; Att +7" + wyrm + "; ML 10", crow},
	"list.yaml":    {"Peat Hound: " + hound, crow},
	"columns.md":   {"Eel, Ditch: HD 1; AC 12; Att +1 bite (1d4); MV 90'; ML 6", "Eel, Sluice: HD 4; AC 15; Att +4 bite (1d10); MV 120'; ML 9", crow},
	"page.html":    {"Peat Hound: " + hound},
	"own.yaml":     {"Reed Warden: HD 2; AC 14; Att +0 sickle (1d4); MV 90'; ML 9", "Toll Crow: HD 1-1; AC 9; Att +0 beak (1d4); MV 0'"},
}

func lines(batch statblock.Batch) (all []string) {
	for _, m := range batch.Monsters {
		all = append(all, m.Name+": "+statblock.Line(&m.Sheet, &rules.Common.Tables))
	}
	return all
}

func fixture(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestEveryLayoutIsReadHoweverItWasSaved(t *testing.T) {
	utf16, replace := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder(), strings.ReplaceAll
	savings := map[string]func(string) string{
		"clean":           func(text string) string { return text },
		"CRLF and a BOM":  func(text string) string { return "\uFEFF" + replace(text, "\n", "\r\n") },
		"trailing spaces": func(text string) string { return "\n" + replace(text, "\n", "  \n") },
		"armour":          func(text string) string { return replace(replace(text, "Armor", "ARMOUR"), "armor", "Armour") },
		"hard spaces":     func(text string) string { return replace(text, ": ", ":\u00a0") },
		"in colour":       func(text string) string { return "\x1b[32m" + text + "\x1b[0m" },
		"in a fence":      func(text string) string { return "```\n" + text + "```\n" },
		"UTF-16":          func(text string) string { text, _ = utf16.String(text); return text },
	}
	for name, want := range layouts {
		for saving, save := range savings {
			for _, called := range []string{name, ""} { // a paste has no file name to go by
				batch := read(t, called, save(fixture(t, name)))
				if got := lines(batch); !slices.Equal(got, want) || len(batch.Problems) > 0 {
					t.Errorf("%s, %s, as %q:\n got %q\nwant %q\n%v", name, saving, called, got, want, batch.Problems)
				}
			}
		}
	}
}

func everyFixture(t *testing.T) (all statblock.Batch) {
	t.Helper()
	for name := range layouts {
		all.Add(read(t, name, fixture(t, name)))
	}
	return all
}

func TestAMonsterKeepsItsOwnTextAndNoOneElses(t *testing.T) {
	first := read(t, "", fixture(t, "labelled.txt")).Monsters[0]
	if !strings.HasPrefix(first.Source, "Hound, Peat*\nArmor Class: 13") || !strings.HasSuffix(first.Source, "followed by the rest.") {
		t.Errorf("source is %q", first.Source)
	}
}

func TestWhatTheOddsLeaveOutIsSpecial(t *testing.T) {
	for name, want := range map[string][]string{
		"table.md":     {"1 × bite (1d6 + rot)", "Rot"},
		"labelled.txt": {"1d6 bite + rot", "hit only by silver or magic weapons"},
		"actors.db":    {"or 1 × Howl (1d2)", "Rot"},
		"note.md":      {"Rot"},
	} {
		if got := read(t, name, fixture(t, name)).Monsters[0].Special; !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestStatisticsInADescriptionAreNotAnotherMonster(t *testing.T) {
	const table = "\n| Armour Class | 6 [13] |\n| Hit Dice | 2 |\n| Movement | 60' |\n| Morale | 7 |\n"
	for text, problems := range map[string]int{
		"# Eel\n\n- **Young:** AC 7 [12], HD 1\n\nLong and slow\n" + table:               1,
		"# Eel\n" + table + "\nOne in six is an elder of the weir, with AC 15 and HD 4.": 0,
		"#Eel\n\n5 HP 1 Armor 9 STR, 8 WIL\n\n- Split: Each half has 2 HP, 4 STR.":       0,
		"### Eel ###\nAC: 13 HD 2 (CR 3) Move 60' Attacks: bite d4, save or sleep":       0,
	} {
		if batch := read(t, "", text); len(batch.Monsters) != 1 || batch.Monsters[0].Name != "Eel" || *batch.Monsters[0].AC > 13 || len(batch.Problems) != problems {
			t.Errorf("%q gave %q, %v", text, lines(batch), batch.Problems)
		}
	}
}

func TestASpreadsheetMayHaveSemicolonsTabsAndATitle(t *testing.T) {
	for _, text := range []string{
		"My monsters;;;\n\n name ; armour class;HIT DICE;attacks;mv;ml\nToll Crow;14;1-1;beak (1d4);60;6\n;;;\n",
		"# made: today\n# by: me\nName,AC,HD,Att,MV,ML\nToll Crow,１４,1-1,beak (1d4),60,6\n",
		"sep=,\nCreature,AC (descending),HD,Att,MV,ML,Lair\nToll Crow,5,1-1,beak (1d4),60,6,gallows\n",
		"Name\tAC\tHD\tAttacks\tDamage\tMove\tMorale\nToll Crow\t14\t1-1\tbeak\t1-4\t60'\t6\n",
	} {
		if batch := read(t, "", text); !slices.Equal(lines(batch), []string{crow}) || len(batch.Problems) > 0 {
			t.Errorf("%q gave %q, %v", text, lines(batch), batch.Problems)
		}
	}
}

func TestOurOwnFilesReadBackWhole(t *testing.T) {
	monsters := everyFixture(t).Monsters
	for _, name := range []string{"=HYPERLINK(\"x\")", "+1 Sword", "'Tis", "@here", "- null", "[x]: {y}", "12", "true"} {
		m := monsters[0]
		m.Name, m.Notes, m.Source = name, name+"\n\n  more: &text", name+"\n- a: &b\n\tc"
		monsters = append(monsters, m)
	}
	builtIn, err := statblock.BuiltIn(rules)
	if err != nil {
		t.Fatal(err)
	}
	monsters = append(monsters, builtIn...)
	for format, write := range map[string]func(io.Writer, []statblock.Monster) error{"YAML": statblock.WriteYAML, "CSV": statblock.WriteCSV} {
		var file bytes.Buffer
		if err := write(&file, monsters); err != nil {
			t.Fatal(err)
		}
		batch := read(t, "", file.String())
		if len(batch.Monsters) != len(monsters) {
			t.Fatalf("%s gave %d of %d monsters: %v", format, len(batch.Monsters), len(monsters), batch.Problems)
		}
		for i, m := range batch.Monsters {
			if got, want := asJSON(t, m), asJSON(t, monsters[i]); got != want {
				t.Errorf("%s:\n got %s\nwant %s", format, got, want)
			}
		}
	}
}

func TestAColumnAddedToOurCSVBecomesANote(t *testing.T) {
	if m := one(t, "name,hd,ac,Lair,guesses\nEel,1 HD,9,the weir,\n"); m.Notes != "Lair: the weir" || *m.AC != 9 {
		t.Errorf("got %+v", m)
	}
}

func TestNoCellOfOurCSVIsAFormulaOrADate(t *testing.T) {
	var file strings.Builder
	if err := statblock.WriteCSV(&file, read(t, "", "Name,AC,HD\n=1+1,14,1-1\n").Monsters); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(file.String(), "\n'=1+1,1-1 HD,") {
		t.Error(file.String())
	}
}
