package expedition

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// DefaultRuns gives a margin of at most one point in a hundred.
const DefaultRuns = 10_000

// Options say how to play an expedition. The zero Options are the defaults.
type Options struct {
	Runs    int64
	Seed    uint64 // the same seed gives the same result, whatever the number of workers
	Workers int    // default: one for each core
	// Progress, if set, is called now and then, by one goroutine at a time.
	Progress func(done, all int64)
}

// Play plays the expedition many times. If ctx ends first, it returns that error with the result of
// the playings so far, if there are any.
func (e *Expedition) Play(ctx context.Context, options Options) (*Result, error) {
	options.Runs = cmp.Or(options.Runs, DefaultRuns)
	if options.Runs < 1 || options.Runs > MaxRuns {
		return nil, input.Errorf("an expedition is played from 1 to %d times", MaxRuns)
	}
	workers := runtime.GOMAXPROCS(0)
	if options.Workers > 0 {
		workers = min(workers, options.Workers)
	}
	outings := make([]*outing, workers)
	for i := range outings {
		var err error
		if outings[i], err = e.newOuting(); err != nil {
			return nil, err
		}
	}
	q := &queue{Options: options}
	var working sync.WaitGroup
	for _, o := range outings {
		working.Go(func() { q.work(ctx, o) })
	}
	working.Wait()
	for _, o := range outings[1:] {
		outings[0].tally.add(o.tally)
	}
	switch {
	case q.err != nil:
		return nil, q.err
	case q.taken == 0:
		return nil, ctx.Err()
	case q.taken < options.Runs:
		return outings[0].result(options.Seed), ctx.Err()
	}
	return outings[0].result(options.Seed), nil
}

// PlayUnder plays the expedition under each of some harm systems, with the same seed.
// If ctx ends first, it returns that error with the results so far.
func (e *Expedition) PlayUnder(ctx context.Context, systems []string, options Options) (results Results, err error) {
	each := make([]*Expedition, len(systems))
	for i, system := range systems {
		if each[i], err = e.Under(system); err != nil {
			return nil, err
		}
	}
	report := options.Progress
	for i, under := range each {
		if report != nil {
			options.Progress = func(done, all int64) { report(int64(i)*all+done, int64(len(each))*all) }
		}
		result, err := under.Play(ctx, options)
		if result != nil {
			results = append(results, result)
		}
		if err != nil {
			return results, err
		}
	}
	return results, nil
}

// queue hands out the playings in order. Each has dice of its own, and each that is begun is finished.
type queue struct {
	Options
	sync.Mutex
	taken  int64
	err    error
	failed int64 // the first playing to fail, so that the error does not depend on the workers either
}

func (q *queue) work(ctx context.Context, o *outing) {
	for ctx.Err() == nil {
		run, more := q.next()
		if !more {
			return
		}
		if err := o.play(dice.NewRand(rand.NewPCG(q.Seed, uint64(run)).Uint64())); err != nil {
			q.fail(run, err)
		}
	}
}

func (q *queue) next() (run int64, more bool) {
	q.Lock()
	defer q.Unlock()
	if q.taken == q.Runs || q.err != nil {
		return 0, false
	}
	if q.Progress != nil {
		q.Progress(q.taken, q.Runs)
	}
	q.taken++
	return q.taken, true
}

func (q *queue) fail(run int64, err error) {
	q.Lock()
	defer q.Unlock()
	if q.err == nil || run < q.failed {
		q.err, q.failed = err, run
	}
}

func (e *Expedition) newOuting() (*outing, error) {
	table, err := e.party.Rehearse(e.Rules)
	if err != nil {
		return nil, err
	}
	o := &outing{
		Expedition: e, table: table, took: make([]clock.Duration, len(table.Cast)),
		fight: fight.Fight{System: e.Rules.System, Settings: e.Rules.Fight},
	}
	for i, actor := range table.Cast {
		if !actor.Animal {
			own := *actor.Sheet
			own.Tactics = sheet.Tactics{}
			maps.Copy(own.Tactics, e.habits)
			maps.Copy(own.Tactics, actor.Sheet.Tactics)
			o.people = append(o.people, person{Member: fight.Member{Name: actor.Name, Sheet: &own}, actor: i})
		}
	}
	o.tally = &tally{people: make([]personTally, len(o.people)), legs: make([]legTally, len(e.legs)+1), healing: map[int]int64{}}
	return o, nil
}
