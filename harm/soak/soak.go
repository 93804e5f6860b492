// Package soak has no hit points: a victim spends Hit Dice to soak a blow, and what gets through is Wounds.
package soak

import (
	"cmp"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// The tracks.
const (
	HitDice harm.Track = iota // those not spent
	Wounds
)

// System is the soak rules and their settings.
type System struct {
	*harm.Common

	HitDie       int        `json:"hit_die" minimum:"1" maximum:"100" doc:"Sides of a Hit Die, unless a sheet has its own."`
	DeadAt       int        `json:"wounds" minimum:"2" maximum:"1000" doc:"The Wounds that kill, unless a sheet has its own."`
	MortalWithin int        `json:"mortal_within" ours:"true" minimum:"0" maximum:"1000" doc:"Wounds within so many of death are Mortal."`
	MajorWithin  int        `json:"major_within" ours:"true" minimum:"0" maximum:"1000" doc:"Wounds within so many of death are at least Major."`
	BleedDie     int        `json:"bleed_die" minimum:"1" maximum:"100" doc:"Sides of the die, one a level, for the turns that a Mortal Wound takes to kill."`
	Recovery     Recovery   `json:"recovery" enum:"together,in_turn" ours:"true" doc:"Whether spent Hit Dice return each on its own date, or one after another."`
	DieReturns   clock.Span `json:"die_returns" doc:"How long a spent Hit Die takes to return."`
	WoundHeals   clock.Span `json:"wound_heals" ours:"true" doc:"The rest that heals one Wound."`
}

// Recovery is how spent Hit Dice return.
type Recovery string

// The values of the recovery setting.
const (
	Together Recovery = "together"
	InTurn   Recovery = "in_turn"
)

// New returns the system at its defaults.
func New(common *harm.Common) *System {
	return &System{
		Common: common, HitDie: 6, DeadAt: 4, MortalWithin: 1, MajorWithin: 2, BleedDie: 6, Recovery: Together,
		DieReturns: clock.Exactly(3, clock.Day), WoundHeals: clock.Exactly(1, clock.Week),
	}
}

// About describes the system.
func (*System) About() harm.About {
	return harm.About{
		Name:  "soak",
		Title: "Hit Dice and Wounds",
		Pitch: [2]string{
			"Spend Hit Dice one by one to soak a blow. What gets through is Wounds, and four kill.",
			"Every hit is a choice, and fighters can spend the same dice to twist the blade.",
		},
		Rulings: []string{
			"The surprised cannot soak during the free go.",
			"The blade is twisted before the victim soaks.",
			"A monster has its whole Hit Dice, and one with none is dead at a Mortal Wound.",
		},
		Tracks:  []harm.TrackInfo{{Track: HitDice, Name: "Hit Dice"}, {Track: Wounds, Name: "Wounds"}},
		Tactics: []harm.Tactic{soakTactic, twistTactic},
		Terms:   harm.Terms{Damage: true},
	}
}

// Muster gives one Hit Die a level.
func (*System) Muster(_ chance.Asker, f *harm.Fighter) (state harm.State) {
	state.Set(HitDice, f.Sheet.Rank())
	return state
}

// SizesUp is true of a fighter who twists the blade only to finish a victim off.
func (*System) SizesUp(attacker *sheet.Sheet) bool {
	return attacker.Fighter && attacker.Tactics[twistTactic.Name] == "finish"
}

// Brings is the Hit Dice of a fighter who might twist the blade.
func (*System) Brings(f *harm.Fighter, _ *sheet.Weapon) (state harm.State) {
	if f.Sheet.Fighter && (f.Free || twists(f)) {
		state.Set(HitDice, f.Get(HitDice))
	}
	return state
}

// LevelUp adds a Hit Die.
func (*System) LevelUp(_ chance.Asker, _ *harm.Fighter, b *harm.Body) { b.Grow(HitDice, 1) }

func (s *System) hitDie(c *sheet.Sheet) int { return cmp.Or(c.HitDie, s.HitDie) }
func (s *System) deadAt(c *sheet.Sheet) int { return cmp.Or(c.Wounds, s.DeadAt) }

// fallsAt returns the fewest Wounds that are Mortal or worse.
func (s *System) fallsAt(c *sheet.Sheet) int { return max(1, s.deadAt(c)-s.MortalWithin) }

// grade names a total of Wounds. A boss has more Minor ones.
func (s *System) grade(c *sheet.Sheet, wounds int) (string, sheet.Severity) {
	switch short := s.deadAt(c) - wounds; {
	case wounds <= 0:
		return harm.Unhurt, sheet.Unharmed
	case short <= 0, short <= s.MortalWithin && c.Rank() == 0:
		return "Death", sheet.Incurable
	case short <= s.MortalWithin:
		return "Mortal", sheet.Lethal
	case short <= s.MajorWithin:
		return "Major", sheet.Serious
	}
	return "Minor", sheet.Light
}
