package lab

import (
	"slices"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
)

// ParseSweeps reads several sweeps. It returns the first, or the zero Sweep if there is none, and the variants split by the others.
func ParseSweeps(variants []Variant, texts []string) (first Sweep, _ []Variant, err error) {
	var names []string
	for i, text := range texts {
		sweep, err := ParseSweep(variants[0].Encounter, text)
		switch {
		case err != nil:
		case slices.Contains(names, sweep.Knob.Name):
			err = input.Errorf("%s is varied twice; list all its values in one, with commas", sweep.Knob.Name)
		case i == 0:
			first = sweep
		default:
			variants, err = sweep.Across(variants)
		}
		if err != nil {
			return first, nil, err
		}
		names = append(names, sweep.Knob.Name)
	}
	return first, variants, nil
}

// ParseTarget reads the key of a [Measure] of a fight, and the chance of it that is wanted.
func ParseTarget(key, chance string, f *fight.Fight) (target Target, err error) {
	if target.Measure, err = ParseMeasure(key, f); err != nil {
		return target, err
	}
	if !target.Measure.Chance {
		return target, input.Errorf("%s is an average, not a chance; use win, loss, draw, death, or one such as Brann.dead", target.Measure.Key)
	}
	target.Chance, err = ParseChance(chance)
	return target, err
}
