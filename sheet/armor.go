package sheet

import (
	"encoding/json"
	"slices"

	"github.com/scarbook/scarbook/input"
)

// Part is a part of the body, in the order of the d6 that picks one.
type Part uint8

// The six parts.
const (
	WeaponArm Part = iota
	OffArm
	RightLeg
	LeftLeg
	Torso
	Head
)

// Parts lists the parts in order.
var Parts = [...]Part{WeaponArm, OffArm, RightLeg, LeftLeg, Torso, Head}

// PartNames lists the names of the parts in order.
var PartNames = []string{"weapon-arm", "off-arm", "right-leg", "left-leg", "torso", "head"}

func (p Part) String() string { return PartNames[p] }

// Spoken returns the part's name as a sentence has it: "left leg".
func (p Part) Spoken() string { return spokenParts[p] }

var spokenParts = [...]string{"weapon arm", "off arm", "right leg", "left leg", "torso", "head"}

// SpokenPlace is [Part.Spoken] for a place that may also be a weak spot, which keeps its spelling.
func SpokenPlace(place string) string {
	if part := slices.Index(PartNames, place); part >= 0 {
		return Part(part).Spoken()
	}
	return place
}

// MarshalText writes the part's name.
func (p Part) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a part's name.
func (p *Part) UnmarshalText(text []byte) error {
	name, err := input.OneOf("body part", string(text), PartNames)
	if err == nil {
		*p = Part(slices.Index(PartNames, name))
	}
	return err
}

// Grade names a kind of armour in [Tables.Armor].
type Grade string

// The grades that Scarbook comes with.
const (
	NoArmor     Grade = "none"
	Leather     Grade = "leather"
	Chain       Grade = "chain"
	Plate       Grade = "plate"
	Dragonscale Grade = "dragonscale"
)

// Armor is the grade worn on each [Part].
type Armor [len(Parts)]Grade

// Set returns a whole set of one grade.
func Set(grade Grade) *Armor { return &Armor{grade, grade, grade, grade, grade, grade} }

// IsSet reports whether every part wears the same grade.
func (a Armor) IsSet() bool { return a == *Set(a[Torso]) }

// DecodeInput reads one grade for the whole set, or a grade for each part. Parts left out are bare.
func (a *Armor) DecodeInput(v input.Value) error {
	if v.IsList() {
		return v.Errorf("give one grade, such as chain, or a grade for each part, such as {torso: plate, head: chain}")
	}
	if !v.IsMap() {
		grade, err := v.Text()
		*a = *Set(Grade(grade))
		return err
	}
	entries, err := v.Entries()
	if err != nil {
		return err
	}
	*a = *Set(NoArmor)
	for _, entry := range entries {
		var part Part
		if err := part.UnmarshalText([]byte(entry.Key)); err != nil {
			return entry.Value.Locate(err)
		}
		if err := input.Decode(entry.Value, &a[part]); err != nil {
			return err
		}
	}
	return nil
}

// MarshalJSON writes the armour as a file would give it.
func (a Armor) MarshalJSON() ([]byte, error) {
	if a.IsSet() {
		return json.Marshal(a[Torso])
	}
	worn := map[Part]Grade{}
	for _, part := range Parts {
		if a[part] != NoArmor {
			worn[part] = a[part]
		}
	}
	return json.Marshal(worn)
}

// UnmarshalJSON reads either shape.
func (a *Armor) UnmarshalJSON(data []byte) error { return unmarshalJSON(data, a) }
