package soak

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

var (
	stopOrTwist = []string{"keep the dice", "twist the blade"}
	takeOrSoak  = []string{"take it", "soak"}

	deals  = chance.Wordings{"%s deals %d damage.", "It lands for %[2]d damage.", "A hit, worth %[2]d damage."}
	soaks  = chance.Wordings{"%s soaks %d, leaving %d.", "A Hit Die soaks %[2]d, leaving %[3]d.", "%s rolls with it and soaks %d, leaving %d.", "%s digs deep and soaks %d, leaving %d."}
	unhurt = chance.Wordings{"%s is unhurt.", "%s is unhurt, if short of breath.", "Somehow %s is unhurt."}
)

// The loops of a blow, for [chance.Asker.Merge].
const (
	twisting = iota
	soaking
)

// Swing rolls to hit and for damage. The attacker may then twist the blade.
func (s *System) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	if !s.Hits(ask, b, s.AC(b.Victim.Sheet), b.ExtraDice(false)) {
		return harm.Impact{}, false
	}
	damage := s.Damage(ask, b).Damage
	b.Varyf(deals, &b.Attacker, damage)
	return harm.Impact{Damage: s.twist(ask, b, damage)}, true
}

// Suffer rolls a hazard's damage, which the victim can soak like any other.
func (s *System) Suffer(ask chance.Asker, b *harm.Blow, h harm.Hazard) harm.Impact {
	damage := h.Points(ask, s.deadAt(b.Victim.Sheet))
	b.Sayf("%s faces %d damage.", &b.Victim, damage)
	return harm.Impact{Damage: damage}
}

func (s *System) twist(ask chance.Asker, b *harm.Blow, damage int) int {
	me := &b.Attacker
	for me.Sheet.Fighter && me.Has(HitDice) {
		ask.Merge(chance.Point{twisting, damage, me.Get(HitDice)})
		wants, peeks := s.wantsToTwist(b, damage)
		if !yes(ask, chance.Choice{Label: "Twist the blade?", Owner: me.ID, Options: stopOrTwist, Peeks: peeks}, wants) {
			break
		}
		extra := s.spend(ask, "twist", me)
		damage += extra
		b.Sayf("%s twists the blade for %d more: %d damage.", me, extra, damage)
	}
	return damage
}

// Resist lets the victim spend one Hit Die to soak.
func (s *System) Resist(ask chance.Asker, b *harm.Blow, impact harm.Impact) (harm.Impact, bool) {
	victim := &b.Victim
	if impact.Damage == 0 || !canSoak(b) {
		return impact, false
	}
	ask.Merge(chance.Point{soaking, impact.Damage, b.Attacker.Get(HitDice), victim.Get(HitDice)})
	if !yes(ask, chance.Choice{Label: "Spend a Hit Die to soak?", Owner: victim.ID, Options: takeOrSoak}, s.wantsToSoak(b, impact.Damage)) {
		return impact, false
	}
	soaked := s.spend(ask, "soak", victim)
	impact.Damage = max(0, impact.Damage-soaked)
	b.Varyf(soaks, victim, soaked, impact.Damage)
	return impact, true
}

func canSoak(b *harm.Blow) bool {
	return !b.Unawares && b.Victim.Condition == harm.Standing && b.Victim.Has(HitDice)
}

// yes asks a choice whose options are a no and a yes.
func yes(ask chance.Asker, choice chance.Choice, habit bool) bool {
	if habit {
		choice.Default = 1
	}
	return ask.Choose(choice) == 1
}

func (s *System) spend(ask chance.Asker, label string, who *harm.Fighter) int {
	who.Add(HitDice, -1)
	return ask.Roll(chance.Roll{Label: label, Owner: who.ID, Dice: dice.Of(1, s.hitDie(who.Sheet))})
}

// Land turns the damage that got through into Wounds.
func (s *System) Land(_ chance.Asker, b *harm.Blow, impact harm.Impact) {
	victim, damage := &b.Victim, impact.Damage
	if damage == 0 {
		b.Verdict = harm.Unhurt
		b.Varyf(unhurt, victim)
		return
	}
	victim.Add(Wounds, damage)
	name, severity := s.grade(victim.Sheet, victim.Get(Wounds))
	b.Verdict = name
	if severity == sheet.Incurable {
		b.Fell(harm.Dead)
		return
	}
	if b.Story != nil || b.KeepWounds {
		b.Sayf("%s takes a %s Wound.", victim, name)
		b.Wound(harm.Wound{Name: name + " Wound", Severity: severity, Points: damage})
	}
	if severity == sheet.Lethal {
		b.Fell(harm.Dying)
	}
}
