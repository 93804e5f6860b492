package lab

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
)

// Measure is one figure of a fight's odds, from the first side's point of view.
type Measure struct {
	Key    string
	Title  string
	Chance bool // from 0 to 1, and not an average
	// Of returns NaN where there is no such figure.
	Of func(*odds.Result) float64
}

// The measures of a whole fight.
var (
	Win     = Measure{"win", "Chance to win", true, func(r *odds.Result) float64 { return r.Sides[0].Win }}
	Loss    = Measure{"loss", "Chance to lose", true, func(r *odds.Result) float64 { return r.Sides[1].Win }}
	Draw    = Measure{"draw", "Chance of a draw", true, func(r *odds.Result) float64 { return r.Draw }}
	Death   = Measure{"death", "Chance of a death", true, func(r *odds.Result) float64 { return r.Death }}
	Dead    = Measure{"dead", "Killed outright, on average", false, total(fates["dead"])}
	Dying   = Measure{"dying", "Left dying, on average", false, total(fates["dying"])}
	Scarred = Measure{"scarred", "Scarred for good, on average", false, total(fates["scarred"])}
	Rounds  = Measure{"rounds", "Rounds, on average", false, meanRounds}

	// Measures lists them.
	Measures = []Measure{Win, Loss, Draw, Death, Dead, Dying, Scarred, Rounds}
)

var fates = map[string]func(odds.Member) float64{
	"standing": func(m odds.Member) float64 { return m.Standing },
	"down":     func(m odds.Member) float64 { return m.Down },
	"dying":    func(m odds.Member) float64 { return m.Dying },
	"dead":     func(m odds.Member) float64 { return m.Dead },
	"scarred":  func(m odds.Member) float64 { return m.Scarred },
}

func total(fate func(odds.Member) float64) func(*odds.Result) float64 {
	return func(r *odds.Result) (sum float64) {
		for _, member := range r.Sides[0].Members {
			sum += fate(member)
		}
		return sum
	}
}

func meanRounds(r *odds.Result) float64 {
	if r.Rounds.Mean == nil {
		return math.NaN()
	}
	return *r.Rounds.Mean
}

// ParseMeasure reads the key of one of [Measures], or one of the fighters and a fate, such as "Brann.dead".
func ParseMeasure(text string, f *fight.Fight) (Measure, error) {
	if dot := strings.LastIndex(text, "."); dot >= 0 {
		var fighters []string
		for _, member := range slices.Concat(f.Sides[0].Members, f.Sides[1].Members) {
			fighters = append(fighters, member.Name)
		}
		name, err := input.OneOf("fighter", text[:dot], fighters)
		if err != nil {
			return Measure{}, err
		}
		fate, err := input.OneOf("fate", text[dot+1:], []string{"standing", "down", "dying", "dead", "scarred"})
		return Fate(name, fate), err
	}
	i, err := input.Position("measure", text, Measures, func(m Measure) string { return m.Key })
	if err != nil {
		return Measure{}, err
	}
	return Measures[i], nil
}

// Fate is the chance that a fighter ends standing, down, dying, dead or scarred.
func Fate(name, fate string) Measure {
	return Measure{name + "." + fate, fmt.Sprintf("Chance that %s ends %s", name, fate), true, func(r *odds.Result) float64 {
		for _, side := range r.Sides {
			for _, member := range side.Members {
				if of := fates[fate]; member.Name == name && of != nil {
					return of(member)
				}
			}
		}
		return math.NaN()
	}}
}

// Figure returns the measure of a result that may be nil.
func (m Measure) Figure(r *odds.Result) float64 {
	if r == nil {
		return math.NaN()
	}
	return m.Of(r)
}

// Text writes the measure of a result for a person.
func (m Measure) Text(r *odds.Result) string {
	figure := m.Figure(r)
	switch {
	case math.IsNaN(figure):
		return "-"
	case m.Chance:
		return odds.Percent(figure)
	}
	return strconv.FormatFloat(figure, 'f', 2, 64)
}

// Margin returns the 95% margin of a chance, which is 0 if the result is exact.
func (m Measure) Margin(r *odds.Result) float64 {
	if r.Method == odds.Exact {
		return 0
	}
	return odds.Margin(m.Of(r), r.Fights)
}
