package odds

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
)

// blockSize is how many fights share one seed. Workers take whole blocks, so their number never changes a result.
const blockSize = 1 << 14

// simulation is the work that its workers share.
type simulation struct {
	*model
	Options
	floors floors
	next   atomic.Int64 // block

	mu    sync.Mutex
	count *counts
}

func simulate(ctx context.Context, m *model, options Options) (*Result, error) {
	if t, over := m.walkover(); over {
		return t.result(m, Exact), nil
	}
	options.Fights = cmp.Or(options.Fights, DefaultFights)
	options.Workers = int(min(int64(cmp.Or(options.Workers, runtime.GOMAXPROCS(0))), int64(m.mostWorkers()), (options.Fights-1)/blockSize+1))
	sim := &simulation{model: m, Options: options, floors: findFloors(m)}
	err := sim.run(ctx)
	if errors.Is(err, errBelowFloor) {
		sim = &simulation{model: m, Options: options}
		err = sim.run(ctx)
	}
	if sim.count.fights == 0 || err != nil && ctx.Err() == nil {
		return nil, err
	}
	return sim.result(), err
}

func (sim *simulation) run(ctx context.Context) error {
	sim.count = newCounts(sim.model)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var workers sync.WaitGroup
	for range sim.Workers {
		workers.Go(func() {
			if err := sim.work(ctx); err != nil {
				stop(err)
			}
		})
	}
	workers.Wait()
	if sim.count.fights == sim.Fights {
		return nil
	}
	return context.Cause(ctx)
}

func (sim *simulation) work(ctx context.Context) error {
	field := newField(sim.model, sim.floors, sim.Workers)
	for {
		block := sim.next.Add(1) - 1
		fights := min(blockSize, sim.Fights-block*blockSize)
		if fights <= 0 {
			return nil
		}
		// A block that is cut short is dropped whole, or short fights would be over-counted.
		count, err := field.play(ctx, newRandom(sim.Seed, uint64(block)), int(fights))
		if err != nil {
			return err
		}
		sim.mu.Lock()
		if sim.count.add(count); sim.Progress != nil {
			sim.Progress(sim.count.fights, sim.Fights)
		}
		sim.mu.Unlock()
	}
}

func (sim *simulation) result() *Result {
	result := sim.count.tally(sim.model).result(sim.model, Simulate)
	result.Fights, result.Seed, result.Interrupted = sim.count.fights, new(sim.Seed), sim.count.fights < sim.Fights
	result.Margin = new(max(Margin(result.Sides[0].Win, result.Fights), Margin(result.Sides[1].Win, result.Fights)))
	return result
}

// Margin returns the 95% margin of a chance measured over so many fights. It is half of Wilson's interval,
// which unlike the usual formula does not claim certainty when something never happened.
func Margin(p float64, fights int64) float64 {
	const z = 1.96
	n := float64(fights)
	return tidy(z / (1 + z*z/n) * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)))
}
