package travel

import "github.com/scarbook/scarbook/burden"

// Result is how a chase ends for one character.
type Result string

// The results of a chase. To a pursuer, Escapes means that the quarry is run down.
const (
	Escapes Result = "escapes"
	Leads   Result = "leads" // the enemy, wherever they like
	Caught  Result = "caught"
)

// Words says how the chase ends for one who flees, or for one who pursues.
func (r Result) Words(pursuing bool) string {
	if pursuing {
		return map[Result]string{Escapes: "runs the quarry down", Leads: "drives the quarry where they like", Caught: "falls behind"}[r]
	}
	return map[Result]string{Escapes: "escapes", Leads: "leads the enemy where they like", Caught: "is caught"}[r]
}

// Chase returns what taking so many new points does against a movement rate in feet.
func (s *Settings) Chase(move, points int) Result {
	switch feet := points * s.ChaseFeet; {
	case feet > move:
		return Escapes
	case feet == move:
		return Leads
	}
	return Caught
}

// Price returns the fewest points that give a result. It reports false if none do:
// no whole number of points matches a rate of 95 feet.
func (s *Settings) Price(move int, want Result) (points int, possible bool) {
	switch want {
	case Escapes:
		points = move/s.ChaseFeet + 1
	case Leads:
		points = move / s.ChaseFeet
	}
	return points, s.Chase(move, points) == want
}

// Run is what one result of a chase would take from one character.
type Run struct {
	Result   Result        `json:"result"`
	Points   int           `json:"points"`
	Short    int           `json:"short,omitempty"` // slots that must be freed first
	Drops    []burden.Drop `json:"drops,omitempty"` // that would free them
	Possible bool          `json:"possible"`
}

// Runs returns what it would take a traveller to escape and, if the rate allows it, to lead the enemy.
func (p *Party) Runs(i, move int) (runs []Run) {
	for _, want := range []Result{Escapes, Leads} {
		if points, possible := p.Rules.Price(move, want); possible {
			run := Run{Result: want, Points: points, Short: p.Own(i).Short(points)}
			if run.Drops, run.Possible = p.Packs.Lighten(p.Travellers[i].Sheet, &p.Travellers[i].Pack, run.Short); !run.Possible {
				run.Drops = nil
			}
			runs = append(runs, run)
		}
	}
	return runs
}

// Best returns the best of the runs that needs nothing dropped. One who would be caught drops things, if they may.
func Best(runs []Run, mayDrop bool) Result {
	for _, dropping := range []bool{false, mayDrop} {
		for _, run := range runs {
			if run.Possible && (run.Short == 0 || dropping) {
				return run.Result
			}
		}
	}
	return Caught
}
