package odds

import (
	"context"
	"math/big"
)

// field is one worker's simulation: [laneCount] fights in step with one another. Each attack of a go is made in all
// of them by one tight loop, in which the processor has no branch to guess and no blow waits for the one before.
// A lane whose fight has ended takes a new one when the next round begins.
type field struct {
	*model
	tables
	budget int // bytes for the tables
	ranks  [2]rank
	flees  fleeChance
	random random
	count  *counts

	fighting lanes
	won      [2]lanes // since the last count
	toll     [someoneDead + 1]lanes
	round    int
	born     [laneCount]int     // the round before each fight's first
	leapt    [laneCount]float64 // quiet rounds that each fight has skipped
	long     lanes              // those that have skipped any

	scarsSeen int  // how many states have been looked at for scars
	anyScars  bool // on someone standing

	scratch laneList
	events  [laneCount]event
}

// memoryBudget is what all the workers' tables may take together.
const memoryBudget = 96 << 20

func newField(m *model, floors floors, workers int) *field {
	f := &field{model: m, flees: fleeChance{}, budget: max(memoryBudget/workers, 8<<20)}
	f.floors = floors
	f.reset(m)
	for s := range f.ranks {
		f.ranks[s] = newRank(m, s, f.flees)
		f.ranks[s].numberStarts(f.states)
	}
	return f
}

// play plays so many fights, and finishes every one that it begins.
func (f *field) play(ctx context.Context, seed random, fights int) (*counts, error) {
	const stallCheck = 16 // rounds
	f.random, f.count, f.round, f.fighting = seed, newCounts(f.model), 0, lanes{}
	for f.count.fights < int64(fights) || !f.fighting.isEmpty() {
		f.begin(fights - int(f.count.fights))
		f.round++
		f.playRound(f.fighting)
		f.countEnded()
		if f.round%stallCheck == 0 {
			f.hurry(stallCheck)
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		if f.err != nil {
			return nil, f.err
		}
	}
	return f.count, nil
}

// begin starts up to so many fights in the empty lanes, and plays their free go.
func (f *field) begin(most int) {
	fresh := (&lanes{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}).less(&f.fighting)
	list := fresh.list(&f.scratch)
	for _, lane := range list[min(most, len(list)):] {
		fresh.remove(lane)
	}
	list = list[:min(most, len(list))]
	for _, lane := range list {
		f.born[lane] = f.round
	}
	for s := range f.ranks {
		f.ranks[s].muster(f, list, &fresh)
	}
	for toll := range f.toll {
		f.toll[toll] = f.toll[toll].less(&fresh)
	}
	f.fighting = f.fighting.or(&fresh)
	f.count.fights += int64(len(list))
	if s, free := f.fight.FreeGo(); free {
		f.playGo(s, 0, &fresh, true)
		f.countEnded()
	}
}

// playRound has the first side go in some lanes, the second in all, and the first in the rest.
func (f *field) playRound(in lanes) {
	var early lanes
	for w := range early {
		early[w] = in[w] & f.random.coins(f.ranks[0].leads)
	}
	late := in.less(&early)
	f.playGo(0, 0, &early, false)
	f.playGo(1, 0, &in, false)
	f.playGo(0, 0, &late, false)
}

// countEnded counts the fights that have been won since it last looked.
func (f *field) countEnded() {
	ended := f.won[0].or(&f.won[1])
	leftToDie := f.toll[someoneDying].and(&f.won[1])
	f.toll[someoneDead] = f.toll[someoneDead].or(&leftToDie)
	for s := range f.won {
		f.count.wins[s] += int64(f.won[s].count())
		f.won[s] = lanes{}
	}
	for _, lane := range ended.list(&f.scratch) {
		if rounds := f.round - f.born[lane]; rounds <= maxListedRounds && !f.long.has(lane) {
			f.count.lengths[rounds]++
		} else {
			f.countLong(float64(rounds) + f.leapt[lane])
		}
	}
	f.countFates(&ended)
}

func (f *field) countLong(rounds float64) {
	if rounds <= maxListedRounds {
		f.count.lengths[int(rounds)]++
		return
	}
	whole, _ := big.NewFloat(rounds).Int(nil)
	f.count.longRounds.Add(&f.count.longRounds, whole)
}

// countFates counts what can only be known once a fight is over.
func (f *field) countFates(over *lanes) {
	deaths := over.and(&f.toll[someoneDead])
	f.count.deaths += int64(deaths.count())
	if leapers := over.and(&f.long); !leapers.isEmpty() {
		for lane := range leapers.all() {
			f.leapt[lane] = 0
		}
		f.long = f.long.less(over)
	}
	for ; f.scarsSeen < len(f.states.list); f.scarsSeen++ {
		f.anyScars = f.anyScars || !stateID(f.scarsSeen).isOut() && f.scarred(stateID(f.scarsSeen))
	}
	if !f.anyScars {
		return
	}
	for lane := range over.all() {
		for s := range f.ranks {
			for i := range f.ranks[s].states {
				if id := f.ranks[s].states[i][lane]; !id.isOut() && f.scarred(id) {
					f.count.fates[s][i][0]++
				}
			}
		}
	}
}

// forget empties the tables if they have outgrown their budget, and numbers the states in the lanes anew.
func (f *field) forget() {
	if f.err != nil || f.bytes() < f.budget && len(f.states.list) < stateMask*3/4 {
		return
	}
	old := f.states.list
	f.reset(f.model)
	for s := range f.ranks {
		for i := range f.ranks[s].states {
			for lane, id := range f.ranks[s].states[i] {
				f.ranks[s].states[i][lane] = f.id(old[id])
			}
		}
		f.ranks[s].numberStarts(f.states)
	}
	f.scarsSeen, f.budget = 0, max(f.budget, 2*f.bytes())
}
