package sheet

import (
	"slices"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// Weapon is one attack: a weapon, a claw, a breath.
// What it leaves out comes from the catalogue's weapon of the same name, or else from [Unarmed].
type Weapon struct {
	Name     string    `json:"name,omitempty" doc:"What it is called. A name from the catalogue fills in what is left out."`
	Damage   dice.Expr `json:"damage,omitzero" doc:"Damage dice."`
	Class    Class     `json:"class,omitempty" enum:"improvised,light,medium,heavy" doc:"How grave a wound it gives."`
	Severity Severity  `json:"severity,omitempty" doc:"In place of a class, for elemental or magical harm, which ignores armour."`
	Kinds    []Kind    `json:"kinds,omitempty" doc:"The kinds of harm that it can deal. The attacker picks one."`
	Hands    int       `json:"hands,omitempty" minimum:"1" maximum:"2" doc:"Hands to wield it. Default 1."`
	Maim     bool      `json:"maim,omitempty" doc:"Maims a part outright."`
	Parts    int       `json:"parts,omitempty" minimum:"1" maximum:"6" doc:"Body parts hit at once. Default 1."`

	nameOnly bool // given as a bare name, so it must be in the catalogue
}

// Unarmed returns the attack of a creature with no weapon.
func Unarmed() Weapon {
	return Weapon{Name: "unarmed", Damage: dice.Of(1, 2), Class: Improvised, Kinds: []Kind{Bludgeoning}, Hands: 1, Parts: 1}
}

// WeaponNamed returns a weapon for [Tables.Resolve] to look up in the catalogue.
func WeaponNamed(name string) *Weapon { return &Weapon{Name: name, nameOnly: true} }

// DecodeInput reads a name from the catalogue, or a weapon spelled out.
func (w *Weapon) DecodeInput(v input.Value) error {
	if !v.IsMap() {
		name, err := v.Text()
		*w = *WeaponNamed(name)
		return err
	}
	if v.Has("class") || v.Has("severity") {
		w.Class, w.Severity = "", Unharmed
	}
	entries, _ := v.Entries() // DecodeFields reports a fault
	w.nameOnly = len(entries) == 1 && v.Has("name")
	return input.DecodeFields(v, input.Fields(w))
}

// UnmarshalJSON reads either shape.
func (w *Weapon) UnmarshalJSON(data []byte) error { return unmarshalJSON(data, w) }

// Class is how heavy a weapon is.
type Class string

// The classes of weapon.
const (
	Improvised   Class = "improvised"
	LightWeapon  Class = "light"
	MediumWeapon Class = "medium"
	HeavyWeapon  Class = "heavy"
)

// Classes lists the classes, lightest first.
var Classes = []Class{Improvised, LightWeapon, MediumWeapon, HeavyWeapon}

// Kind names a kind of harm in [Tables.Kinds].
type Kind string

// The kinds of harm that weapons deal, and that of a stated severity that names no kind.
const (
	Slashing    Kind = "slashing"
	Piercing    Kind = "piercing"
	Bludgeoning Kind = "bludgeoning"
	Magical     Kind = "magical"
)

// Severity is how bad a wound is.
type Severity uint8

// The severities, in order.
const (
	Unharmed Severity = iota
	Light
	Serious
	Lethal
	Incurable
)

// SeverityNames lists the names of the severities in order.
var SeverityNames = []string{"unharmed", "light", "serious", "lethal", "incurable"}

func (s Severity) String() string { return SeverityNames[s] }

// MarshalText writes the severity's name.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a severity's name.
func (s *Severity) UnmarshalText(text []byte) error {
	name, err := input.OneOf("severity", string(text), SeverityNames)
	if err == nil {
		*s = Severity(slices.Index(SeverityNames, name))
	}
	return err
}
