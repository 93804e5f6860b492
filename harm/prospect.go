package harm

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/chance"
)

// Prospect is one way that a blow can end, and how likely it is.
type Prospect struct {
	Verdict   string    `json:"verdict"`
	Condition Condition `json:"condition"` // the victim's
	P         float64   `json:"p"`
}

const mostWays = 100_000

// Prospects returns the odds of a blow from the answers so far, mildest first, with later choices left to tactics.
// start is the blow before any answer, and play is the rule, such as [System.Strike].
// To price an option, add the answer that picks it. A blow with too many ways to go, such as a hundred
// Hit Dice spent against a hundred, has no prospects rather than a long wait.
func Prospects(play func(chance.Asker, *Blow), start Blow, answers []chance.Answer) []Prospect {
	start.Story = nil
	var prospects []Prospect
	endings, _ := chance.OddsWithin(mostWays, func(ask chance.Asker) Prospect {
		blow := start
		play(chance.After(answers, ask), &blow)
		return Prospect{Verdict: blow.Verdict, Condition: blow.Victim.Condition}
	})
	for _, ending := range endings {
		ending.Result.P = ending.P
		prospects = append(prospects, ending.Result)
	}
	slices.SortStableFunc(prospects, func(a, b Prospect) int { return cmp.Compare(a.rank(), b.rank()) })
	return prospects
}

func (p Prospect) rank() int {
	if p.Verdict == Miss {
		return -1
	}
	return int(p.Condition)
}
