package harm

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/sheet"
)

// Prospect is one way that a blow can end, and how likely it is.
type Prospect struct {
	Verdict   string    `json:"verdict"`
	Condition Condition `json:"condition"` // the victim's
	P         float64   `json:"p"`

	severity sheet.Severity // of the mildest wound that has this verdict
}

const mostWays = 100_000

// Prospects returns the odds of a blow from the answers so far, mildest first, with later choices left to tactics.
// start is the blow before any answer, and play is the rule, such as [Striking].
// To price an option, add the answer that picks it. A blow with too many ways to go, such as a hundred
// Hit Dice spent against a hundred, has no prospects rather than a long wait.
func Prospects(play func(chance.Asker, *Blow), start Blow, answers []chance.Answer) []Prospect {
	start.Story, start.Describe, start.Wounds, start.KeepWounds = nil, nil, nil, true
	var prospects []Prospect
	mildest := map[string]sheet.Severity{}
	endings, _ := chance.OddsWithin(mostWays, func(ask chance.Asker) Prospect {
		blow := start
		play(chance.After(answers, ask), &blow)
		if least, seen := mildest[blow.Verdict]; !seen || gravest(blow.Wounds) < least {
			mildest[blow.Verdict] = gravest(blow.Wounds)
		}
		return Prospect{Verdict: blow.Verdict, Condition: blow.Victim.Condition}
	})
	for _, ending := range endings {
		ending.Result.P, ending.Result.severity = ending.P, mildest[ending.Result.Verdict]
		prospects = append(prospects, ending.Result)
	}
	if len(prospects) == 1 {
		prospects[0].P = 1 // six sixths must not fall a rounding error short of certain
	}
	slices.SortStableFunc(prospects, Prospect.Compare)
	return prospects
}

func gravest(wounds []Wound) (severity sheet.Severity) {
	for _, wound := range wounds {
		severity = max(severity, wound.Severity)
	}
	return severity
}

// Compare orders prospects from the mildest to the gravest.
func (p Prospect) Compare(other Prospect) int {
	return cmp.Or(cmp.Compare(p.rank(), other.rank()), cmp.Compare(p.severity, other.severity), cmp.Compare(p.riders(), other.riders()))
}

// riders counts what a verdict adds to its first words: "injured, in shock" has one.
func (p Prospect) riders() int { return strings.Count(p.Verdict, ",") }

func (p Prospect) rank() int {
	if p.Verdict == Miss {
		return -1
	}
	return int(p.Condition)
}
