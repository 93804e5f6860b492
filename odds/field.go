package odds

import (
	"cmp"
	"context"

	"github.com/scarbook/scarbook/harm"
)

// field is one worker's simulation: [laneCount] fights in step with one another. Each attack of a go is made in all
// of them by tight loops, in which the processor has no branch to guess and no blow waits for the one before.
// A lane whose fight has ended takes a new one when the next round begins.
type field struct {
	*model
	tables
	budget int // bytes for the tables
	ranks  [2]*rank
	flees  fleeChance
	random random
	count  *counts
	ruled  harm.Blow // in hand, where there are no tables

	fighting lanes
	round    int64
	born     [laneCount]int64 // the round before each fight's first; it goes back when a fight leaps ahead
	looked   [laneCount]int64 // the round in which each was last looked at for a stall

	scratch laneList
	chances [2][]float64 // scratch too
}

func newField(m *model, floors floors, workers int) *field {
	f := &field{budget: m.budget(workers), ranks: [2]*rank{{}, {}}}
	f.floors = floors
	f.reset(m)
	f.deploy(m)
	return f
}

// deploy sets the field up for a fight. It keeps its tables, so the fight must have the same kinds as the last.
func (f *field) deploy(m *model) {
	f.model, f.flees = m, fleeChance{}
	f.forgetLookups()
	for s := range f.ranks {
		f.ranks[s].enlist(m, s, f.flees)
		f.ranks[s].numberStarts(f.states)
	}
}

// play plays so many fights, and finishes every one that it begins.
func (f *field) play(ctx context.Context, seed random, fights int) (*counts, error) {
	f.random, f.count, f.round, f.fighting, f.looked = seed, newCounts(f.model), 0, lanes{}, [laneCount]int64{}
	for _, r := range f.ranks {
		clear(r.fates[:fateAt(len(r.members), 0)])
	}
	for f.count.fights < int64(fights) || f.fighting != (lanes{}) {
		f.begin(fights - int(f.count.fights))
		f.round++
		f.playRound()
		if f.round%stallRounds == 0 {
			f.hurry()
		}
		if err := cmp.Or(f.err, ctx.Err()); err != nil {
			return nil, err
		}
	}
	for s, r := range f.ranks {
		for i := range r.members {
			copy(f.count.fates[s][i][:], r.fates[fateAt(i, 0):])
		}
	}
	return f.count, nil
}

// begin starts up to so many fights in the empty lanes, and plays their free go.
func (f *field) begin(most int) {
	fresh := allLanes
	fresh.exclude(&f.fighting)
	list := fresh.list(&f.scratch)
	for _, lane := range list[min(most, len(list)):] {
		fresh.remove(lane)
	}
	if list = list[:min(most, len(list))]; len(list) == 0 {
		return
	}
	var fell uint8
	if f.sides[0].toll == someoneDying {
		fell = 1 << outID(&harm.State{Condition: harm.Dying})
	}
	for _, lane := range list {
		f.born[lane], f.ranks[0].fell[lane] = f.round, fell
	}
	for _, r := range f.ranks {
		r.muster(f, list, &fresh)
	}
	f.fighting.include(&fresh)
	f.count.fights += int64(len(list))
	if s, free := f.fight.FreeGo(); free {
		f.playGo(s, 0, &fresh, true)
	}
}

// playRound has the first side go in some lanes, the second in all, and the first in the rest.
func (f *field) playRound() {
	early, late := allLanes, allLanes
	f.random.thin(&late, f.ranks[0].leads)
	early.exclude(&late)
	f.playGo(0, 0, &early, false)
	f.playGo(1, 0, &allLanes, false)
	f.playGo(0, 0, &late, false)
}

// forget empties the tables if they have outgrown their budget, and numbers the states in the lanes anew.
func (f *field) forget() {
	if f.err != nil || f.bytes() < f.budget && len(f.list) < stateMask*3/4 {
		return
	}
	old := f.list
	f.reset(f.states.model)
	for _, r := range f.ranks {
		for at, id := range r.states[:len(r.members)*laneCount] {
			r.states[at] = f.id(old[id])
		}
		r.numberStarts(f.states)
	}
	f.budget = max(f.budget, 2*f.bytes())
}
