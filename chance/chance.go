// Package chance is the seam between a rule and whoever answers its questions.
//
// A rule is straight-line Go that asks an [Asker] for dice and for decisions. [Rolled] answers from a
// generator, [Table] from people, and [Explorer] with every possible answer in turn.
// Given the same answers, a rule must ask the same questions and come to the same result.
package chance

import (
	"github.com/scarbook/scarbook/dice"
)

// Asker answers a rule's questions.
type Asker interface {
	// Roll returns what matters of a roll: its outcome on the roll's scale, or else its total.
	Roll(Roll) int
	// Choose returns the position of the option chosen.
	Choose(Choice) int
	// Merge says that all that matters of the answers so far is in the point, so that an [Explorer] need
	// follow only one of the ways to reach it. Only a rule that rolls in a loop needs it.
	Merge(Point)
}

// Owner says whose die or decision it is. The empty Owner is the referee.
type Owner string

// Roll asks for dice.
type Roll struct {
	Label string // what the roll is for: "to hit"
	Owner Owner
	Dice  dice.Expr
	Scale Scale // the zero Scale asks for the total
}

// Choice asks for a decision.
type Choice struct {
	Label   string
	Owner   Owner
	Options []string // the legal ones only
	Default int      // what the owner's tactics would do
	// Peeks means that Default rests on a foe's secrets. For a player, the first option stands in for it.
	Peeks bool
}

// Point is a place in a rule and the few numbers that matter there.
type Point [4]int

// Rolled answers rolls from a source of dice, and choices by tactics. It keeps no record.
type Rolled struct {
	Source dice.Source
}

// Seeded returns a [Rolled] that gives the same answers for the same seed.
func Seeded(seed uint64) Rolled { return Rolled{Source: dice.NewRand(seed)} }

// Roll rolls the dice.
func (r Rolled) Roll(roll Roll) int { return roll.Scale.Read(roll.Dice.Total(r.Source)) }

// Choose follows the tactics.
func (Rolled) Choose(choice Choice) int { return choice.Default }

// Merge does nothing.
func (Rolled) Merge(Point) {}
