package input_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/scarbook/scarbook/input"
)

type camp struct {
	Name   string         `json:"name"`
	Watch  int            `json:"watch_count" minimum:"1" maximum:"6"`
	Fire   bool           `json:"fire"`
	Armor  string         `json:"armor" enum:"none,leather"`
	Tents  []tent         `json:"tents"`
	Stores map[string]int `json:"stores"`
}

type tent struct {
	Owner string `json:"owner"`
	Beds  int    `json:"beds"`
}

func read(text string) (c camp, err error) {
	value, err := input.ReadYAML("camp.yaml", strings.NewReader(text))
	if err == nil {
		err = input.Decode(value, &c)
	}
	return c, err
}

func ExampleDecode() {
	var sheet struct {
		Armor string `json:"armor" enum:"none,leather,chain"`
	}
	value, _ := input.ParseYAML("brann.yaml", "# Brann\narmour: lether")
	fmt.Println(input.Decode(value, &sheet))
	// Output: brann.yaml:2: armor: unknown value "lether"; did you mean "leather"?
}

func ExampleOneOf() {
	fmt.Println(input.OneOf("weapon", "Battle_Axe", []string{"axe", "battle axe"}))
	// Output: battle axe <nil>
}

const clean = `name: "Ford, #2 é🔥"
watch_count: 2
fire: true
armor: leather
tents:
  - owner: Ysa
    beds: 2
  - {owner: "Odo, Mira", beds: 3}
`

func TestFilesAsPeopleSaveThemReadLikeACleanOne(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	want, cleanErr := read(clean)
	if err := errors.Join(err, cleanErr); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"CRLF":               swap("\n", "\r\n"),
		"a BOM":              "\ufeff" + clean,
		"UTF-16":             utf16,
		"case and spelling":  swap("watch_count", "Watch Count", "armor: leather", "ARMOUR: Leather", "true", "Yes"),
		"stray spaces":       swap(": ", " :  ", "\n", " \t\n"),
		"no-break spaces":    swap(" ", "\u00a0"),
		"zero-width spaces":  swap("leather", "leather\u200b"),
		"tabs":               swap("    beds", "\t\tbeds", "  -", "\t-"),
		"tabs, then spaces":  swap("    beds", "\t  beds", "  -", "\t-"),
		"curly quotes":       swap(` "`, " “", `"`, "”", "leather", "‘leather’"),
		"dashes and bullets": swap("- owner", "– owner", "- {", "• {"),
		"a Markdown fence":   "```yaml\n" + clean + "```\n",
		"document markers":   "---\n" + clean + "...\n",
		"wide letters":       swap("leather", "ｌｅａｔｈｅｒ"),
		"loose accents":      swap("é", "e\u0301"),
		"JSON's escapes":     swap("🔥", `\ud83d\udd25`),
		"numbers with .0":    swap("count: 2", "count: +2.0"),
		"anchors and merges": swap("{owner:", "{<<: *first, owner:", "- owner: Ysa", "- &first\n    owner: Ysa"),
	} {
		if got, err := read(text); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestFullWidthDigitsAreDigits(t *testing.T) {
	if c, err := read("stores: {rope: １２}"); err != nil || c.Stores["rope"] != 12 {
		t.Errorf("got %v and %v", c.Stores, err)
	}
}

func TestTextIsKeptAsItWasWritten(t *testing.T) {
	for text, want := range map[string]string{
		"name: |\n  – “a”, b\n  ```\nfire: no": "– “a”, b\n```",
		"name: “Big” Tom":                      "“Big” Tom",
		"name: Odo’s":                          "Odo’s",
		`name: "say: “go”, then"`:              "say: “go”, then",
		`name: "\\ud83d\\udd25"`:               `\ud83d\udd25`,
	} {
		if got, err := read(text); err != nil || got.Name != want {
			t.Errorf("%s: got %q, %v", text, got.Name, err)
		}
	}
}

func TestAFaultNamesItsLineItsCauseAndTheFix(t *testing.T) {
	bomb := []string{"a0: &a0 [x, x, x, x, x, x, x, x, x]"}
	for i := range 9 {
		bomb = append(bomb, fmt.Sprintf("a%d: &a%[1]d [%s]", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 9)))
	}
	for text, want := range map[string]string{
		"":                                "camp.yaml: the file is empty",
		"\nfier: true":                    `:2: unknown key "fier"; did you mean "fire"?`,
		"tents:\n- owner: A\n  beds: 1.5": ":3: beds: 1.5 is not a whole number",
		"watch_count: 7":                  ":1: watch_count: 7 is out of range; use 1 to 6",
		"stores: {rope: 8¹}":              `"8¹" is not a number`,
		"watch_count: NaN":                "is not a number",
		"stores: {rope: lots}":            `:1: rope: "lots" is not a number`,
		"fire: true\nFire: false":         `:2: "Fire" is already given on line 1`,
		"name: [a]":                       "expected a single value",
		"tents: [{beds:2}]":               `needs a space after the colon: "beds: 2"`,
		"name:Ford":                       "mind the space after the colon",
		"tents:\n  - owner: A\n\tbeds: 1": ":3: this line is indented with a tab",
		"name: a: b":                      "put quotes round text that has a colon",
		"name: a\n---\nname: b":           "a second document",
		"name: a\nfire: \xe9":             ":2: this line is not UTF-8",
		`"\e[2J": 1`:                      `"\x1b[2J"`,
		strings.Repeat("[", 40) + strings.Repeat("]", 40): "nested more than 32 deep",
		"a: &a [*a]":                              "nested more than 32 deep",
		strings.Join(bomb, "\n"):                  "more than 500000 values",
		strings.Repeat("#", input.MaxYAMLBytes+1): "larger than the limit of 4 MB",
	} {
		if _, err := read(text); !input.IsError(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", input.Quote(text), err, want)
		}
	}
}

func TestDecodingKeepsWhatIsLeftOutAndNeverWritesToSharedDefaults(t *testing.T) {
	defaults := camp{Watch: 3, Stores: map[string]int{"rope": 1, "oil": 2}}
	got := defaults
	value, err := input.ParseYAML("", "stores: {Rope: 5, salt: 1}")
	if err := errors.Join(err, input.Decode(value, &got)); err != nil {
		t.Fatal(err)
	}
	if text := fmt.Sprint(got.Watch, got.Stores, defaults.Stores); text != "3 map[oil:2 rope:5 salt:1] map[oil:2 rope:1]" {
		t.Error(text)
	}
}

func TestWrittenYAMLReadsBackTheSame(t *testing.T) {
	for _, name := range []string{"null", "a: #b, c", "He said, “go”", "two\n– “lines”"} {
		var text strings.Builder
		err := input.WriteYAML(&text, camp{Name: name, Watch: 1, Armor: "none"}, 2)
		got, readErr := read(text.String())
		if err := errors.Join(err, readErr); err != nil || got.Name != name {
			t.Errorf("%s reads as %+v, %v", &text, got, err)
		}
	}
}

func FuzzAnyFileIsReadOrRefused(f *testing.F) {
	for _, seed := range []string{clean, "name: |\n\ta\n- >\n", "– “a”: ‘b’", "<<: [{}, 1]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text); err != nil && !input.IsError(err) {
			t.Error(err)
		}
	})
}
