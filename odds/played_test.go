package odds_test

import (
	"math"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
)

// These fights are played by the rules themselves, as at the table, and not from the tables that a simulation walks.
func TestPlayedFightsAgreeWithTheKnownAnswers(t *testing.T) {
	const fights, sigmas = 1000, 4.5
	eachKnown(t, func(t *testing.T, f *fight.Fight, want known) {
		results, ask := make([]fight.Result, fights), chance.Seeded(1)
		for i := range results {
			results[i] = f.Play(ask, fight.Audience{})
		}
		share := func(what string, p float64, happened func(fight.Result) bool) {
			got := 0.0
			for _, result := range results {
				if happened(result) {
					got += 1.0 / fights
				}
			}
			if math.Abs(got-p) > sigmas*math.Sqrt(p*(1-p)/fights)+2.0/fights {
				t.Errorf("%s: got %.4f, want %.4f", what, got, p)
			}
		}
		share("a draw", want.Draw, func(r fight.Result) bool { return r.Winner == fight.Draw })
		for s, side := range want.Sides {
			share(side.Name, side.Win, func(r fight.Result) bool { return r.Winner == s })
			for i, member := range side.Members {
				for condition, p := range []float64{member.Standing, member.Down, member.Dying, member.Dead} {
					share(member.Name+" "+harm.ConditionNames[condition], p, func(r fight.Result) bool { return int(r.Bodies[s][i].Condition) == condition })
				}
			}
		}
		if mean, spread := meanRounds(results); want.Rounds.Mean != nil && math.Abs(mean-*want.Rounds.Mean) > sigmas*spread+1e-9 {
			t.Errorf("it lasts %.3f rounds, want %.3f", mean, *want.Rounds.Mean)
		}
	})
}

// meanRounds returns the mean length of the fights that end, and its standard error.
func meanRounds(results []fight.Result) (mean, spread float64) {
	var count, sum, squares float64
	for _, result := range results {
		if result.Winner != fight.Draw {
			count, sum, squares = count+1, sum+float64(result.Rounds), squares+float64(result.Rounds*result.Rounds)
		}
	}
	mean = sum / count
	return mean, math.Sqrt((squares/count - mean*mean) / count)
}
