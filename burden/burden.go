// Package burden is the pack: slots, and the gear, coins, exhaustion and Fatigue that fill them.
package burden

import (
	"cmp"
	"maps"
	"slices"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Rule is what tiredness fills slots with.
type Rule string

// The values of the burden setting.
const (
	Exhaustion Rule = "exhaustion"
	Fatigue    Rule = "fatigue"
	None       Rule = "none"
)

// Word names the rule's points in a sentence.
func (r Rule) Word() string {
	if r == Exhaustion {
		return "exhaustion"
	}
	return "Fatigue"
}

// Settings are the rules of packs and exhaustion.
type Settings struct {
	Rule         Rule `json:"burden" enum:"exhaustion,fatigue,none" doc:"What tiredness fills slots with: a point of exhaustion for each hardship, Fatigue for each hex, or nothing."`
	BaseSlots    int  `json:"base_slots" minimum:"1" maximum:"100" doc:"Slots before the Constitution bonus."`
	StrSlots     bool `json:"strength_slots" doc:"Whether the Strength bonus adds slots too."`
	CoinsPerSlot int  `json:"coins_per_slot" minimum:"1" maximum:"100000" doc:"The coins that fill a slot. Fewer still fill one."`
	HaltOver     int  `json:"halt_over" ours:"true" minimum:"1" maximum:"100" doc:"The slots over that bring a character to a halt. Each takes an even share of full speed."`

	Causes       map[string]dice.Expr `json:"exhaustion_causes" doc:"The exhaustion that each hardship gives."`
	Restoratives map[string]dice.Expr `json:"restoratives" ours:"true" doc:"The exhaustion that each kind of healing magic clears."`
	DayHours     int                  `json:"travel_hours" minimum:"1" maximum:"24" doc:"The hours of travel in a day that give no exhaustion."`
	WalkMPH      int                  `json:"walking_mph" ours:"true" minimum:"1" maximum:"100" doc:"Walking pace, in miles an hour."`
	FastMPH      int                  `json:"fast_pace_mph" minimum:"1" maximum:"100" doc:"What a fast pace adds, in miles an hour."`
}

// The causes of exhaustion that other rules charge.
const (
	Elevation = "elevation"
	River     = "river"
	LongHour  = "long-hour"
	FastWatch = "fast-watch"
	Stunt     = "stunt"
)

// DefaultSettings returns the rules as written.
func DefaultSettings() Settings {
	one := dice.Number(1)
	return Settings{
		Rule: Exhaustion, BaseSlots: 10, CoinsPerSlot: 100, HaltOver: 4,
		Causes: map[string]dice.Expr{
			Elevation: one, River: one, LongHour: one, FastWatch: one, Stunt: one,
			"sleepless-watch": one, "exhausting-attack": one, "illness": one, "5e-level": dice.Of(1, 4),
		},
		Restoratives: map[string]dice.Expr{"healing-magic": dice.Of(1, 4)},
		DayHours:     8, WalkMPH: 3, FastMPH: 1,
	}
}

// CauseNames lists the causes of exhaustion in alphabetical order.
func (s *Settings) CauseNames() []string { return slices.Sorted(maps.Keys(s.Causes)) }

// RestorativeNames lists the magic that clears exhaustion in alphabetical order.
func (s *Settings) RestorativeNames() []string { return slices.Sorted(maps.Keys(s.Restoratives)) }

// Check refuses settings that the rules could not use.
func (s *Settings) Check() error {
	return cmp.Or(input.At(checkAmounts(s.Causes), "exhaustion_causes"), input.At(checkAmounts(s.Restoratives), "restoratives"))
}

func checkAmounts(table map[string]dice.Expr) error {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		if err := sheet.CheckAmount(table[name]); err != nil {
			return input.At(err, name)
		}
	}
	return nil
}

// Slots returns how many inventory slots a creature has.
func (s *Settings) Slots(c *sheet.Sheet) int {
	if c.Slots > 0 {
		return c.Slots
	}
	slots := s.BaseSlots + c.ConBonus()
	if s.StrSlots {
		slots += c.Str
	}
	return max(1, slots)
}

// Weight returns the slots that a creature fills as a rider, without its gear:
// its Constitution defence, which for a monster comes from its Hit Dice.
func (s *Settings) Weight(c *sheet.Sheet) int {
	if c.HD != nil && c.Con == nil {
		return s.BaseSlots + c.HD.Whole
	}
	return max(1, s.BaseSlots+c.ConBonus())
}
