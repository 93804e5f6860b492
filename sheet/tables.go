package sheet

import (
	_ "embed" // the catalogues
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// Tables holds what the words on a sheet mean. A group can change or add to every table.
type Tables struct {
	BaseAC   int                  `json:"base_ac" ours:"true" minimum:"0" maximum:"100" doc:"Armour class with no armour."`
	ShieldAC int                  `json:"shield_ac" ours:"true" minimum:"0" maximum:"100" doc:"What a shield adds to armour class."`
	Armor    map[Grade]ArmorGrade `json:"armor" ours:"true" doc:"The grades of armour."`
	Sizes    map[Size]dice.Expr   `json:"sizes" doc:"The Injury Points of each size of body."`
	SmallKg  float64              `json:"small_under_kg" ours:"true" minimum:"0" maximum:"1000" doc:"A body of less than this many kilograms is small."`
	WolfKg   float64              `json:"wolf_under_kg" ours:"true" minimum:"0" maximum:"1000" doc:"A body of less than this many kilograms is the size of a wolf."`
	HumanKg  float64              `json:"human_kg" minimum:"10" maximum:"1000" doc:"A larger body has the square root of (its kilograms ÷ this) d6 of Injury Points."`
	Kinds    Kinds                `json:"kinds" ours:"true" doc:"The kinds of harm. Those that a file lists are added."`
	Weapons  map[string]Weapon    `json:"weapons" ours:"true" doc:"The catalogue of weapons."`
}

// ArmorGrade is what a grade of armour does.
type ArmorGrade struct {
	Worth int  `json:"worth" minimum:"0" maximum:"100" doc:"What it adds to armour class."`
	Heavy bool `json:"heavy" doc:"Can shatter to stop an Injury, and not only a Maiming."`
}

// Kinds is a list of kinds of harm that a file can only add to, since weapons and armour name those that it has.
type Kinds []Kind

// DecodeInput adds the kinds that are new.
func (k *Kinds) DecodeInput(v input.Value) error {
	var listed []Kind
	if err := input.Decode(v, &listed); err != nil {
		return err
	}
	if len(listed) > MaxRows {
		return input.Errorf("a table has at most %d rows", MaxRows)
	}
	for _, kind := range listed {
		if _, known := input.Find(string(kind), *k); !known && kind != "" {
			*k = append(slices.Clip(*k), Kind(input.Printable(string(kind))))
		}
	}
	return nil
}

// Size names a size of body in [Tables.Sizes].
type Size string

// Human is the size of a sheet that gives none.
const Human Size = "human"

//go:embed tables.yaml
var tablesYAML string

// DefaultTables returns the tables that Scarbook comes with. Replace their maps rather than write to them.
var DefaultTables = sync.OnceValue(func() Tables { return input.MustDecode[Tables]("tables.yaml", tablesYAML) })

// Grades lists the grades of armour, weakest first.
func (t *Tables) Grades() []Grade {
	grades := slices.Sorted(maps.Keys(t.Armor))
	slices.SortStableFunc(grades, func(a, b Grade) int { return t.Armor[a].Worth - t.Armor[b].Worth })
	return grades
}

// SizeNames lists the sizes, smallest first.
func (t *Tables) SizeNames() []Size {
	sizes := slices.Sorted(maps.Keys(t.Sizes))
	slices.SortStableFunc(sizes, func(a, b Size) int {
		most, _ := t.Sizes[a].Max()
		other, _ := t.Sizes[b].Max()
		return most - other
	})
	return sizes
}

// WeaponNames lists the catalogue in alphabetical order.
func (t *Tables) WeaponNames() []string { return slices.Sorted(maps.Keys(t.Weapons)) }

// AC returns the sheet's armour class: the one it states, or else that of its torso and shield.
func (t *Tables) AC(s *Sheet) int {
	if s.AC != nil {
		return *s.AC
	}
	return t.bareAC(s) + t.Armor[s.Wears(Torso)].Worth
}

func (t *Tables) bareAC(s *Sheet) int {
	if s.Shield {
		return t.BaseAC + t.ShieldAC
	}
	return t.BaseAC
}

// Hide returns the armour over a part. A sheet with an armour class and no armour counts as wearing
// the best grade that its armour class pays for.
func (t *Tables) Hide(s *Sheet, part Part) Grade {
	if s.Armor != nil || s.AC == nil {
		return s.Wears(part)
	}
	best, bestWorth, spare := NoArmor, 0, *s.AC-t.bareAC(s)
	for name, grade := range t.Armor {
		tied := grade.Worth == bestWorth && bestWorth > 0 && name < best
		if grade.Worth <= spare && (grade.Worth > bestWorth || tied) {
			best, bestWorth = name, grade.Worth
		}
	}
	return best
}

// Frame returns the Injury Points of the sheet's species, from its size or its mass.
func (t *Tables) Frame(s *Sheet) dice.Expr {
	switch {
	case s.Size != "":
		return t.Sizes[s.Size]
	case s.Mass == 0:
		return t.Sizes[Human]
	case s.Mass < t.SmallKg:
		return t.Sizes["small"]
	case s.Mass < t.WolfKg:
		return t.Sizes["wolf"]
	}
	return dice.Of(max(1, int(math.Round(math.Sqrt(s.Mass/t.HumanKg)))), 6)
}
