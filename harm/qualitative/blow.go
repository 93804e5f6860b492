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

// Swing lets the attacker pick a kind of harm, rolls to land it, and steps it down for the victim's protection.
func (s *System) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	kind := s.chooseKind(ask, b)
	if !s.Hits(ask, b, s.RolledAC, b.ExtraDice(b.Attacker.Has(SeriousWounds))) {
		return harm.Impact{}, false
	}
	if b.Story != nil {
		b.Story.Sayf(chance.Dice, b.Victim.ID, "%s", s.working(b.Weapon, kind, b.Victim.Sheet))
	}
	impact := harm.Impact{Kind: kind, Severity: s.Severity(b.Weapon, kind, b.Victim.Sheet)}
	return impact, !isHarmless(b, impact)
}

// Suffer takes the hazard's severity, which armour does nothing against.
func (*System) Suffer(_ chance.Asker, b *harm.Blow, h harm.Hazard) harm.Impact {
	if slices.Contains(b.Victim.Sheet.Immune, h.Kind) {
		return harm.Impact{Kind: h.Kind, Severity: sheet.Unharmed}
	}
	return harm.Impact{Kind: h.Kind, Severity: h.Grave()}
}

// isHarmless reports whether an impact is too slight to wound, and then makes that the verdict.
func isHarmless(b *harm.Blow, impact harm.Impact) bool {
	if impact.Severity == sheet.Unharmed {
		b.Verdict = harm.Unhurt
		b.Varyf(harmless, &b.Victim)
	}
	return impact.Severity == sheet.Unharmed
}

func (s *System) chooseKind(ask chance.Asker, b *harm.Blow) sheet.Kind {
	kinds := b.Weapon.Kinds
	if len(kinds) == 1 {
		return kinds[0]
	}
	choice := chance.Choice{Label: "Which kind of blow?", Owner: b.Attacker.ID, Options: make([]string, len(kinds)), Peeks: true}
	worst := sheet.Unharmed
	for i, kind := range kinds {
		choice.Options[i] = string(kind)
		if severity := s.Severity(b.Weapon, kind, b.Victim.Sheet); severity > worst {
			choice.Default, worst = i, severity
		}
	}
	return kinds[ask.Choose(choice)]
}

// Land gives the victim a wound.
func (s *System) Land(_ chance.Asker, b *harm.Blow, impact harm.Impact) {
	if isHarmless(b, impact) {
		return
	}
	victim, severity := &b.Victim, impact.Severity
	if severity == sheet.Light && s.LightPerSerious > 0 {
		if victim.Add(LightWounds, 1); victim.Get(LightWounds) >= s.LightPerSerious {
			b.Sayf("The light wounds add up.")
			victim.Set(LightWounds, 0)
			severity = sheet.Serious
		}
	}
	b.Verdict = woundNames[severity]
	b.Sayf(woundLines[severity], victim)
	b.Wound(harm.Wound{Name: b.Verdict, Kind: impact.Kind, Severity: severity, Permanent: severity == sheet.Incurable, Describe: true})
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
