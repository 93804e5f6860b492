// Package qualitative is wounds in words: the weapon sets how bad a wound is, and protection steps it down.
package qualitative

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// The tracks.
const (
	LightWounds   harm.Track = iota // those that count toward the next serious one
	SeriousWounds                   // not yet healed
)

// System is the qualitative rules and their settings.
type System struct {
	*harm.Common

	Shield          Shield `json:"shield" enum:"adds,best" ours:"true" doc:"Whether a shield adds to armour, or only the better of the two counts."`
	LightPerSerious int    `json:"light_per_serious" ours:"true" minimum:"0" maximum:"100" doc:"How many light wounds make a serious one. With 0 they never add up."`
	SeriousToFall   int    `json:"serious_to_fall" ours:"true" minimum:"1" maximum:"100" doc:"How many serious wounds put a victim down."`

	Severities       map[sheet.Class]Grip  `json:"severities" doc:"The wound that each class of weapon gives."`
	Protection       map[sheet.Grade]Steps `json:"protection" minimum:"0" maximum:"4" doc:"The steps that armour takes off each kind of harm."`
	ShieldProtection Steps                 `json:"shield_protection" minimum:"0" maximum:"4" doc:"The steps that a shield takes off."`
}

// Grip is the wound that a class of weapon gives in one hand and in two.
type Grip struct {
	OneHand  sheet.Severity `json:"one_hand" doc:"Held in one hand."`
	TwoHands sheet.Severity `json:"two_hands" doc:"Held in two."`
}

// Steps is how far protection steps each kind of harm down: 1 protects, and 2 is impervious.
type Steps map[sheet.Kind]int

// Shield is how a shield counts beside armour.
type Shield string

// The values of the shield setting.
const (
	Adds Shield = "adds"
	Best Shield = "best"
)

// New returns the system at its defaults.
func New(common *harm.Common) *System {
	steps := func(slashing, piercing, bludgeoning int) Steps {
		return Steps{sheet.Slashing: slashing, sheet.Piercing: piercing, sheet.Bludgeoning: bludgeoning}
	}
	return &System{
		Common: common, Shield: Adds, LightPerSerious: 3, SeriousToFall: 2,
		Severities: map[sheet.Class]Grip{
			sheet.Improvised:   {sheet.Light, sheet.Light},
			sheet.LightWeapon:  {sheet.Serious, sheet.Serious},
			sheet.MediumWeapon: {sheet.Serious, sheet.Lethal},
			sheet.HeavyWeapon:  {sheet.Incurable, sheet.Incurable},
		},
		Protection: map[sheet.Grade]Steps{
			sheet.Leather:     steps(1, 0, 0),
			sheet.Chain:       steps(2, 0, 0),
			sheet.Plate:       steps(2, 1, 2),
			sheet.Dragonscale: steps(2, 2, 2),
		},
		ShieldProtection: steps(1, 1, 1),
	}
}

// About describes the system.
func (*System) About() harm.About {
	return harm.About{
		Name:  "qualitative",
		Title: "Wounds in words",
		Pitch: [2]string{
			"No numbers: the weapon says how bad the wound is, and armour steps it down.",
			"Short, vivid fights, in which the right weapon matters more than level.",
		},
		Rulings: []string{
			"A blow lands on an attack roll, and the torso's armour is the one that counts.",
			"One serious wound gives Disadvantage; a lethal or incurable one leaves the victim dying.",
			"An attacker picks the kind of harm that hurts most.",
		},
		Tracks: []harm.TrackInfo{{Track: LightWounds, Name: "Light wounds"}, {Track: SeriousWounds, Name: "Serious wounds"}},
		Terms:  harm.Terms{Severity: true, Kind: true},
	}
}

// Muster has nothing to roll.
func (*System) Muster(chance.Asker, *harm.Fighter) harm.State { return harm.State{} }

// SizesUp is false: only the victim's protection matters to the choice of blow.
func (*System) SizesUp(*sheet.Sheet) bool { return false }

// Brings is whether the attacker is seriously wounded.
func (*System) Brings(f *harm.Fighter, _ *sheet.Weapon) (state harm.State) {
	state.Set(SeriousWounds, min(1, f.Get(SeriousWounds)))
	return state
}

// Hindrance is Disadvantage for the seriously wounded.
func (*System) Hindrance(state harm.State, _ []sheet.Part) harm.Hindrance {
	return harm.Hindrance{ExtraDice: min(1, state.Get(SeriousWounds))}
}

// Timers heals each wound in its own time.
func (s *System) Timers(_ *sheet.Sheet, b harm.Body) []harm.Timer { return s.WoundTimers(b, healed) }

// Remedies lets magic remove any wound, even an incurable one.
func (*System) Remedies(_ *sheet.Sheet, b harm.Body) []harm.Remedy { return harm.Cures(b, healed) }

func healed(b *harm.Body, w harm.Wound) {
	switch w.Severity {
	case sheet.Light:
		b.Set(LightWounds, min(b.Get(LightWounds), b.Count(func(w harm.Wound) bool { return w.Severity == sheet.Light })))
	case sheet.Serious:
		b.Set(SeriousWounds, max(0, b.Get(SeriousWounds)-1))
	}
}

// Draw shows the armour, and how near the wounds are to adding up.
func (s *System) Draw(c *sheet.Sheet, b harm.Body) harm.Picture {
	picture := s.Figure(c, b, harm.PartOf)
	if s.LightPerSerious > 0 {
		picture.Gauges = []harm.Gauge{{Label: "Light", Style: harm.Boxes, Value: b.Get(LightWounds), Max: s.LightPerSerious}}
	}
	serious := b.Get(SeriousWounds)
	picture.Gauges = append(picture.Gauges, harm.Gauge{Label: "Serious", Style: harm.Boxes, Value: serious, Max: max(serious, s.SeriousToFall)})
	if serious > 0 {
		picture.Effects = []string{"Disadvantage"}
	}
	return picture
}
