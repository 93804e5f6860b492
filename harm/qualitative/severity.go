package qualitative

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Severity returns the wound that a weapon gives a victim with one kind of harm.
func (s *System) Severity(w *sheet.Weapon, kind sheet.Kind, victim *sheet.Sheet) sheet.Severity {
	if slices.Contains(victim.Immune, kind) {
		return sheet.Unharmed
	}
	armor, shield := s.steps(w, kind, victim)
	return sheet.Severity(max(int(s.threat(w))-armor-shield, int(sheet.Unharmed)))
}

// threat returns the wound that a weapon gives the unprotected.
func (s *System) threat(w *sheet.Weapon) sheet.Severity {
	switch {
	case w.Severity != sheet.Unharmed:
		return w.Severity
	case w.Hands == 2:
		return s.Severities[w.Class].TwoHands
	}
	return s.Severities[w.Class].OneHand
}

// steps returns what armour and shield take off. Harm of a stated severity ignores both.
func (s *System) steps(w *sheet.Weapon, kind sheet.Kind, victim *sheet.Sheet) (armor, shield int) {
	if w.Severity != sheet.Unharmed {
		return 0, 0
	}
	armor = s.Protection[s.Hide(victim, sheet.Torso)][kind]
	if victim.Shield {
		shield = s.ShieldProtection[kind]
	}
	switch {
	case s.Shield == Adds:
		return armor, shield
	case shield > armor:
		return 0, shield
	}
	return armor, 0
}

// working shows how a severity is reached: "serious piercing, plate −1, shield −1".
func (s *System) working(w *sheet.Weapon, kind sheet.Kind, victim *sheet.Sheet) string {
	if slices.Contains(victim.Immune, kind) {
		return "immune to " + string(kind)
	}
	working := fmt.Sprintf("%s %s", s.threat(w), kind)
	armor, shield := s.steps(w, kind, victim)
	if armor > 0 {
		working += fmt.Sprintf(", %s −%d", s.Hide(victim, sheet.Torso), armor)
	}
	if shield > 0 {
		working += fmt.Sprintf(", shield −%d", shield)
	}
	return working
}

// WhyHarmless shows the working of every kind of blow that the attacker has.
func (s *System) WhyHarmless(attacker, victim *harm.Fighter) string {
	var reasons []string
	for _, weapon := range attacker.Sheet.Routine() {
		for _, kind := range weapon.Kinds {
			reason := s.working(&weapon, kind, victim.Sheet)
			if s.Severity(&weapon, kind, victim.Sheet) == sheet.Light {
				reason += ", and light wounds never add up"
			}
			if !slices.Contains(reasons, reason) {
				reasons = append(reasons, reason)
			}
		}
	}
	return strings.Join(reasons, "; ")
}

// Check refuses tables that name a class, an armour or a kind of harm that there is none of.
func (s *System) Check() error {
	err := cmp.Or(
		input.At(input.Respell("class of weapon", &s.Severities, sheet.Classes), "severities"),
		input.At(input.Respell("armour", &s.Protection, s.Grades()), "protection"),
		input.At(input.Respell("kind of harm", &s.ShieldProtection, s.Kinds), "shield_protection"),
	)
	if err != nil {
		return err
	}
	for _, grade := range slices.Sorted(maps.Keys(s.Protection)) {
		steps := s.Protection[grade]
		if err := input.Respell("kind of harm", &steps, s.Kinds); err != nil {
			return input.At(err, "protection", string(grade))
		}
		s.Protection[grade] = steps
	}
	return nil
}
