package odds

import (
	"math"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
)

// Result is how a fight ends. Chances run from 0 to 1.
type Result struct {
	Rules  string `json:"rules"`
	Method Method `json:"method"` // Exact or Simulate

	States      int      `json:"states,omitempty"`      // that an exact answer went through
	Fights      int64    `json:"fights,omitempty"`      // simulated
	Seed        *uint64  `json:"seed,omitempty"`        // of a simulation
	Margin      *float64 `json:"margin,omitempty"`      // of a simulation: 95%, on the less certain win
	Interrupted bool     `json:"interrupted,omitempty"` // before all the fights asked for

	Draw float64 `json:"draw"`
	// Death is the chance that the first side loses someone: dead, or left dying in a lost fight.
	Death  float64 `json:"death"`
	Rounds Rounds  `json:"rounds"`
	Sides  []Side  `json:"sides"`

	Stalemates []string `json:"stalemates,omitempty"` // who cannot hurt whom, if a draw is possible
	LeftOut    []string `json:"left_out,omitempty"`   // what the sheets have that the odds do not know
	Rulings    []string `json:"rulings"`              // Scarbook's own, which the result rests on
}

// Rounds is the length of the fights that end.
type Rounds struct {
	Mean *float64 `json:"mean"` // nil if none does
	// Distribution holds the chance of each length from 0 rounds, and Longer that of all the rest.
	Distribution []float64 `json:"distribution"`
	Longer       float64   `json:"longer"`
}

// Side is how the fight ends for a side.
type Side struct {
	Name    string   `json:"name"`
	Win     float64  `json:"win"`
	Members []Member `json:"members"`
}

// Member is how the fight ends for one fighter. The four conditions add up to 1. Only the living count as scarred.
type Member struct {
	Name     string  `json:"name"`
	Standing float64 `json:"standing"`
	Down     float64 `json:"down"`
	Dying    float64 `json:"dying"`
	Dead     float64 `json:"dead"`
	Scarred  float64 `json:"scarred"`
}

// maxListedRounds is the longest fight that [Rounds.Distribution] lists.
const maxListedRounds = 500

// tally is what an engine finds, in probability or in fights.
type tally struct {
	all     float64
	wins    [2]float64
	draw    float64
	death   float64
	rounds  float64   // summed over the fights that end
	lengths []float64 // by rounds
	fates   [2][]fate // by position in [side.members]
}

// fate is how often a fighter ends in each condition but standing, and scarred.
type fate struct {
	out     [harm.Dead + 1]float64
	scarred float64
}

func newTally(m *model) *tally {
	return &tally{fates: [2][]fate{make([]fate, len(m.sides[0].members)), make([]fate, len(m.sides[1].members))}}
}

// tidy drops the last digits, which hold only rounding error.
func tidy(x float64) float64 {
	if x < 1e3 {
		return math.Round(max(x, 0)*1e14) / 1e14
	}
	return x
}

func share(part, whole float64) float64 { return min(tidy(part/whole), 1) }

func (t *tally) result(m *model, method Method) *Result {
	f := m.fight
	r := &Result{
		Rules: f.System.About().Name, Method: method,
		Draw: share(t.draw, t.all), Death: share(t.death, t.all), Rounds: t.length(),
		LeftOut: leftOut(f), Rulings: f.Rulings(),
	}
	for s := range f.Sides {
		r.Sides = append(r.Sides, Side{Name: f.Sides[s].Name, Win: share(t.wins[s], t.all), Members: t.members(m, s)})
	}
	if t.draw > 0 {
		r.Stalemates = stalemates(m)
	}
	return r
}

func (t *tally) length() Rounds {
	rounds := Rounds{Distribution: []float64{}}
	ended := t.wins[0] + t.wins[1]
	if ended == 0 {
		return rounds
	}
	rounds.Mean = new(tidy(t.rounds / ended))
	longer := ended
	for _, weight := range t.lengths {
		rounds.Distribution = append(rounds.Distribution, share(weight, ended))
		longer -= weight
	}
	for n := len(rounds.Distribution); n > 0 && rounds.Distribution[n-1] == 0; n-- {
		rounds.Distribution = rounds.Distribution[:n-1]
	}
	rounds.Longer = share(longer, ended)
	return rounds
}

func (t *tally) members(m *model, side int) []Member {
	listed := m.fight.Sides[side].Members
	members := make([]Member, len(listed))
	for i, member := range listed {
		if isOut(member) {
			members[i] = fateOf(*member.State).member(member.Name, 1)
		}
	}
	for i, member := range m.sides[side].members {
		members[member.listed] = t.fates[side][i].member(listed[member.listed].Name, t.all)
	}
	return members
}

func isOut(member fight.Member) bool {
	return member.State != nil && member.State.Condition != harm.Standing
}

func fateOf(state harm.State) (f fate) {
	f.out[state.Condition] = 1
	if state.Scarred && state.Condition != harm.Dead {
		f.scarred = 1
	}
	return f
}

func (f fate) member(name string, all float64) Member {
	down, dying, dead := f.out[harm.Down], f.out[harm.Dying], f.out[harm.Dead]
	return Member{
		Name: name, Standing: share(all-down-dying-dead, all),
		Down: share(down, all), Dying: share(dying, all), Dead: share(dead, all), Scarred: share(f.scarred, all),
	}
}
