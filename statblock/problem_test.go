package statblock_test

import (
	"os"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/statblock"
)

func TestOneBadEntryIsReportedAndTheOthersAreRead(t *testing.T) {
	const a, c = `{"name": "A", "ac": 12, "hd": 1}`, `{"name": "C", "ac": 12, "hd": 1}`
	for text, want := range map[string]string{
		"A: AC 12, HD 1\nB: AC ??, HD ??\nC: AC 12, HD 1":                                          "line 2: B: it has no armour class",
		"A: AC 12, HD 1\nthe cat walked here\nC: AC 12, HD 1":                                      `line 2: "the cat walked here" is not a stat block`,
		"A: AC 12, HD 1\nB: AC 7, HD 1\nC: AC 12, HD 1":                                            "line 2: B: a bare AC 7 is ambiguous",
		"A: AC 12, HD 1\nB: AC 12, HD \xbd\nC: AC 12, HD 1":                                        "line 2: B: some of its letters are not UTF-8",
		"## A\nAC 12, HD 1\n## B\nTo do.\n## C\nAC 12, HD 1":                                       "line 3: B: no stat block",
		"A\nAC: 12\nHD: 1\n@@\nB\nTo do.\n@@\nC\nAC: 12\nHD: 1":                                    "line 5: B: no stat block",
		"A\nAC: 12\nHD: 1\n\nB\nAC: 12\n\nC\nAC: 12\nHD: 1":                                        `line 6: "AC: 12" is not a stat block`,
		"Name,AC,HD\nA,12,1\nB,,\nC,12,1":                                                          "line 3: B: it has no armour class",
		"Name,AC,HD\nA,12,1\nB, big,12,1\nC,12,1":                                                  "line 3: B: this row has 4 cells",
		"Name,AC,HD\nA,12,1\nB,12,01-Jan\nC,12,1":                                                  "a spreadsheet has made into a date",
		"[" + a + ",\n{\"name\": \"B\"},\n" + c + ",]":                                             "line 2: B: this entry has no armour class",
		"[" + a + ",\n{\"name\": \"B\", \"ac\": 12,\n" + c + "]":                                   "line 2: B: this entry is never closed",
		a + "\n{\"name\": \"B\", \"data\": {\"ac\": [\n" + c:                                       "line 2: B: this entry is never closed",
		a + "\n{\"name\": \"B\", \"ac\": twelve}\n" + c:                                            `line 2: B: "twelve" is not valid JSON`,
		"- {name: A, ac: 12, hd: 1}\n- {name: B: ac: 12}\n- {name: C, ac: 12, hd: 1}":              "line 2: this is not valid YAML",
		"bestiary:\n- {name: A}\n- name: B\n  wepon: axe\n- {name: C}":                             `line 4: B: unknown key "wepon"; did you mean "weapon"?`,
		"name,hd,ac,size,guesses\nA,1 HD,9,,\nB,1 HD,9,vast,\nC,1 HD,9,,":                          `line 3: B: size: unknown size "vast"`,
		"A: AC 12, HD 1\nB: AC 12, HD 1, Att " + strings.Repeat("bite, ", 200) + "\nC: AC 12 HD 1": "longer than the limit",
	} {
		batch := read(t, "", text)
		if len(batch.Monsters) != 2 || batch.Monsters[0].Name != "A" || batch.Monsters[1].Name != "C" {
			t.Errorf("%q gave %q", text, lines(batch))
		}
		if len(batch.Problems) != 1 || !batch.Problems[0].Skipped || !strings.Contains(batch.Problems[0].Err().Error(), want) {
			t.Errorf("%q gave %+v, want %q", text, batch.Problems, want)
		}
	}
}

func TestAValueThatCannotBeReadIsReportedAndGuessed(t *testing.T) {
	for text, want := range map[string]string{
		"A: AC 12, HD lots":                  `"lots" could not be read as Hit Dice`,
		"A: AC 12, HD 5000":                  `"5000" could not be read as Hit Dice`,
		"A: AC 12, HD 1, Att 30 × bite (d4)": "at most 20 attacks",
		"A: AC 12, HD 1, Att bite (999d999)": "past what a sheet can hold",
	} {
		batch := read(t, "", text)
		if len(batch.Monsters) != 1 || len(batch.Problems) != 1 || batch.Problems[0].Skipped || !strings.Contains(batch.Problems[0].Cause, want) {
			t.Errorf("%q gave %+v", text, batch)
		}
	}
}

func TestAFilePastALimitIsRefused(t *testing.T) {
	rows := []string{"a: &a [x, x, x, x, x, x, x, x, x, x]"}
	for _, pair := range []string{"ba", "cb", "dc", "ed", "fe", "gf"} {
		rows = append(rows, pair[:1]+": &"+pair[:1]+" ["+strings.Repeat("*"+pair[1:]+", ", 10)+"]")
	}
	aliases := strings.Join(rows, "\n")
	for want, text := range map[string]string{
		"larger than the limit": strings.Repeat("x", statblock.MaxBytes+1),
		"nested more than":      strings.Repeat(`{"a":`, 100_000),
		"counting its aliases":  aliases,
		"100000 entries":        "Name,AC,HD\n" + strings.Repeat("A,12,1\n", statblock.MaxMonsters+1),
	} {
		name := map[bool]string{true: "bomb.yaml"}[text == aliases]
		if _, err := (statblock.Reader{}).Read(name, strings.NewReader(text)); !input.IsError(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzRead holds that any text gives usable monsters, a problem or a refusal.
func FuzzRead(f *testing.F) {
	for name := range layouts {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	f.Add("A: AC 12, HD 1d4 hp, Att [2 × b (1d6 × 10) or c], or 1d3 d x2, Dam by weapon +1/2-5, Mv 3, Ml 1")
	f.Fuzz(func(t *testing.T, text string) {
		batch, err := statblock.Reader{Rules: rules}.Read("", strings.NewReader(text))
		if err != nil && !input.IsError(err) || err == nil && len(batch.Monsters)+len(batch.Problems) == 0 {
			t.Fatalf("nothing was said of %q: %v", text, err)
		}
		for _, m := range batch.Monsters {
			checkUsable(t, m)
		}
	})
}
