package ip

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

var (
	lucky = chance.Wordings{
		"%s takes %d damage, and luck pays for it.", "%s takes %d damage without a mark to show.", "A near thing: %s takes %d damage.",
	}
	bodily = chance.Wordings{"%s takes %d damage, and it reaches the body.", "%s takes %d damage, and this is real blood."}
)

// Swing rolls to hit with the attacker's penalty dice, and then damage.
func (s *System) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	extra := penaltyDice(&b.Attacker.State) + b.ExtraDice(false)
	if s.AttackRoll == TN && s.hitsUnderTN(ask, b, extra) || s.AttackRoll == D20 && s.Hits(ask, b, s.AC(b.Victim.Sheet), extra) {
		return s.Damage(ask, b), true
	}
	return harm.Impact{}, false
}

// Suffer rolls a hazard's damage, which comes off hit points first like any other.
func (*System) Suffer(ask chance.Asker, b *harm.Blow, h harm.Hazard) harm.Impact {
	return harm.Impact{Damage: h.Points(ask, b.Victim.Get(HP)+b.Victim.Get(IP))}
}

// Land takes damage off hit points, and what is left of it off Injury Points.
func (s *System) Land(ask chance.Asker, b *harm.Blow, impact harm.Impact) {
	victim, damage := &b.Victim, impact.Damage
	spill := max(0, damage-victim.Get(HP))
	victim.Add(HP, spill-damage)
	if spill == 0 {
		b.Verdict = "HP lost"
		b.Varyf(lucky, victim, damage)
		b.Tallyf(victim, "%s has %d HP left.", victim, victim.Get(HP))
		return
	}
	b.Verdict = "IP lost"
	b.Varyf(bodily, victim, damage)
	before := victim.Get(Lost)
	spill = min(spill, victim.Get(IP))
	victim.Add(IP, -spill)
	victim.Add(Lost, spill)
	if !victim.Has(IP) {
		b.Fell(harm.Dead)
		return
	}
	b.Tallyf(victim, "%s loses %d IP, and has %d left.", victim, spill, victim.Get(IP))
	s.injure(ask, b, before)
}

// injure gives an injury for each multiple of the threshold that the IP lost has passed.
func (s *System) injure(ask chance.Asker, b *harm.Blow, lostBefore int) {
	victim, threshold := &b.Victim, s.Build(b.Victim.Sheet).Threshold
	injuries, points := victim.Get(Lost)/threshold-lostBefore/threshold, threshold
	if s.Injuries == OnePerBlow && injuries > 1 {
		injuries, points = 1, injuries*threshold
	}
	for i := range injuries {
		if i > 1 {
			ask.Merge(chance.Point{i, victim.Get(Lost), victim.Get(Shocked)})
		}
		b.Verdict = "injured"
		victim.Add(PenaltyDice, 1)
		b.Sayf("%s is injured, and takes a penalty die.", victim)
		b.Wound(harm.Wound{Name: "injury", Severity: sheet.Serious, Points: points, Describe: true})
		// Shocks do not add up, so a victim already in shock has nothing to save against.
		if !victim.Has(Shocked) && !s.Saves(ask, victim, harm.Check{Label: "save against shock", Bonus: victim.Sheet.SaveBonus()}, 0) {
			victim.Set(Shocked, s.ShockGoes)
			b.Sayf("%s goes into shock.", victim)
		}
	}
	if injuries > 0 && victim.Has(Shocked) {
		b.Verdict = "injured, in shock"
	}
}
