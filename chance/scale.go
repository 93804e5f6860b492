package chance

import (
	"math"

	"github.com/scarbook/scarbook/dice"
)

// Scale maps the total of a roll to one of a few named outcomes. It is data rather than a function,
// so that a prompt can show it and a referee can declare an outcome without rolling.
type Scale struct {
	names []string
	steps [4]step
	n     int
}

type step struct{ from, outcome int32 }

// Steps starts a scale on which every total is the first outcome. [Scale.From] adds up to four steps.
func Steps(names []string) Scale { return Scale{names: names} }

// From makes every total from this one up read as outcome, whatever earlier steps said.
func (s Scale) From(total, outcome int) Scale {
	s.steps[s.n] = step{from: int32(total), outcome: int32(outcome)}
	s.n++
	return s
}

// AtLeast reads a total of need or more as the second of two outcomes.
func AtLeast(need int, names []string) Scale {
	return Scale{names: names, steps: [4]step{{from: int32(need), outcome: 1}}, n: 1}
}

// AtMost reads a total of most or less as the second of two outcomes.
func AtMost(most int, names []string) Scale {
	return AtLeast(math.MinInt32, names).From(most+1, 0)
}

// Faces gives each face of one die an outcome of its own: 1 is the first.
func Faces(names []string) Scale { return Scale{names: names, n: byFace} }

const byFace = -1

// Read returns the outcome of a total. The zero Scale returns the total.
func (s *Scale) Read(total int) int {
	switch {
	case s.names == nil:
		return total
	case s.n == byFace:
		return total - 1
	}
	outcome := 0
	for _, step := range s.steps[:s.n] {
		if total >= int(step.from) {
			outcome = int(step.outcome)
		}
	}
	return outcome
}

// Band is a run of totals with the same outcome.
type Band struct {
	Name string  `json:"name"`
	From int     `json:"from"`
	To   int     `json:"to"`
	P    float64 `json:"p"`
}

// Bands lists what the possible totals of a roll mean, lowest first. It is empty if the total itself matters.
func (r Roll) Bands() []Band {
	if r.Scale.names == nil {
		return nil
	}
	var bands []Band
	for _, total := range totals(r.Dice) {
		name := r.Scale.names[r.Scale.Read(total.Value)]
		if len(bands) == 0 || bands[len(bands)-1].Name != name {
			bands = append(bands, Band{Name: name, From: total.Value})
		}
		band := &bands[len(bands)-1]
		band.To, band.P = total.Value, band.P+total.P
	}
	return bands
}

// totals returns the distribution of dice that a rule asks for. Such dice are checked where they are read in.
func totals(expr dice.Expr) []dice.Outcome {
	odds, err := expr.Odds()
	if err != nil {
		panic("chance: a rule asked for dice with no odds: " + err.Error())
	}
	return odds.Outcomes
}
