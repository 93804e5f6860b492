package harm

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/sheet"
)

// Hindrance is what wounds do to a roll.
type Hindrance struct {
	ExtraDice int  // more d20s, of which the lowest is kept
	Useless   bool // a part that it needs is of no use, so it fails
}

// Check is a save or a check that the referee calls for.
type Check struct {
	Label string       `json:"label"`
	Bonus int          `json:"bonus"`
	Parts []sheet.Part `json:"parts,omitempty"` // those that it uses
}

var failOrPass = []string{"fail", "pass"}

// Passes rolls a check with the hindrance of the fighter's wounds.
func (c *Common) Passes(ask chance.Asker, system System, f *Fighter, check Check) bool {
	hindrance := system.Hindrance(f.State, check.Parts)
	return !hindrance.Useless && c.Saves(ask, f, check, hindrance.ExtraDice)
}

// Saves rolls d20 + bonus, keeping the lowest of 1 + extra dice. There is no natural 1 or 20.
func (c *Common) Saves(ask chance.Asker, f *Fighter, check Check, extra int) bool {
	return ask.Roll(chance.Roll{
		Label: check.Label,
		Owner: f.ID,
		Dice:  dice.Lowest(1+extra, 20),
		Scale: chance.AtLeast(c.SaveTarget+1-check.Bonus, failOrPass),
	}) > 0
}
