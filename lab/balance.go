package lab

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/sheet"
)

// MaxFoes is the largest count that the balancer tries unless it is given others.
const MaxFoes = 200

// Target is the chance that the referee wants.
type Target struct {
	Measure Measure
	Chance  float64
}

// ParseChance reads a chance as "10%", "10" or "0.1". A bare number under 1 is a fraction.
func ParseChance(text string) (float64, error) {
	number, isPercent := strings.CutSuffix(strings.TrimSpace(text), "%")
	p, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if isPercent || p >= 1 {
		p /= 100
	}
	if err != nil || !(p > 0 && p < 1) {
		return 0, input.Errorf("%s is not a chance above 0%% and below 100%%; write it as in 10%%", input.Quote(text))
	}
	return p, nil
}

// Dial is what the balancer turns. The chance should rise or fall steadily along its values.
type Dial struct {
	Name   string
	Values []string
	Fight  func(i int) (*fight.Fight, error) // at Values[i]
}

// Dial returns the dial that turns an encounter through the sweep.
func (s Sweep) Dial(e *encounter.Encounter) Dial {
	return Dial{Name: s.Knob.Name, Values: s.Values, Fight: func(i int) (*fight.Fight, error) {
		turned, err := e.Turn(s.Knob, s.Values[i])
		if err != nil {
			return nil, err
		}
		return turned.Fight(), nil
	}}
}

// Counts returns the values of a dial that counts foes, from 1.
func Counts(most int) []string {
	values := make([]string, most)
	for i := range values {
		values[i] = strconv.Itoa(i + 1)
	}
	return values
}

// CountOf returns the sweep that counts a member from 1 to [MaxFoes]. With no name, that is the second side's most numerous.
func CountOf(e *encounter.Encounter, name string) (Sweep, error) {
	if name == "" {
		name = slices.MaxFunc(e.Groups(1), func(a, b encounter.Group) int { return cmp.Compare(a.Count, b.Count) }).Name
	}
	knob, err := e.Knob(name + ".count")
	return Sweep{Knob: knob, Values: Counts(MaxFoes)}, err
}

// Copies returns the dial that counts the second side's members whose sheet has this one's name, in a fight that may have wounds in it.
// Those who are there stay as they are, as far as the count goes, and any more come fresh.
func Copies(f *fight.Fight, of *sheet.Sheet) Dial {
	return Dial{Name: of.Name + ".count", Values: Counts(MaxFoes), Fight: func(i int) (*fight.Fight, error) {
		changed, wanted := *f, i+1
		var members []fight.Member
		for _, member := range f.Sides[1].Members {
			if member.Sheet.Name == of.Name {
				if wanted--; wanted < 0 {
					continue
				}
			}
			members = append(members, member)
		}
		for ; wanted > 0; wanted-- {
			members = append(members, fight.Member{Name: fmt.Sprintf("%s %d", of.Name, i+2-wanted), Sheet: of})
		}
		changed.Sides[1].Members = members
		return &changed, nil
	}}
}

// Answer is where a dial comes nearest to a target.
type Answer struct {
	Rules   string  `json:"rules"`
	Vary    string  `json:"vary"`
	Measure string  `json:"measure"`
	Target  float64 `json:"target"`

	Value  string  `json:"value"`  // the nearest
	Chance float64 `json:"chance"` // at that value
	Margin float64 `json:"margin"` // of that chance: 95%, or 0 if it is exact
	// Reached is false if the target lies beyond every value. Value is then the end that is nearest.
	Reached bool `json:"reached"`
	// Rival is a neighbour that sampling error could make the nearer one.
	Rival string `json:"rival,omitempty"`
	// Results are the odds at the value and at its neighbours, in order.
	Results []Point `json:"results"`
}

// Balance finds the value of a dial whose odds are nearest to the target. It closes in with rough odds,
// and settles the answer with full ones.
func Balance(ctx context.Context, dial Dial, target Target, options Options) (*Answer, error) {
	if len(dial.Values) == 0 || !target.Measure.Chance {
		return nil, input.Errorf("the balancer needs some values to try, and a chance to aim at")
	}
	s := &search{Dial: dial, Target: target, options: options, rough: map[int]*odds.Result{}, fine: map[int]*odds.Result{}}
	near, err := s.cross(ctx, 0, len(dial.Values)-1, false)
	if err == nil {
		near, err = s.settle(ctx, near)
	}
	if err != nil {
		return nil, err
	}
	return s.answer(near), nil
}

// Basis says in a line how the odds were reached, and how far to trust them.
func (a *Answer) Basis() string { return basis(a.Results) }

// Caveat says in a sentence why the answer may not be what was asked for. It is empty if there is no reason.
func (a *Answer) Caveat() string {
	chance := odds.Percent(a.Chance)
	switch {
	case !a.Reached && a.Chance > a.Target:
		return fmt.Sprintf("Nothing tried comes down to %s: the least is %s, at %s.", a.Wanted(), chance, a.Value)
	case !a.Reached:
		return fmt.Sprintf("Nothing tried, up to %s, reaches %s: the most is %s.", a.Results[len(a.Results)-1].Value, a.Wanted(), chance)
	case a.Rival != "":
		return fmt.Sprintf("%s is as near, within sampling error.", a.Rival)
	}
	return ""
}

// Wanted writes the target as it was likely typed.
func (a *Answer) Wanted() string { return strconv.FormatFloat(100*a.Target, 'g', 6, 64) + "%" }
