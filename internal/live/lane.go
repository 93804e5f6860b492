package live

import (
	"context"
	"runtime"
	"time"

	"github.com/scarbook/scarbook/odds"
)

// LongestWork bounds a request that works out odds, with its wait for a [Lane].
const LongestWork = 10 * time.Second

// Lane lets one request at a time work out odds, so that the tables are never kept waiting.
type Lane chan struct{}

// NewLane returns one that is free.
func NewLane() Lane { return make(Lane, 1) }

// Workers returns how many cores the work in a lane may use. It leaves one for the taps.
func Workers() int { return min(max(1, runtime.GOMAXPROCS(0)-1), odds.MaxWorkers) }

// InLane does some work in its turn. After [LongestWork] it gives [context.DeadlineExceeded].
func InLane[Result any](ctx context.Context, lane Lane, work func(context.Context) (Result, error)) (none Result, _ error) {
	ctx, stop := context.WithTimeout(ctx, LongestWork)
	defer stop()
	select {
	case lane <- struct{}{}:
		defer func() { <-lane }()
		return work(ctx)
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
