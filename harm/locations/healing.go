package locations

import (
	"slices"
	"strings"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// Timers heals each Injury. A Maiming never heals, but it closes enough for the tended to get up.
func (s *System) Timers(_ *sheet.Sheet, b harm.Body) []harm.Timer {
	timers := s.Aftermath(b)
	for _, part := range sheet.Parts {
		switch wound := recorded(b, part); {
		case b.Get(Flesh(part)) == Injured:
			timers = append(timers, harm.Timer{
				Key: "heal-" + part.String(), Label: wound.Title() + " heals", Span: s.InjuryHeals, Wound: wound.ID, Expire: restore(part),
			})
		case wound.ID != 0 && !wound.Closed && b.Condition != harm.Dying:
			timers = append(timers, harm.WoundTimer(wound, s.StumpCloses, nil))
		}
	}
	return timers
}

// recorded returns the wound on a part. Harm that a ruling put there has none on the sheet, and so has no ID.
func recorded(b harm.Body, part sheet.Part) harm.Wound {
	if i := slices.IndexFunc(b.Wounds, func(w harm.Wound) bool { return w.Place == part.String() }); i >= 0 {
		return b.Wounds[i]
	}
	return woundOn(part, flesh(b, part))
}

func flesh(b harm.Body, part sheet.Part) int { return min(max(b.Get(Flesh(part)), Whole), Maimed) }

func restore(part sheet.Part) func(*harm.Body) {
	return func(b *harm.Body) {
		b.Cure(recorded(*b, part).ID)
		b.Set(Flesh(part), Whole)
	}
}

// Remedies makes a part whole again, or mends what has shattered.
func (*System) Remedies(_ *sheet.Sheet, b harm.Body) []harm.Remedy {
	var remedies []harm.Remedy
	mend := func(key, label string, track harm.Track) {
		if b.Has(track) {
			remedies = append(remedies, harm.Remedy{Key: key, Label: label, Means: harm.ByArmourer, Apply: func(b *harm.Body) { b.Set(track, 0) }})
		}
	}
	for _, part := range sheet.Parts {
		if b.Has(Flesh(part)) {
			remedies = append(remedies, harm.Remedy{Key: "cure-" + part.String(), Label: "Heal the " + part.Spoken(), Means: harm.ByMagic, Apply: restore(part)})
		}
		mend("mend-"+part.String(), "Mend the "+part.Spoken()+" armour", Shattered(part))
	}
	mend("mend-shield", "Mend the shield", ShieldShattered)
	return remedies
}

// Draw shows the body with its harm and its armour.
func (*System) Draw(c *sheet.Sheet, b harm.Body) harm.Picture {
	var picture harm.Picture
	var notes []string
	for _, part := range sheet.Parts {
		limb := harm.Limb{Part: part, Armor: c.Wears(part), Broken: b.Has(Shattered(part))}
		if b.Has(Flesh(part)) {
			wound := woundOn(part, flesh(b, part))
			limb.Harm, limb.Word = wound.Severity, wound.Name
			notes = append(notes, part.Spoken()+" "+wound.Name)
		}
		if limb.Broken {
			notes = append(notes, part.Spoken()+" armour shattered")
		}
		picture.Figure, picture.Toll = append(picture.Figure, limb), max(picture.Toll, min(limb.Harm, sheet.Lethal))
	}
	switch {
	case b.Has(ShieldShattered):
		picture.Shield, notes = harm.Shattered, append(notes, "shield shattered")
	case c.Shield && !hasLostAnArm(&b.State):
		picture.Shield = harm.Whole
	}
	if armsHinder(&b.State, &c.Routine()[0]) {
		picture.Effects = []string{"Disadvantage on attacks"}
	}
	if picture.Summary = strings.Join(notes, ", "); len(notes) == 0 {
		picture.Summary = harm.Unhurt
	}
	return picture
}
