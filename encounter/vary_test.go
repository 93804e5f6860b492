package encounter_test

import (
	"strings"
	"testing"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

const varied = `
sides:
  - name: Party
    members:
      - {name: St. Odo, level: 2, armor: chain, weapon: sword, tactics: {soak: all}}
      - {name: Guard, hd: 1, ac: 13}
  - name: Bear
    members:
      - {name: Bear, attacks: [{name: claw, damage: 1d3}, {name: bite, damage: 1d8, kinds: [piercing]}]}
      - {name: Guard, monster: goblin, count: 2}
`

func readVaried(t *testing.T) *encounter.Encounter {
	t.Helper()
	e, err := encounter.Read("varied.yaml", strings.NewReader(varied))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func turn(e *encounter.Encounter, change string) (*encounter.Encounter, error) {
	name, value, _ := strings.Cut(change, "=")
	knob, err := e.Knob(name)
	if err != nil {
		return nil, err
	}
	return e.Turn(knob, value)
}

func TestTurningAKnobChangesThatValueAndNoOther(t *testing.T) {
	type fought = *encounter.Encounter
	of := func(e fought, side, i int) *sheet.Sheet { return e.Groups(side)[i].Sheet }
	for change, holds := range map[string]func(fought) bool{
		"Guard (2).count=5":           func(e fought) bool { return len(e.Sides[1].Members) == 6 && len(e.Sides[0].Members) == 2 },
		"bear.guard.count=3":          func(e fought) bool { return len(e.Sides[1].Members) == 4 },
		"Party.level=4":               func(e fought) bool { return of(e, 0, 0).Rank() == 4 && of(e, 0, 1).Rank() == 4 },
		"Party.soak=never":            func(e fought) bool { return of(e, 0, 0).Tactics["soak"] == "never" },
		"Party.retreat=1":             func(e fought) bool { return e.Sides[0].Retreat == 1 },
		"Bear.surprised=true":         func(e fought) bool { return e.Sides[1].Surprised },
		"Guard.armour=plate":          func(e fought) bool { return of(e, 0, 1).AC == nil && of(e, 0, 1).Wears(sheet.Torso) == sheet.Plate },
		"initiative=listed":           func(e fought) bool { return e.Rules.Fight.Initiative == "listed" },
		"weapons.sword.damage=3d6":    func(e fought) bool { return of(e, 0, 0).Routine()[0].Damage.String() == "3d6" },
		"St. Odo.armor={head: plate}": func(e fought) bool { return of(e, 0, 0).Wears(sheet.Torso) == sheet.NoArmor },
		"St. Odo.armor.head=plate": func(e fought) bool {
			return of(e, 0, 0).Wears(sheet.Head) == sheet.Plate && of(e, 0, 0).Wears(sheet.Torso) == sheet.Chain
		},
		"St. Odo.damage=2d4": func(e fought) bool {
			sword := of(e, 0, 0).Routine()[0]
			return sword.Damage.String() == "2d4" && sword.Class == sheet.MediumWeapon
		},
		"Bear.damage=2d4": func(e fought) bool {
			bite := of(e, 1, 0).Routine()[1]
			return bite.Damage.String() == "2d4" && bite.Kinds[0] == sheet.Piercing
		},
	} {
		if e, err := turn(readVaried(t), change); err != nil || !holds(e) {
			t.Errorf("%s does not hold (error: %v)", change, err)
		}
	}
}

func TestABadKnobNamesTheLikelyFix(t *testing.T) {
	for change, want := range map[string]string{
		"Gaurd.count=2":     `did you mean "Guard"?`,
		"Guard.cuont=2":     `did you mean "count"?`,
		"death_rol=1":       `did you mean "death_roll"?`,
		"count=2":           "say whose it is, as in Bear.count",
		"Guard=2":           "as in Guard.count",
		"Guard.armor=plaet": `Guard.armor=plaet: unknown`,
		"Guard.count=0":     "Guard.count=0: ",
	} {
		if _, err := turn(readVaried(t), change); !input.IsError(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", change, err, want)
		}
	}
}
