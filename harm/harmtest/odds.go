package harmtest

import (
	"cmp"
	"math"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

const tolerance = 1e-9

func anyChoice(chance.Choice) bool { return true }

// tree explores a blow with every choice open.
func (t *trial) tree(blow harm.Blow) chance.Tree[outcome] {
	return new(chance.Explorer[outcome]).Tree(func(ask chance.Asker) outcome { return t.strike(ask, blow) }, anyChoice)
}

func sumsToOne(t *trial) (err error) {
	total := 0.0
	for _, ending := range t.tree(t.blow).Endings {
		total += ending.P
		err = cmp.Or(err, expect(ending.P >= 0 && ending.Result.verdict != "", "a blow ends as %+v", ending))
	}
	return cmp.Or(err, expect(math.Abs(total-1) < tolerance, "they sum to %v", total))
}

func beginsQuietly(t *trial) (err error) {
	for _, ending := range t.tree(t.blow).Endings {
		next, attacks := t.system.BeginGo(ending.Result.victim)
		err = cmp.Or(err, expect(!attacks || next == ending.Result.victim, "%+v becomes %+v", ending.Result.victim, next))
	}
	return err
}

// neverReturns searches all that striking, being struck and beginning a go can make of one fighter.
// A fight's state is its fighters', so it cannot come back either.
func neverReturns(t *trial) error {
	const mostStates = 40
	finished := map[harm.State]bool{} // false while on the path
	var visit func(harm.State) error
	visit = func(state harm.State) error {
		if done, seen := finished[state]; seen || len(finished) == mostStates || state.Condition != harm.Standing {
			return expect(done || !seen, "%+v comes back", state)
		}
		finished[state] = false
		for _, next := range t.successors(state) {
			if next == state {
				continue
			}
			if err := visit(next); err != nil {
				return err
			}
		}
		finished[state] = true
		return nil
	}
	return visit(t.fresh[1])
}

func (t *trial) successors(state harm.State) []harm.State {
	foe, me := t.blow.Attacker, t.blow.Victim
	me.State = state
	next, _ := t.system.BeginGo(state)
	states := []harm.State{next}
	for _, ending := range t.tree(t.blowBetween(foe, me)).Endings {
		states = append(states, ending.Result.victim)
	}
	for _, ending := range t.tree(t.blowBetween(me, foe)).Endings {
		states = append(states, ending.Result.attacker)
	}
	return states
}

// contrary takes the option after the one that the tactics would.
type contrary struct{ chance.Asker }

func (contrary) Choose(c chance.Choice) int { return (c.Default + 1) % len(c.Options) }

// bringsEnough tries a fighter who follows its tactics, and a free one who does not.
func bringsEnough(t *trial) (err error) {
	for _, free := range []bool{false, true} {
		whole := t.blow
		whole.Attacker.Free = free
		play := func(ask chance.Asker, blow harm.Blow) outcome {
			if free {
				ask = contrary{ask}
			}
			return t.strike(ask, blow)
		}
		brought := whole
		brought.Attacker.State = t.system.Brings(&whole.Attacker, whole.Weapon)
		err = cmp.Or(err, sameOdds(
			func(ask chance.Asker) outcome { return play(ask, whole) },
			func(ask chance.Asker) outcome {
				result := play(ask, brought)
				result.attacker = whole.Attacker.Changed(brought.Attacker.State, result.attacker)
				return result
			},
		))
	}
	return err
}

// unmerged follows every way through a rule to its end.
type unmerged struct{ chance.Asker }

func (unmerged) Merge(chance.Point) {}

func mergesSoundly(t *trial) error {
	return cmp.Or(sameOdds(
		func(ask chance.Asker) outcome { return t.strike(unmerged{ask}, t.blow) },
		func(ask chance.Asker) outcome { return t.strike(ask, t.blow) },
	), sameOdds(
		func(ask chance.Asker) outcome { return t.strike(contrary{unmerged{ask}}, t.blow) },
		func(ask chance.Asker) outcome { return t.strike(contrary{ask}, t.blow) },
	))
}

func sameOdds[R comparable](want, got func(chance.Asker) R) (err error) {
	gap := map[R]float64{}
	for _, ending := range chance.Odds(want) {
		gap[ending.Result] += ending.P
	}
	for _, ending := range chance.Odds(got) {
		gap[ending.Result] -= ending.P
	}
	for result, p := range gap {
		err = cmp.Or(err, expect(math.Abs(p) < tolerance, "the odds of %+v are out by %v", result, p))
	}
	return err
}
