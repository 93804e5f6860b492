package fight

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/handout"
)

// Handout puts the order of a fight into words.
func (s *Settings) Handout() []handout.Section {
	rules := []handout.Rule{
		handout.Ours("If just one side is surprised, the other takes a free go."),
		handout.Ours("Each round both sides take a go, in which everyone standing makes all their attacks. %s",
			handout.Either(s.Initiative == Listed, "The same side always goes first.", fmt.Sprintf("The first side goes first on %d in 6.", s.FirstOn))),
	}
	if checks := s.moraleChecks(); s.Morale && checks != "" {
		rules = append(rules, handout.Ours("A side checks morale %s. It flees if %s come to more than the lowest score among those standing.", checks, s.MoraleDice))
	}
	return []handout.Section{{Title: "The order of a fight", Rules: rules}}
}

// moraleChecks says when morale is checked.
func (s *Settings) moraleChecks() string {
	var when []string
	if s.MoraleCasualty > 0 {
		when = append(when, handout.Either(s.MoraleCasualty == 1, "at its first casualty", fmt.Sprintf("when %d are out", s.MoraleCasualty)))
	}
	if s.MoralePercent > 0 {
		when = append(when, handout.Either(s.MoralePercent == 50, "when half are out", fmt.Sprintf("when %d%% are out", s.MoralePercent)))
	}
	return strings.Join(when, ", and again ")
}
