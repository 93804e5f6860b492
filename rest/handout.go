package rest

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/handout"
)

// Handout puts the rules into words.
func (s *Settings) Handout() []handout.Section {
	if s.Rule == Classic {
		return []handout.Section{{Title: "Rest", Rules: []handout.Rule{
			handout.Theirs("If you have hit points, a night with a meal heals %s + your Constitution bonus, up to your maximum. A safe haven heals all.", s.ClassicHeals),
			handout.Ours("Such a night clears %s exhaustion.", s.ClassicClears),
		}}}
	}
	ladder := make([]string, len(s.Ladder))
	for i, sides := range s.Ladder {
		ladder[i] = fmt.Sprint("d", sides)
	}
	conditions := handout.Table{Title: "The rest die", Columns: []string{"Steps", "For each of"}}
	for _, name := range s.ConditionNames() {
		if last := len(conditions.Rows) - 1; last >= 0 && conditions.Rows[last][0] == s.Conditions[name].Step() {
			conditions.Rows[last][1] += ", " + Words(name)
		} else {
			conditions.Add(s.Conditions[name].Step(), Words(name))
		}
	}
	rules := []handout.Rule{
		handout.Theirs("Each night roll a rest die for each level. If you have hit points and the total beats them, it replaces them. They never fall."),
		handout.Theirs("The die starts at d%d, and the night moves it along %s.", s.Die, strings.Join(ladder, ", ")),
		handout.Ours("Add up the steps first, and then stop at the ends. Level 0 rolls one die."),
	}
	if s.HPCap > 0 {
		rules = append(rules, handout.Ours("Rest gives at most %d hit points.", s.HPCap))
	}
	return []handout.Section{{Title: "Rest", Rules: rules, Tables: []handout.Table{conditions}}}
}
