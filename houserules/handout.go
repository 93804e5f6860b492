package houserules

import (
	"slices"

	"github.com/scarbook/scarbook/handout"
)

// Handout puts the rules in force into plain words, for the players: the harm system, what all systems share,
// and then each of the [Parts] that is a [handout.Writer].
func (r *Rules) Handout() []handout.Section {
	var sections []handout.Section
	if writer, ok := r.System.(handout.Writer); ok {
		sections = writer.Handout()
	}
	sections = slices.Concat(sections, r.Common.Shared())
	for _, writer := range partsThatAre[handout.Writer](&r.Parts) {
		sections = append(sections, writer.Handout()...)
	}
	return append(sections, r.Travel.HandoutUnder(&r.Burden)...)
}
