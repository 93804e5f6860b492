package called

import (
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/harm"
)

const aimTactic = "aim"

// habitualAim returns the place that the attacker's tactics name, if the victim has it, or else the deadliest:
// the likeliest to leave the victim not standing, then the likeliest to hamper it, then the first.
func (s *System) habitualAim(b *harm.Blow, places []string) int {
	if named := slices.Index(places, b.Attacker.Tactic(aimTactic)); named >= 0 {
		return named
	}
	best, bestOut, bestHamper := 0, -1, -1
	for i, place := range places {
		if out, hamper := s.threat(b, s.Shot(b.Victim.Sheet, place)); out > bestOut || out == bestOut && hamper > bestHamper {
			best, bestOut, bestHamper = i, out, hamper
		}
	}
	return best
}

// threat counts the ways that a shot takes the victim out, and that it newly hampers. Whole numbers keep ties exact.
func (s *System) threat(b *harm.Blow, shot Shot) (out, hamper int) {
	const d6 = 6
	var atLeast [critical + 2]int
	scale := s.scale(b, shot)
	for face := 1; face <= 20; face++ {
		atLeast[scale.Read(face)]++
	}
	for r := critical; r > miss; r-- {
		atLeast[r] += atLeast[r+1]
		ways := atLeast[r] - atLeast[r+1]
		if rollsTwice(b) {
			ways *= atLeast[r] + atLeast[r+1]
		}
		downs := d6
		switch effect := shot.effect(r); {
		case effect == Scratch || effect == Wound || effect == "":
			continue
		case s.isTottering(&b.Victim):
		case effect == Hamper:
			downs = 0
		case effect == DownOrHamper:
			downs = s.DownOn
		}
		out, hamper = out+ways*downs, hamper+ways*(d6-downs)
	}
	return out, hamper
}

// WhyHarmless names the limit that the attacker's rolls must stay under.
func (s *System) WhyHarmless(attacker, _ *harm.Fighter) string {
	return fmt.Sprintf("no roll of %d or less does more than flesh wounds where it aims", s.AttackStat+attacker.Sheet.Attack)
}
