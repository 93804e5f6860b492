package houserules

import (
	"maps"
	"slices"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Tactics lists the tactics that matter under the harm system in force.
func (r *Rules) Tactics() []harm.Tactic {
	return append([]harm.Tactic{fight.TargetTactic}, r.System.About().Tactics...)
}

// Resolve checks a sheet, tactics and all, and returns it complete. weakSpots are those that it may aim at.
func (r *Rules) Resolve(s sheet.Sheet, weakSpots ...string) (sheet.Sheet, error) {
	s, err := r.Common.Resolve(s)
	if err != nil {
		return s, err
	}
	s.Tactics, err = r.ResolveTactics(s.Tactics, weakSpots)
	return s, input.At(err, "tactics")
}

// ResolveTactics spells tactics as their systems do. One sheet serves all systems,
// so a tactic is wrong only if none of them knows it.
func (r *Rules) ResolveTactics(tactics sheet.Tactics, weakSpots []string) (sheet.Tactics, error) {
	if len(tactics) == 0 {
		return nil, nil
	}
	known := r.TacticOptions(weakSpots)
	resolved := sheet.Tactics{}
	for _, typed := range slices.Sorted(maps.Keys(tactics)) {
		name, err := input.OneOf("tactic", typed, slices.Sorted(maps.Keys(known)))
		if err == nil {
			resolved[name], err = input.OneOf("value", tactics[typed], known[name])
		}
		if err != nil {
			return nil, input.At(err, typed)
		}
	}
	return resolved, nil
}

// AllTactics lists the tactics of every system. Several may have one of the same name.
func (r *Rules) AllTactics() []harm.Tactic {
	all := []harm.Tactic{fight.TargetTactic}
	for _, system := range r.Systems {
		all = append(all, system.About().Tactics...)
	}
	return all
}

// TacticOptions returns every tactic of every system, with all the values that any of them allows.
func (r *Rules) TacticOptions(weakSpots []string) map[string][]string {
	known := map[string][]string{}
	for _, tactic := range r.AllTactics() {
		options := tactic.Options
		if tactic.AtWeakSpots {
			options = slices.Concat(options, weakSpots)
		}
		seen := map[string]bool{}
		known[tactic.Name] = slices.DeleteFunc(slices.Concat(known[tactic.Name], options), func(option string) bool {
			again := seen[option]
			seen[option] = true
			return again
		})
	}
	return known
}
