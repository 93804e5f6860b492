package dice_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

func TestCaseSpacesAndOtherSpellingsAreTidiedAway(t *testing.T) {
	for text, want := range map[string]string{
		" 4 D 6 K H 3 ":          "4d6kh3",
		"2d6 X 10 − 1":           "2d6*10-1",
		"+d% ÷ 2":                "d%/2",
		"2d20kl":                 "2d20kl1",
		"2d6 ro < = 2 rr=1":      "2d6ro<=2rr1",
		"5d10cs≥7":               "5d10cs>=7",
		"{ 1d8 , 1d6 } KH":       "{1d8,1d6}kh1",
		"1d8 [ Fire × Ice ] + 2": "1d8[Fire × Ice]+2",
		"1d8[a\x1b[2Jb]":         "1d8[a [2Jb]",
		"(1d4) d (2*3)":          "(1d4)d(2*3)",
	} {
		if got := dice.MustParse(text).String(); got != want {
			t.Errorf("%q is tidied to %q, want %q", text, got, want)
		}
	}
}

func TestARefusalNamesTheCauseAndTheFix(t *testing.T) {
	for text, want := range map[string]string{
		"4d6k3":                   "kh3 to keep the highest, or kl3",
		"4d6d1":                   "dh1 to drop the highest, or dl1",
		"2d6r<3":                  "ro<3 to reroll once, or rr<3",
		"2d6r":                    "ro1 to reroll once, or rr1",
		"5d10>7":                  "cs>7",
		"{4d6}kh3":                "write 4d6kh3",
		"{d6,d8}!":                "on the dice inside it",
		"1d6!!":                   "write one !",
		"3d6cs6kh1":               "must be the last",
		"2d6ro":                   "which faces",
		"1d6 2":                   `at "2"`,
		"1d6*1.5":                 "numbers are whole",
		"(1d6":                    "closing )",
		"1d6[fire":                "add ]",
		"1d(1d2)!":                "never end",
		"1d(1d6-1)":               "at least 1 side",
		"(1d6-2)d6":               "below 0",
		"1/(1d6!-7)":              "divide by zero",
		"1/1d6cs6":                "divide by zero",
		"1d1000001":               "too many sides",
		"60000d6+60000d6":         "too many dice",
		"1d1000000rr<1000000":     "too many dice",
		"1d6!*1000000000000000":   "too large",
		"99999999999999999999":    "too large",
		strings.Repeat("(", 5000): "too long",
	} {
		if _, err := dice.Parse(text); !input.IsError(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want a refusal with %q", text, err, want)
		}
	}
}

func TestADivisorMayStepOverZero(t *testing.T) {
	e := dice.MustParse("7/(4*1d2-6)")
	if top, _ := e.Max(); e.Min() != -4 || top != 3 {
		t.Errorf("range %d to %d, want -4 to 3", e.Min(), top)
	}
}

func TestJSONTakesANumberOrNotation(t *testing.T) {
	var got []dice.Expr
	if err := json.Unmarshal([]byte(`[11, "11", "2D6 + 1", "", null, -2]`), &got); err != nil {
		t.Fatal(err)
	}
	if text, _ := json.Marshal(got); string(text) != `["11","11","2d6+1","","","-2"]` || !got[3].IsZero() {
		t.Errorf("got %s", text)
	}
	for _, bad := range []string{`[1.5]`, `[true]`, `[{}]`, `["d"]`} {
		if err := json.Unmarshal([]byte(bad), &got); !input.IsError(err) {
			t.Errorf("%s: got %v, want a refusal", bad, err)
		}
	}
}

// FuzzParse holds that whatever parses can be printed, rolled and worked out, and that these agree.
func FuzzParse(f *testing.F) {
	for _, row := range knownCases(f) {
		f.Add(row[0])
	}
	f.Add("{(1d3)d(1d4+2)!,4d6ro1kh3[a]}dl/(2*d2-3)")
	f.Fuzz(func(t *testing.T, text string) {
		e, err := dice.Parse(text)
		if err != nil {
			if !input.IsError(err) {
				t.Fatal(err)
			}
			return
		}
		if tidy := e.String(); len(tidy) <= 4000 && dice.MustParse(tidy).String() != tidy {
			t.Fatalf("%q does not survive printing", tidy)
		}
		total := e.Total(dice.NewRand(1))
		if top, _ := e.Max(); total < e.Min() || total > top || e.Roll(dice.NewRand(1)).Total != total {
			t.Fatalf("rolled %d, range %d to %d", total, e.Min(), top)
		}
		if odds, err := e.Odds(); err == nil {
			checkOddsInclude(t, odds, total)
		}
	})
}

func checkOddsInclude(t *testing.T, odds *dice.Distribution, total int) {
	sum, listed := odds.CutOff, false
	for _, o := range odds.Outcomes {
		sum, listed = sum+o.P, listed || o.Value == total
	}
	if !listed || !(math.Abs(sum-1) < 1e-9) || odds.CutOff >= 1e-12 || math.IsNaN(odds.Mean) {
		t.Fatalf("total %d listed: %v; sum %v, cut off %v, mean %v", total, listed, sum, odds.CutOff, odds.Mean)
	}
}
