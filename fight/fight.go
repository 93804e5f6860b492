// Package fight is how a fight goes, whatever its harm system: sides, goes, targets and morale.
package fight

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Fight is two sides about to fight under a set of rules.
type Fight struct {
	System   harm.System
	Settings Settings
	Sides    [2]Side
}

// Settings are those of a fight's order.
type Settings struct {
	Initiative     Initiative `json:"initiative" enum:"roll,listed" ours:"true" doc:"Who goes first each round: a roll, or always the first side listed."`
	FirstOn        int        `json:"first_in_6" ours:"true" minimum:"1" maximum:"5" doc:"The chance in 6 that the first side listed goes first, when it is rolled."`
	Morale         bool       `json:"morale" ours:"true" doc:"Whether sides check morale in the odds and in fights played in the terminal."`
	MoraleCasualty int        `json:"morale_casualty" ours:"true" minimum:"0" maximum:"1000" doc:"A side checks morale when so many of it are out. With 0 there is no such check."`
	MoralePercent  int        `json:"morale_percent" ours:"true" minimum:"0" maximum:"100" doc:"A side also checks morale when this share of it, in percent, is out. With 0 there is no such check."`
	MoraleDice     dice.Expr  `json:"morale_dice" ours:"true" doc:"A side flees if these come to more than its morale score."`
}

// Initiative is who goes first.
type Initiative string

// The values of the initiative setting.
const (
	Rolled Initiative = "roll"
	Listed Initiative = "listed"
)

// DefaultSettings returns the settings at their defaults.
func DefaultSettings() Settings {
	return Settings{Initiative: Rolled, FirstOn: 3, MoraleCasualty: 1, MoralePercent: 50, MoraleDice: dice.Of(2, 6)}
}

// Check refuses morale dice that could not be rolled against a score.
func (s *Settings) Check() error { return input.At(sheet.CheckAmount(s.MoraleDice), "morale_dice") }

// Side is those who fight together.
type Side struct {
	Name      string
	Members   []Member
	Surprised bool
	Retreat   int // flees once so many are out; 0 is never
	Engage    int // only the first so many standing attack or can be attacked; 0 is all
}

// Member is one fighter. Copies of a monster should share one sheet: the odds then share their work.
type Member struct {
	Name  string
	Sheet *sheet.Sheet
	State *harm.State // nil for one who comes fresh, with anything that is rolled rolled anew
}

// TargetTactic is how a fighter picks its foe.
var TargetTactic = harm.Tactic{
	Name:    "target",
	Doc:     "Attack a standing foe at random, or the first one listed.",
	Options: []string{"random", "focus"},
}

// Focuses reports whether a creature attacks the first foe in reach rather than one at random.
func Focuses(c *sheet.Sheet) bool { return c.Tactics[TargetTactic.Name] == "focus" }

// Engaged returns how many of those standing, counted from the first, attack and can be attacked.
func (s *Side) Engaged(standing int) int {
	if s.Engage > 0 {
		return min(s.Engage, standing)
	}
	return standing
}

// FreeGo returns the side that takes a free go before the first round, if just one is surprised.
func (f *Fight) FreeGo() (side int, ok bool) {
	if f.Sides[0].Surprised {
		side = 1
	}
	return side, f.Sides[0].Surprised != f.Sides[1].Surprised
}

// First returns the side that goes first this round.
func (f *Fight) First(ask chance.Asker) int {
	if f.Settings.Initiative == Listed {
		return 0
	}
	return ask.Roll(chance.Roll{
		Label: "initiative",
		Dice:  dice.Of(1, 6),
		Scale: chance.AtLeast(f.Settings.FirstOn+1, []string{f.Sides[0].Name + " first", f.Sides[1].Name + " first"}),
	})
}

// Rulings lists what Scarbook decided about the order of a fight, and then about its harm system.
func (f *Fight) Rulings() []string {
	return append([]string{
		"Each side takes a go each round, its members in listed order, and every attack picks its foe afresh.",
	}, f.System.About().Rulings...)
}
