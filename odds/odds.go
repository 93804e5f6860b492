// Package odds says how a fight ends: exactly where it is small enough, and by simulation where it is not.
//
// It knows no rule. It runs the harm system's own code with every possible answer to learn what a blow can do,
// and both engines walk the tables that this gives.
package odds

import (
	"context"
	"errors"
	"fmt"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
)

// Method is a way to get the odds.
type Method string

// The methods.
const (
	Auto     Method = "auto" // exact if that is quick, and otherwise simulated
	Exact    Method = "exact"
	Simulate Method = "simulate"
)

// Methods lists the methods.
var Methods = []Method{Auto, Exact, Simulate}

// Limits on a simulation.
const (
	DefaultFights = 250_000 // enough for a margin of 0.2 points on any chance
	MaxFights     = 100_000_000_000
	MaxWorkers    = 256
)

// Options says how to get the odds. The zero value is [Auto] with seed 0.
type Options struct {
	Method  Method
	Fights  int64  // to simulate; 0 is [DefaultFights]
	Seed    uint64 // the same seed gives the same result, whatever the number of workers
	Workers int    // 0 is one for each core

	// Progress, if set, is told now and then how many fights are done, or states when best play is solved. Calls never overlap.
	Progress func(done, all int64)

	lens lens
}

// ErrTooLarge is wrapped by the [input.Error] that refuses to solve a fight exactly.
var ErrTooLarge = errors.New("this fight is too large to solve exactly")

func tooLarge(what string, limit int) error {
	return fmt.Errorf("%w: %w", ErrTooLarge, input.Errorf("it has more than %d million %s; simulate it instead", limit/1e6, what))
}

// Compute returns the odds of a fight.
//
// If ctx ends during a simulation, it returns the fights finished so far, marked as interrupted, along with the error.
func Compute(ctx context.Context, f *fight.Fight, options Options) (*Result, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	m, err := newModel(f, options.lens)
	if err != nil {
		return nil, err
	}
	if options.Method != Simulate {
		limits := quickLimits
		if options.Method == Exact {
			limits = exactLimits
		}
		result, err := solve(ctx, m, limits)
		if options.Method == Exact || !errors.Is(err, ErrTooLarge) {
			return result, err
		}
	}
	return simulate(ctx, m, options)
}

func (o *Options) check() (err error) {
	switch {
	case o.Fights < 0 || o.Fights > MaxFights:
		return input.Errorf("the number of fights must be from 1 to %d", int64(MaxFights))
	case o.Workers < 0 || o.Workers > MaxWorkers:
		return input.Errorf("the number of workers must be from 1 to %d", MaxWorkers)
	case o.Method != "":
		o.Method, err = input.OneOf("method", string(o.Method), Methods)
	}
	return err
}
