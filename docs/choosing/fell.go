package main

import (
	"math"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// toFell is what it takes, on average, to put a victim out of a fight. Both are infinite if nothing will.
type toFell struct{ attacks, hits float64 }

// fell works it out exactly, for a victim who does not strike back. It tries every way that the system's own blow can go.
func fell(system, attacker, victim string) (mean toFell) {
	f := between(system, attacker, victim).Fight()
	t := target{system: f.System, known: map[harm.State]toFell{}}
	t.blow.Attacker.Sheet, t.blow.Victim.Sheet = f.Sides[0].Members[0].Sheet, f.Sides[1].Members[0].Sheet
	t.blow.Weapon = &t.blow.Attacker.Sheet.Routine()[0]
	t.blow.Attacker.State = f.System.Muster(chance.Seeded(0), &t.blow.Attacker)
	for _, start := range chance.Odds(func(ask chance.Asker) harm.State { return f.System.Muster(ask, &t.blow.Victim) }) {
		mean.add(start.P, t.from(start.Result))
	}
	return mean
}

func (t *toFell) add(weight float64, more toFell) {
	t.attacks, t.hits = t.attacks+weight*more.attacks, t.hits+weight*more.hits
}

type target struct {
	system harm.System
	blow   harm.Blow
	known  map[harm.State]toFell
}

func (t *target) from(state harm.State) toFell {
	if known, ok := t.known[state]; ok || state.Condition != harm.Standing {
		return known
	}
	type ending struct {
		state harm.State
		hit   bool
	}
	sum, moves := toFell{attacks: 1}, 0.0
	for _, end := range chance.Odds(func(ask chance.Asker) ending {
		blow := t.blow
		blow.Victim.State = state
		harm.Strike(ask, t.system, &blow)
		return ending{blow.Victim.State, blow.Verdict != harm.Miss}
	}) {
		if end.Result.hit {
			sum.hits += end.P
		}
		if end.Result.state != state {
			moves += end.P
			sum.add(end.P, t.from(end.Result.state))
		}
	}
	t.known[state] = toFell{math.Inf(1), math.Inf(1)}
	if moves > 0 {
		t.known[state] = toFell{sum.attacks / moves, sum.hits / moves}
	}
	return t.known[state]
}
