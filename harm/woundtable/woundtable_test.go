package woundtable_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/woundtable"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

func ExampleTables_Describe() {
	tables := woundtable.Default()
	wound := harm.Wound{Kind: sheet.Slashing, Severity: sheet.Incurable, Place: "left-leg"}
	fmt.Println(tables.Describe(wound, dice.NewRand(1)).Description)
	// Output: The left leg is lost below the knee.
}

func texts(tables woundtable.Tables, w harm.Wound) string {
	return fmt.Sprint(tables.Fitting(w))
}

func TestEveryWoundHasADescriptionThatKeepsItsPlace(t *testing.T) {
	tables := woundtable.Default()
	for _, kind := range append(slices.Clone(sheet.DefaultTables().Kinds), "", "psychic") {
		for severity := sheet.Light; severity <= sheet.Incurable; severity++ {
			for _, place := range append([]string{"", "hand", "eyes", "belly gap"}, sheet.PartNames...) {
				fitting := tables.Fitting(harm.Wound{Kind: kind, Severity: severity, Place: place})
				if len(fitting) == 0 {
					t.Errorf("nothing describes a %s %s wound to the %q", severity, kind, place)
				}
				for _, s := range fitting {
					if strings.Contains(s.Text, "{") || place != "" && s.Place != place {
						t.Errorf("a %s %s wound to the %q gets %+v", severity, kind, place, s)
					}
				}
			}
		}
	}
}

func TestTheTablesCoverWhatEachKindOfWeaponDoes(t *testing.T) {
	for kind, rows := range map[sheet.Kind][3]string{
		sheet.Slashing:    {"hand finger cheek neck ear", "tendon eye shoulder arm liver", "throat belly nearly lost"},
		sheet.Piercing:    {"breastbone skull flat", "through foot kidney eye", "neck groin lung heart"},
		sheet.Bludgeoning: {"dodged numb teeth tongue", "foot knee shoulder ribs bone", "skull groin"},
	} {
		for i, words := range rows {
			wound := harm.Wound{Kind: kind, Severity: sheet.Severity(i + 1)}
			all := texts(woundtable.Default(), wound)
			wound.Permanent = true
			all += texts(woundtable.Default(), wound)
			for word := range strings.FieldsSeq(words) {
				if !strings.Contains(all, word) {
					t.Errorf("no %s %s wound mentions %q", wound.Severity, kind, word)
				}
			}
		}
	}
}

func TestOnlyAWoundThatLastsTakesALimb(t *testing.T) {
	wound := harm.Wound{Kind: sheet.Slashing, Severity: sheet.Lethal, Place: "off-arm"}
	if got := texts(woundtable.Default(), wound); strings.Contains(got, "lost") {
		t.Errorf("a wound that heals: %s", got)
	}
}

func TestAWoundWithNoPlaceTakesThePartThatItsDescriptionNames(t *testing.T) {
	tables := woundtable.Default()
	for _, s := range tables.Fitting(harm.Wound{Kind: sheet.Piercing, Severity: sheet.Serious}) {
		if strings.Contains(s.Text, "left leg") && s.Place != "left-leg" || strings.Contains(s.Text, "kidney") && s.Place != "torso" {
			t.Errorf("%+v", s)
		}
	}
}

func TestFullGoreChangesTheWording(t *testing.T) {
	full, wound := woundtable.Default(), harm.Wound{Kind: sheet.Slashing, Severity: sheet.Lethal, Place: "torso"}
	full.Gore = woundtable.Full
	if !strings.Contains(texts(full, wound), "coils") || strings.Contains(texts(woundtable.Default(), wound), "coils") {
		t.Error("the gory wording belongs to gore: full alone")
	}
}

func TestDrawingAgainGivesAnotherDescription(t *testing.T) {
	tables, source := woundtable.Default(), dice.NewRand(1)
	wound := harm.Wound{Kind: sheet.Bludgeoning, Severity: sheet.Light, Place: "hand"}
	for range 20 {
		next := tables.Describe(wound, source)
		if next.Description == wound.Description {
			t.Fatalf("%q came twice running", next.Description)
		}
		wound = next
	}
}

func TestAGroupCanReplaceATableAndTheOracle(t *testing.T) {
	tables := woundtable.Default()
	file, err := input.ParseYAML("", "{wound_tables: {fire: {light: [Singed.]}}, oracle: {first: [odd], second: [luck]}}")
	if err == nil {
		err = input.Decode(file, &tables)
	}
	if err != nil {
		t.Fatal(err)
	}
	source := dice.NewRand(1)
	if got := tables.Suggest(harm.Wound{Kind: "fire", Severity: sheet.Light}, source).Text + tables.Consult(source); got != "Singed.odd luck" {
		t.Errorf("got %q", got)
	}
}
