package odds

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// plan is a way for the first side to fight that can be simulated.
type plan struct {
	tactics  []sheet.Tactics // by group
	priority []group         // of the foes, for those who focus; nil is as listed
}

// search looks for a good plan by changing one thing at a time, and keeping each change that clearly helps.
type search struct {
	ctx     context.Context
	fight   *fight.Fight
	options Options
	groups  []group
	trial   int64 // fights

	best   plan
	chance float64
	err    error
}

const (
	trialFights = 2 * blockSize
	// mostGroups is how many kinds of fighter get tactics of their own, or a place of their own in the order of attack.
	mostGroups = 8
)

func searchTactics(ctx context.Context, f *fight.Fight, options Options) (*Advice, error) {
	fights := cmp.Or(options.Fights, DefaultFights)
	s := &search{ctx: ctx, fight: f, options: options, groups: groups(f.Sides[0]), trial: min(trialFights, fights)}
	s.options.Method, s.options.Progress = Simulate, nil
	for _, g := range s.groups {
		s.best.tactics = append(s.best.tactics, f.Sides[0].Members[g.first].Sheet.Tactics)
	}
	written := s.best
	s.chance = s.try(written, s.trial, 1)
	s.improve()

	// The winner of many trials was lucky in them, so it is measured afresh.
	advice := &Advice{Rules: f.System.About().Name, Method: Simulate, Fights: fights, Seed: new(options.Seed)}
	advice.WinAsWritten, advice.Win = s.try(written, fights, 0), s.try(s.best, fights, 0)
	if advice.Win < advice.WinAsWritten {
		advice.Win, s.best = advice.WinAsWritten, written
	}
	advice.Margin = new(max(Margin(advice.Win, fights), Margin(advice.WinAsWritten, fights)))
	advice.Advice, advice.Followed = s.lines(), advice.Win
	if s.err != nil {
		return nil, s.err
	}
	return advice, nil
}

func (s *search) tactics() []harm.Tactic {
	tactics := append([]harm.Tactic{fight.TargetTactic}, s.fight.System.About().Tactics...)
	for i, tactic := range tactics {
		for _, foe := range groups(s.fight.Sides[1]) {
			if tactic.AtWeakSpots {
				tactics[i].Options = slices.Concat(tactics[i].Options, s.fight.Sides[1].Members[foe.first].Sheet.WeakSpots)
			}
		}
	}
	return tactics
}

func (s *search) improve() {
	const everyone = -1
	tactics := s.tactics()
	vary := func(who int) {
		for _, tactic := range tactics {
			for _, option := range tactic.Options {
				s.consider(s.best.with(who, tactic, option))
			}
		}
	}
	vary(everyone)
	if foes := groups(s.fight.Sides[1]); len(foes) > 1 && len(foes) <= mostGroups && s.fight.Sides[1].Engage == 0 {
		for _, first := range slices.Concat(foes, foes) {
			p, _ := s.best.with(everyone, fight.TargetTactic, "focus")
			order := p.priority
			if order == nil {
				order = foes
			}
			p.priority = slices.Insert(slices.DeleteFunc(slices.Clone(order), func(g group) bool { return g == first }), 0, first)
			s.consider(p, order[0] != first)
		}
	}
	if len(s.groups) > 1 && len(s.groups) <= mostGroups {
		for who := range s.groups {
			vary(who)
		}
	}
}

// with returns the plan with a tactic set for one group, or for all if who is negative, and whether that is a change.
func (p plan) with(who int, tactic harm.Tactic, option string) (_ plan, changed bool) {
	p.tactics = slices.Clone(p.tactics)
	for i, old := range p.tactics {
		if (who < 0 || who == i) && cmp.Or(old[tactic.Name], tactic.Options[0]) != option {
			p.tactics[i], changed = sheet.Tactics{}, true
			maps.Copy(p.tactics[i], old)
			p.tactics[i][tactic.Name] = option
		}
	}
	return p, changed
}

func (s *search) consider(p plan, isNew bool) {
	if !isNew {
		return
	}
	if chance := s.try(p, s.trial, 1); chance > s.chance+Margin(s.chance, s.trial) {
		s.best, s.chance = p, chance
	}
}

// try simulates a plan. Trials use another seed than the final measure does.
func (s *search) try(p plan, fights int64, reseed uint64) float64 {
	if s.err != nil {
		return 0
	}
	f, options := *s.fight, s.options
	options.Fights, options.Seed = fights, options.Seed+reseed
	sheets := map[*sheet.Sheet]*sheet.Sheet{}
	for i, g := range s.groups {
		changed := *f.Sides[0].Members[g.first].Sheet
		changed.Tactics = p.tactics[i]
		sheets[f.Sides[0].Members[g.first].Sheet] = &changed
	}
	f.Sides[0].Members = slices.Clone(f.Sides[0].Members)
	for i := range f.Sides[0].Members {
		f.Sides[0].Members[i].Sheet = sheets[f.Sides[0].Members[i].Sheet]
	}
	for _, g := range p.priority {
		options.lens.priority = append(options.lens.priority, f.Sides[1].Members[g.first].Sheet)
	}
	var result *Result
	if result, s.err = Compute(s.ctx, &f, options); s.err != nil {
		return 0
	}
	return options.lens.chance(result)
}

// lines writes the best plan as tactics, with those who share theirs on one line.
func (s *search) lines() []string {
	var habits []string
	who := map[string][]string{}
	for i, g := range s.groups {
		var parts []string
		for _, tactic := range s.tactics() {
			option := s.best.tactics[i][tactic.Name]
			if !slices.Contains(tactic.Options, option) {
				option = tactic.Options[0]
			}
			parts = append(parts, tactic.Name+": "+option)
		}
		habit := strings.Join(parts, ", ")
		if who[habit] = append(who[habit], g.name); len(who[habit]) == 1 {
			habits = append(habits, habit)
		}
	}
	var lines []string
	for _, habit := range habits {
		lines = append(lines, fmt.Sprintf("%s — %s.", strings.Join(who[habit], ", "), habit))
	}
	if s.best.priority != nil {
		var names []string
		for _, g := range s.best.priority {
			names = append(names, g.name)
		}
		lines = append(lines, "Those who focus attack "+strings.Join(names, ", then ")+".")
	}
	return lines
}
