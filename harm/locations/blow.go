package locations

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// parts is a set of parts, a bit each.
type parts uint8

func (p parts) has(part sheet.Part) bool { return p&(1<<part) != 0 }

const anywhere = -1

// Swing lets the attacker aim, and rolls to hit. A lethal impact Maims outright.
func (s *System) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	me := &b.Attacker
	impact := harm.Impact{Parts: b.Weapon.Parts}
	switch {
	case me.Get(Flesh(sheet.WeaponArm)) == Maimed && me.Get(Flesh(sheet.OffArm)) == Maimed:
		b.Verdict = harm.Miss
		b.Sayf("%s has no arm to attack with.", me)
		return impact, false
	case b.Weapon.Hands == 2 && hasLostAnArm(&me.State):
		b.Sayf("%s cannot wield a two-handed weapon, and strikes with what one hand can hold.", me)
		impact.Parts = 1
	case b.Weapon.Maim:
		impact.Severity = sheet.Lethal
	}
	aim := ask.Choose(chance.Choice{Label: "Aim?", Owner: me.ID, Options: aims, Default: habitualAim(me)}) - 1
	if aim != anywhere {
		impact.Place = sheet.PartNames[aim]
		b.Sayf("%s aims at the %s.", me, spoken(aim))
	}
	return impact, s.Hits(ask, b, s.RolledAC, b.ExtraDice(aim != anywhere || armsHinder(&me.State, b.Weapon)))
}

// Suffer hits the part named, or one at random.
func (*System) Suffer(_ chance.Asker, _ *harm.Blow, h harm.Hazard) harm.Impact {
	return harm.Impact{Place: h.Place, Parts: 1, Severity: h.Grave()}
}

// Land harms the parts that are hit, and then makes any death rolls.
func (s *System) Land(ask chance.Asker, b *harm.Blow, impact harm.Impact) {
	before, aim := b.Victim.State, slices.Index(sheet.PartNames, impact.Place)
	b.Verdict = "shattered"
	var struck, maimed parts
	for i := range impact.Parts {
		if i > 1 {
			ask.Merge(chance.Point{int(struck), int(maimed), pack(&b.Victim.State)})
		}
		part := sheet.Part(aim)
		if i > 0 || aim == anywhere {
			part = drawPart(ask, b, struck)
		}
		struck |= 1 << part
		if s.harmPart(ask, b, part, impact.Severity >= sheet.Lethal) {
			maimed |= 1 << part
		}
	}
	switch {
	case maimed.has(sheet.Torso) || maimed.has(sheet.Head):
		b.Fell(harm.Dead)
	case maimed != 0:
		s.rollForDeath(ask, b, maimed, &before)
	case b.Victim.Sheet.Mook && b.Verdict == fleshWords[Injured]:
		b.Fell(harm.Down)
	}
}

// pack writes all of a state's tracks into one number.
func pack(state *harm.State) (packed int) {
	for track := range ShieldShattered + 1 {
		packed = packed<<2 | state.Get(track)
	}
	return packed
}

// unstruck lists, for each set of parts already hit, the rest and their names.
var unstruck = func() (rest [1 << len(sheet.Parts)]struct {
	parts []sheet.Part
	names []string
},
) {
	for struck := range rest {
		for _, part := range sheet.Parts {
			if !parts(struck).has(part) {
				rest[struck].parts = append(rest[struck].parts, part)
				rest[struck].names = append(rest[struck].names, part.Spoken())
			}
		}
	}
	return rest
}()

func drawPart(ask chance.Asker, b *harm.Blow, struck parts) sheet.Part {
	rest := &unstruck[struck]
	return rest.parts[ask.Roll(chance.Roll{
		Label: "where it lands",
		Owner: b.Attacker.ID,
		Dice:  dice.Of(1, len(rest.parts)),
		Scale: chance.Faces(rest.names),
	})]
}

// harmPart Injures or Maims a part unless something shatters, and reports whether it Maimed.
func (s *System) harmPart(ask chance.Asker, b *harm.Blow, part sheet.Part, outright bool) bool {
	victim := &b.Victim
	maims := outright || victim.Has(Flesh(part))
	if s.shatters(ask, b, part, maims) {
		return false
	}
	flesh := Injured
	if maims {
		flesh = Maimed
	}
	victim.Set(Flesh(part), flesh)
	b.Verdict = fleshWords[flesh]
	b.Sayf("%s's %s is %s.", victim, spoken(part), fleshWord(flesh))
	b.Wound(woundOn(part, flesh))
	return maims
}

// fleshWord prints as its word, at no cost when nobody is listening.
type fleshWord uint8

func (f fleshWord) String() string { return fleshWords[f] }

func woundOn(part sheet.Part, flesh int) harm.Wound {
	wound := harm.Wound{Name: fleshWords[flesh], Place: part.String(), Severity: sheet.Serious, Replaces: true}
	if flesh == Maimed {
		wound.Severity, wound.Permanent = sheet.Incurable, true
		wound.Fatal = part == sheet.Torso || part == sheet.Head
	}
	return wound
}

var livesOrDies = []string{"lives", "dies"}

// rollForDeath rolls once for each limb just Maimed: d6, +1 for each Injured part and +2 for each Maimed one.
func (s *System) rollForDeath(ask chance.Asker, b *harm.Blow, maimed parts, before *harm.State) {
	counted := &b.Victim.State
	if s.DeathRoll == EarlierOnly {
		counted = before
	}
	bonus := 0
	for _, part := range sheet.Parts {
		bonus += counted.Get(Flesh(part))
	}
	b.Sayf("Death roll: d6 + %d, dead on %d or more.", bonus, s.DeathOn)
	for limbs := maimed; limbs != 0; limbs &= limbs - 1 {
		roll := chance.Roll{Label: "death roll", Owner: b.Victim.ID, Dice: dice.Of(1, 6), Scale: chance.AtLeast(s.DeathOn-bonus, livesOrDies)}
		if ask.Roll(roll) > 0 {
			b.Fell(harm.Dead)
			return
		}
	}
	b.Victim.Scarred = true
	b.Fell(harm.Dying)
}

// spoken prints a part as words. Unlike a string, it costs nothing to pass to a story that nobody reads.
type spoken sheet.Part

func (p spoken) String() string { return sheet.Part(p).Spoken() }
