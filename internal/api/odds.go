package api

import (
	"context"
	"errors"
	"net/http"
	"reflect"
	"runtime"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/odds"
)

// oddsTime is the longest that a request for odds may take, its wait for earlier ones included.
const oddsTime = 10 * time.Second

// Encounter describes the keys that [encounter.Read] takes.
type Encounter struct {
	encounter.File
	Sides []EncounterSide `json:"sides" minItems:"2" maxItems:"2" doc:"The two sides."`
}

// EncounterSide likewise describes one side.
type EncounterSide struct {
	encounter.Side
	Members []encounter.Member `json:"members" doc:"Who is on it, in the order that they act."`
}

// Effort is how to work out odds.
type Effort struct {
	Method odds.Method `query:"method" enum:"auto,exact,simulate" default:"auto"`
	Fights int64       `query:"fights" minimum:"1" maximum:"10000000" doc:"How many to simulate."`
	Seed   uint64      `query:"seed" doc:"The same seed gives the same simulation."`
}

type oddsRequest struct {
	Upload
	Effort
}

type fightOddsRequest struct {
	InCampaign
	Effort
	Fight campaign.Ref `query:"fight" doc:"A prepared or paused fight. Default: the present one."`
}

func (s *service) addOdds() {
	op := operation("odds", http.MethodPost, "/odds", access.Referee, "Work out how an encounter ends. The body is an encounter file, in JSON or YAML.")
	register(s, s.takes(op, reflect.TypeFor[Encounter]()), func(ctx context.Context, in *oddsRequest) (*odds.Result, error) {
		e, err := encounter.Read("", in.body)
		if err != nil {
			return nil, err
		}
		return s.compute(ctx, e.Fight(), in.Effort)
	})

	op = operation("fight-odds", http.MethodGet, atTable+"/odds", access.Watcher,
		"Work out how a fight ends from here. Others than the referee get this once show_odds is on, and without hidden foes.")
	register(s, op, func(ctx context.Context, in *fightOddsRequest) (*odds.Result, error) {
		visitor := access.In(ctx)
		matchup, err := visitor.Table.Now().Matchup(visitor.Viewer, in.Fight)
		if err != nil {
			return nil, err
		}
		if !visitor.Viewer.Referee {
			in.Effort = Effort{Method: odds.Auto}
		}
		return s.compute(ctx, matchup.Fight, in.Effort)
	})
}

// compute works out one fight at a time, and leaves a core free, so that the tables are never kept waiting.
func (s *service) compute(ctx context.Context, f *fight.Fight, effort Effort) (*odds.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, oddsTime)
	defer cancel()
	select {
	case s.sums <- struct{}{}:
		defer func() { <-s.sums }()
	case <-ctx.Done():
		return nil, huma.Error503ServiceUnavailable("other odds are being worked out; try again")
	}
	result, err := odds.Compute(ctx, f, odds.Options{Method: effort.Method, Fights: effort.Fights, Seed: effort.Seed, Workers: max(1, runtime.GOMAXPROCS(0)-1)})
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return nil, huma.Error422UnprocessableEntity("that takes more than " + oddsTime.String() + ": simulate fewer fights, or use 'scarbook odds'")
	case errors.Is(err, odds.ErrTooLarge):
		return nil, huma.Error422UnprocessableEntity(odds.ErrTooLarge.Error() + ": ask for method=simulate")
	}
	return result, err
}
