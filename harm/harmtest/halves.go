package harmtest

import (
	"cmp"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// swung is how the attacker's half of a blow ends.
type swung struct {
	attacker, victim harm.State
	impact           harm.Impact
	lands            bool
}

func (t *trial) swing(ask chance.Asker, blow harm.Blow) swung {
	impact, lands := t.system.Swing(ask, &blow)
	return swung{blow.Attacker.State, blow.Victim.State, impact, lands}
}

// onlyTracksDiffer reports whether a change has left a fighter's condition and scars alone.
func onlyTracksDiffer(before, after harm.State) bool {
	return after.Condition == before.Condition && after.Scarred == before.Scarred
}

func keepsToItsHalf(t *trial) (err error) {
	for range 20 {
		blow, ask := t.blow, t.whim()
		impact, lands := t.system.Swing(ask, &blow)
		err = cmp.Or(err,
			expect(onlyTracksDiffer(t.blow.Attacker.State, blow.Attacker.State), "a swing makes the attacker %+v", blow.Attacker.State),
			expect(blow.Victim.State == t.blow.Victim.State, "a swing makes the victim %+v", blow.Victim.State))
		if !lands {
			continue
		}
		attacker := blow.Attacker.State
		for resisted := true; resisted; {
			impact, resisted = t.system.Resist(ask, &blow, impact)
		}
		err = cmp.Or(err, expect(onlyTracksDiffer(t.blow.Victim.State, blow.Victim.State), "resisting makes the victim %+v", blow.Victim.State))
		t.system.Land(ask, &blow, impact)
		err = cmp.Or(err, expect(blow.Attacker.State == attacker, "the victim's half makes the attacker %+v", blow.Attacker.State))
	}
	return err
}

// thrown swings for the real attacker, and leaves the rest of the blow with none.
type thrown struct {
	harm.System
	attacker *harm.State // once it has swung
}

func (s thrown) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	impact, lands := s.System.Swing(ask, b)
	*s.attacker = b.Attacker.State
	*b = harm.Blow{Victim: b.Victim, Unawares: b.Unawares, Verdict: b.Verdict}
	return impact, lands
}

// landsAlike follows every way to its end, since Merge cannot tell apart attackers that it does not see.
func landsAlike(t *trial) error {
	return sameOdds(
		func(ask chance.Asker) outcome { return t.strike(ask, t.blow) },
		func(ask chance.Asker) outcome {
			blow, system := t.blow, thrown{t.system, new(harm.State)}
			harm.Strike(unmerged{ask}, system, &blow)
			return outcome{*system.attacker, blow.Victim.State, blow.Verdict}
		},
	)
}

func sizesUpHonestly(t *trial) error {
	if t.system.SizesUp(t.blow.Attacker.Sheet) {
		return nil
	}
	atFresh := t.blow
	atFresh.Victim.State = t.fresh[1]
	return sameOdds(
		func(ask chance.Asker) swung { return t.swing(ask, t.blow) },
		func(ask chance.Asker) swung {
			result := t.swing(ask, atFresh)
			result.victim = t.blow.Victim.State
			return result
		},
	)
}
