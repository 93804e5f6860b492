// Package lab asks questions of many fights at once: how one goes under each harm system, how it changes with a
// number on a sheet, and how many foes make it as deadly as the referee wants.
package lab

import (
	"context"
	"errors"
	"slices"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/odds"
)

// Options says how to get each fight's odds.
type Options struct {
	odds.Options

	// Effort, if set, plays fewer fights where they are large or long, so that the work is bounded. It counts
	// fighters times rounds. Unlike a time limit, it gives the same result on every machine.
	Effort int64
}

// Brisk is an effort that takes about a tenth of a second on one core.
const Brisk = 20_000_000

// pilotFights are enough to learn roughly how long a fight lasts, and the fewest that are played.
const pilotFights = 200

// Odds is [odds.Compute] within the options' effort.
func Odds(ctx context.Context, f *fight.Fight, options Options) (*odds.Result, error) {
	if options.Effort > 0 && options.Method != odds.Exact {
		pilot, err := odds.Compute(ctx, f, odds.Options{Method: odds.Simulate, Fights: pilotFights, Seed: options.Seed, Workers: 1})
		if err != nil {
			return nil, err
		}
		options.Fights = affordable(pilot, options)
	}
	return odds.Compute(ctx, f, options.Options)
}

// affordable returns how many fights like this one the effort pays for, as a round number.
func affordable(like *odds.Result, options Options) int64 {
	rounds := 10.0 // a guess, for fights that all end in a draw
	if like.Rounds.Mean != nil {
		rounds = max(*like.Rounds.Mean, 1)
	}
	each := rounds * float64(len(like.Sides[0].Members)+len(like.Sides[1].Members))
	fights := max(int64(float64(options.Effort)/each)/pilotFights, 1) * pilotFights
	return min(fights, options.fights())
}

func (o Options) fights() int64 {
	if o.Fights == 0 {
		return odds.DefaultFights
	}
	return o.Fights
}

// stopped reports whether err only says that the caller gave up.
func stopped(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
