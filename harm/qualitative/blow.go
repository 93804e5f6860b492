package qualitative

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

var (
	woundNames = [...]string{harm.Unhurt, "light wound", "serious wound", "lethal wound", "incurable wound"}
	woundLines = [...]string{"", "%s takes a light wound.", "%s takes a serious wound.", "%s takes a lethal wound.", "%s takes an incurable wound."}
	harmless   = chance.Wordings{"It lands, but does %s no harm.", "It strikes home, and does %s no harm at all."}
)

// Strike lets the attacker pick a kind of harm, and rolls to land it.
func (s *System) Strike(ask chance.Asker, b *harm.Blow) {
	kind := s.chooseKind(ask, b)
	if s.Hits(ask, b, s.RolledAC, b.ExtraDice(b.Attacker.Has(SeriousWounds))) {
		if b.Story != nil {
			b.Story.Sayf(chance.Dice, b.Victim.ID, "%s", s.working(b.Weapon, kind, b.Victim.Sheet))
		}
		s.wound(b, kind, s.Severity(b.Weapon, kind, b.Victim.Sheet))
	}
}

// Suffer gives a wound of the hazard's severity, which armour does nothing against.
func (s *System) Suffer(_ chance.Asker, b *harm.Blow, h harm.Hazard) {
	severity := h.Grave()
	if slices.Contains(b.Victim.Sheet.Immune, h.Kind) {
		severity = sheet.Unharmed
	}
	s.wound(b, h.Kind, severity)
}

func (s *System) chooseKind(ask chance.Asker, b *harm.Blow) sheet.Kind {
	kinds := b.Weapon.Kinds
	if len(kinds) == 1 {
		return kinds[0]
	}
	choice := chance.Choice{Label: "Which kind of blow?", Owner: b.Attacker.ID, Options: make([]string, len(kinds))}
	worst := sheet.Unharmed
	for i, kind := range kinds {
		choice.Options[i] = string(kind)
		if severity := s.Severity(b.Weapon, kind, b.Victim.Sheet); severity > worst {
			choice.Default, worst = i, severity
		}
	}
	return kinds[ask.Choose(choice)]
}

func (s *System) wound(b *harm.Blow, kind sheet.Kind, severity sheet.Severity) {
	victim := &b.Victim
	if severity == sheet.Light && s.LightPerSerious > 0 {
		if victim.Add(LightWounds, 1); victim.Get(LightWounds) >= s.LightPerSerious {
			b.Sayf("The light wounds add up.")
			victim.Set(LightWounds, 0)
			severity = sheet.Serious
		}
	}
	b.Verdict = woundNames[severity]
	if severity == sheet.Unharmed {
		b.Varyf(harmless, victim)
		return
	}
	b.Sayf(woundLines[severity], victim)
	b.Wound(harm.Wound{Name: b.Verdict, Kind: kind, Severity: severity, Permanent: severity == sheet.Incurable, Describe: true})
	switch severity {
	case sheet.Serious:
		if victim.Add(SeriousWounds, 1); victim.Get(SeriousWounds) >= s.SeriousToFall {
			b.Fell(harm.Down)
		}
	case sheet.Lethal, sheet.Incurable:
		victim.Scarred = victim.Scarred || severity == sheet.Incurable
		b.Fell(harm.Dying)
	}
}
