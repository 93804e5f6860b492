package rest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// Declare spells conditions as the table does, each once.
func (s *Settings) Declare(conditions []string) ([]string, error) {
	declared := []string{}
	for _, name := range conditions {
		if _, spelled := s.Conditions[name]; !spelled {
			var err error
			if name, err = input.OneOf("condition", strings.TrimSpace(name), s.ConditionNames()); err != nil {
				return nil, err
			}
		}
		if !slices.Contains(declared, name) {
			declared = append(declared, name)
		}
	}
	return declared, nil
}

// Sides returns those of the rest die under declared conditions. The steps add up first, and then stop at the ends.
func (s *Settings) Sides(conditions []string) int {
	rung := slices.Index(s.Ladder, s.Die)
	for _, name := range conditions {
		rung += s.Conditions[name].Steps
	}
	return s.Ladder[min(max(rung, 0), len(s.Ladder)-1)]
}

// Working shows how the die came about: "d8, wet −1, hot meal +1, in armour −1: d6".
func (s *Settings) Working(conditions []string) string {
	working := fmt.Sprintf("d%d", s.Die)
	if len(conditions) == 0 {
		return working
	}
	for _, name := range conditions {
		working += ", " + Words(name) + " " + s.Conditions[name].Step()
	}
	return fmt.Sprintf("%s: d%d", working, s.Sides(conditions))
}

// Step writes the condition's steps with their sign.
func (c Condition) Step() string { return strings.Replace(fmt.Sprintf("%+d", c.Steps), "-", "−", 1) }

// Words writes a condition as people say it.
func Words(condition string) string {
	return strings.NewReplacer("-", " ", "armor", "armour").Replace(condition)
}
