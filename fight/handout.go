package fight

import "github.com/scarbook/scarbook/handout"

// Handout puts the order of a fight into words.
func (s *Settings) Handout() []handout.Section {
	rules := []handout.Rule{
		handout.Ours("If just one side is surprised, the other takes a free go."),
		handout.Ours("Each round both sides take a go, in which everyone standing makes all their attacks. %s",
			handout.Either(s.Initiative == Listed, "The same side always goes first.", "An even chance says who goes first.")),
	}
	if s.Morale {
		rules = append(rules, handout.Ours("A side checks morale at its first casualty, and again when half are out. It flees if %s come to more than the lowest score among those standing.", s.MoraleDice))
	}
	return []handout.Section{{Title: "The order of a fight", Rules: rules}}
}
