package api

import (
	"context"
	"errors"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/odds"
)

var whoMay = map[access.Need]string{
	access.Referee: "For the referee alone.",
	access.Player:  "For the referee, and for a player's own character.",
	access.Watcher: "For the referee, players and the TV.",
	access.Guest:   "For anyone with a link.",
}

// operation describes one, and says who may use it.
func operation(id, method, path string, needs access.Need, summary string) huma.Operation {
	return huma.Operation{
		OperationID: id, Method: method, Path: "/api" + path, Summary: summary, Description: whoMay[needs],
		Metadata: map[string]any{"needs": needs},
	}
}

// atTable is the path of a campaign. The gate has opened its table by the time that a handler runs.
const atTable = "/campaigns/{campaign}"

// register adds an operation that answers with a value as JSON.
func register[In, Out any](s *service, op huma.Operation, handle func(context.Context, *In) (Out, error)) {
	type response struct{ Body Out }
	describeOwnForms[Out](s.schemas())
	if body := op.RequestBody; body != nil {
		// Given one, huma would read the body itself, so it is described afterwards.
		op.RequestBody = nil
		defer func() { s.api.OpenAPI().Paths[op.Path].Post.RequestBody = body }()
	}
	huma.Register(s.api, op, func(ctx context.Context, in *In) (*response, error) {
		out, err := handle(ctx, in)
		return &response{out}, problem(err)
	})
}

// registerDeed adds an operation that answers with nothing.
func registerDeed[In any](s *service, op huma.Operation, handle func(*In) error) {
	huma.Register(s.api, op, func(_ context.Context, in *In) (*struct{}, error) { return nil, problem(handle(in)) })
}

// registerWork adds an operation that works out odds, in its turn and within the time limit.
func registerWork[In, Out any](s *service, op huma.Operation, work func(context.Context, *In) (Out, error)) {
	register(s, op, func(ctx context.Context, in *In) (Out, error) {
		if upload, ok := any(in).(interface{ receive() error }); ok { // so that a slow sender does not hold the lane
			if err := upload.receive(); err != nil {
				return *new(Out), err
			}
		}
		lane := s.desk
		if op.Metadata["needs"] != access.Referee {
			lane = s.table
		}
		out, err := live.InLane(ctx, lane, func(ctx context.Context) (Out, error) { return work(ctx, in) })
		switch {
		case errors.Is(err, context.DeadlineExceeded):
			err = input.Errorf("that was not done in %v: ask for less, try again if others are asking, or use the terminal, which has no limit", live.LongestWork)
		case errors.Is(err, odds.ErrTooLarge):
			err = input.Errorf("%v: ask for method=simulate", odds.ErrTooLarge)
		}
		return out, err
	})
}
