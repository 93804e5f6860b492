package api

import (
	"context"
	"math/rand/v2"
	"net/http"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/report"
)

// mostRolled is the most megabytes of details that one request is given.
const mostRolled = 1

// Dice is a request about some dice.
type Dice struct {
	Expr string `query:"expr" required:"true" doc:"Dice, such as 4d6kh3. In a query, write + as %2B."`
}

type rollRequest struct {
	Dice
	Times int   `query:"n" minimum:"1" maximum:"10000" default:"1" doc:"How many times to roll."`
	Seed  int64 `query:"seed" minimum:"-1" default:"-1" doc:"The same seed gives the same rolls. Default: a fresh one."`
}

type distRequest struct {
	Dice
	Exact bool `query:"exact" doc:"Give each chance as a fraction too."`
}

func (s *service) addDice() {
	register(s, operation("roll-dice", http.MethodGet, "/roll", access.Watcher, "Roll dice. Nothing is logged."),
		func(_ context.Context, in *rollRequest) (report.Rolls, error) {
			e, err := dice.Parse(in.Expr)
			if err != nil {
				return report.Rolls{}, err
			}
			if in.Seed < 0 {
				in.Seed = rand.Int64N(1e9)
			}
			return report.Roll(e, in.Times, uint64(in.Seed), mostRolled)
		})

	registerWork(s, operation("dist", http.MethodGet, "/dist", access.Referee, "Give the chance of each total of some dice."),
		func(_ context.Context, in *distRequest) (report.Dist, error) {
			e, err := dice.Parse(in.Expr)
			if err != nil {
				return report.Dist{}, err
			}
			return report.NewDist(e, in.Exact)
		})
}
