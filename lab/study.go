package lab

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
)

// MaxCases is the most different fights that a study can have.
const MaxCases = 1200

var errTooManyCases = input.Errorf("that is more than %d different fights; try fewer values, or fewer harm systems", MaxCases)

// Study is the odds of some variants of a fight, at each value of a sweep.
type Study struct {
	Vary     string   `json:"vary,omitempty"`   // what was swept
	Values   []string `json:"values,omitempty"` // of the sweep
	Variants []string `json:"variants"`
	// Results go value by value, and variant by variant within each. An interrupted study lacks some.
	Results     []Point `json:"results"`
	Interrupted bool    `json:"interrupted,omitempty"`
}

// Point is the odds of one variant at one value.
type Point struct {
	Variant string `json:"variant"`
	Value   string `json:"value,omitempty"`
	*odds.Result
}

// Compare returns the odds of each variant, at each value of the sweep unless that is the zero Sweep.
// The fights share the workers and the seed, so each result is the one that [Odds] gives for that fight alone.
//
// If ctx ends it returns what is done so far, along with the error.
func Compare(ctx context.Context, variants []Variant, sweep Sweep, options Options) (*Study, error) {
	study := &Study{Vary: sweep.Knob.Name, Values: sweep.Values}
	for _, v := range variants {
		study.Variants = append(study.Variants, v.Name)
	}
	if len(variants)*len(sweep.Values) > MaxCases {
		return nil, errTooManyCases
	}
	var points []Point
	var fights []*fight.Fight
	for _, value := range study.rows() {
		for _, v := range variants {
			e, err := v.Encounter, error(nil)
			if study.Vary != "" {
				e, err = e.Turn(sweep.Knob, value)
			}
			if err != nil {
				return nil, err
			}
			points, fights = append(points, Point{Variant: v.Name, Value: value}), append(fights, e.Fight())
		}
	}
	err := options.run(ctx, fights, points)
	if study.Interrupted = stopped(err); err != nil && !study.Interrupted {
		return nil, err
	}
	for _, point := range points {
		if point.Result != nil {
			study.Results = append(study.Results, point)
		}
	}
	if len(study.Results) == 0 {
		return nil, cmp.Or(err, input.Errorf("there is nothing to compare"))
	}
	return study, err
}

// rows returns the values, or one blank if nothing was swept.
func (s *Study) rows() []string {
	if s.Vary == "" {
		return []string{""}
	}
	return s.Values
}

// At returns the odds of a variant at a value, or nil if an interrupted study lacks them.
func (s *Study) At(value, variant string) *odds.Result {
	for _, point := range s.Results {
		if point.Value == value && point.Variant == variant {
			return point.Result
		}
	}
	return nil
}

// run fills in each point's result. A fight to a core wastes least, since cores then build no tables twice.
func (o Options) run(ctx context.Context, fights []*fight.Fight, points []Point) error {
	if o.Workers < 0 || o.Workers > odds.MaxWorkers {
		return input.Errorf("the number of workers must be from 1 to %d", odds.MaxWorkers)
	}
	method, err := input.OneOf("method", string(cmp.Or(o.Method, odds.Auto)), odds.Methods)
	if o.Method = method; err != nil {
		return err
	}
	workers := cmp.Or(o.Workers, runtime.GOMAXPROCS(0))
	atOnce := max(1, min(workers, len(fights)))
	if o.Method == odds.Exact {
		atOnce = min(atOnce, 2) // each may take half a gigabyte
	}
	meter := &meter{show: o.Progress, each: o.fights(), done: make([]int64, len(fights))}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(atOnce)
	for i, f := range fights {
		group.Go(func() (err error) {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			own := o
			own.Workers, own.Progress = (workers+atOnce-1)/atOnce, func(done, _ int64) { meter.set(i, done) }
			if points[i].Result, err = Odds(ctx, f, own); err != nil {
				return fmt.Errorf("%s: %w", points[i].name(), err)
			}
			meter.set(i, meter.each)
			return nil
		})
	}
	return group.Wait()
}

func (p Point) name() string {
	if p.Value == "" {
		return p.Variant
	}
	return p.Variant + " at " + p.Value
}

// meter adds up the progress of many fights.
type meter struct {
	show func(done, all int64)
	each int64

	mu    sync.Mutex
	done  []int64
	total int64
}

func (m *meter) set(i int, done int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.total += done - m.done[i]
	if m.done[i] = done; m.show != nil {
		m.show(m.total, m.each*int64(len(m.done)))
	}
}
