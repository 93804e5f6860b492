package harm

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/sheet"
)

var (
	missed = chance.Wordings{
		"%[1]s misses.",
		"It misses by a hand's breadth.",
		"%[2]s gives ground, and it misses.",
		"The blow comes a beat too late, and misses.",
		"A good try, but it misses.",
		"%[2]s sees it coming, and it misses.",
		"%[2]s twists aside, and the blow misses.",
		"It misses, and not by a little.",
	}
	felled = [...]chance.Wordings{
		Down:  {"%s is down.", "%s is down, and out of the fight.", "%s is down, but will live."},
		Dying: {"%s is dying.", "%s is dying, and needs help soon.", "%s is dying where the blow fell."},
		Dead:  {"%s is dead.", "%s is dead before reaching the ground.", "And with that, %s is dead."},
	}
)

// Sayf tells what anyone there would see.
func (b *Blow) Sayf(format string, args ...any) {
	if b.Story != nil {
		b.Story.Sayf(chance.Told, "", format, args...)
	}
}

// Varyf is [Blow.Sayf] in one of several wordings.
func (b *Blow) Varyf(wordings chance.Wordings, args ...any) {
	if b.Story != nil {
		b.Story.Varyf(chance.Told, "", wordings, args...)
	}
}

// Tallyf tells numbers off a fighter's sheet, which the other side may not know.
func (b *Blow) Tallyf(whose *Fighter, format string, args ...any) {
	if b.Story != nil {
		b.Story.Sayf(chance.Tally, whose.ID, format, args...)
	}
}

// Fell takes the victim out of the fight. The condition becomes the verdict.
func (b *Blow) Fell(c Condition) {
	b.Victim.Worsen(c)
	b.Verdict = b.Victim.Condition.String()
	if b.Story == nil || b.Victim.Condition == Standing {
		return
	}
	if c == Dead && !slices.ContainsFunc(b.Wounds, func(w Wound) bool { return w.Fatal || w.Severity >= sheet.Lethal }) {
		b.describe(Wound{Severity: sheet.Lethal, Fatal: true})
	}
	b.Story.Varyf(chance.Grave, "", felled[b.Victim.Condition], &b.Victim)
}

// Wound records a wound for the victim's sheet.
func (b *Blow) Wound(w Wound) {
	if b.Story != nil || b.KeepWounds {
		b.Wounds = append(b.Wounds, b.describe(w))
	}
}

func (b *Blow) describe(w Wound) Wound {
	if w.Kind == "" && b.Weapon != nil {
		w.Kind = b.Weapon.Kinds[0]
	}
	if b.Describe != nil {
		if w = b.Describe(w); w.Description != "" {
			b.Sayf("%s", w.Description)
		}
	}
	return w
}
