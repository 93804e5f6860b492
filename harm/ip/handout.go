package ip

import (
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/handout"
	"github.com/scarbook/scarbook/sheet"
)

// Handout puts the rules into words.
func (s *System) Handout() []handout.Section {
	attack, tables := []handout.Rule{s.ToHitRule("your foe's AC"), s.ACRule()}, []handout.Table{s.sizeTable(), s.ArmorTable(), s.DamageTable()}
	if s.AttackRoll == TN {
		attack, tables[1] = []handout.Rule{handout.Ours(
			"To hit, roll a d6 no higher than the target number, which starts at %d and is at most %d. At 0 you hit 1 time in %d, and below that 1 in %d.",
			s.BaseTN, s.MaxTN, s.DieAtZero, s.DieBelowZero,
		)}, tickTable()
	}
	return []handout.Section{{Title: s.About().Title, Tables: tables, Rules: slices.Concat([]handout.Rule{
		handout.Theirs("Hit points are how much the story favours you: a d%d for each level. Having a name is worth level 1, and mere size is worth nothing.", s.Die),
		handout.Theirs("Injury Points are your body. They come from your size, or are the square root of (kilograms ÷ %g) d6.", s.HumanKg),
		handout.Ours("A body under %g kg is small, and one under %g kg the size of a wolf.", s.SmallKg, s.WolfKg),
	}, attack, []handout.Rule{
		handout.Theirs("Damage takes HP first, as do hunger, cold, disease and poison. At 0 IP you are dead."),
		handout.Ours("What is left of a blow after HP spills into IP."),
		handout.Theirs("Each time that the IP you have lost reach another multiple of your threshold, you take an injury: save or go into shock, and add a penalty die to every action."),
		handout.Ours("%s", handout.Either(s.Injuries == Each, "One blow can cause several injuries.", "One blow causes at most one injury.")),
		handout.Ours("The save is d20 + your save bonus, and must be more than %d. Shock costs you all the attacks of your next %s. A penalty die is one more die, of which you keep the worst.", s.SaveTarget, s.shockLasts()),
		handout.Theirs("Each IP takes %s to return. An injury's penalty die goes once its IP are back, but nothing that was lost regrows.", s.IPReturns),
		handout.Ours("IP that belong to no injury return first, and then those of the oldest."),
	})}}
}

func (s *System) sizeTable() handout.Table {
	table := handout.Table{Title: "Sizes", Columns: []string{"Size", "IP", "Threshold"}}
	for _, size := range s.SizeNames() {
		build := s.Build(&sheet.Sheet{Size: size})
		table.Add(string(size), build.IP.String(), fmt.Sprint(build.Threshold))
	}
	return table
}

func tickTable() handout.Table {
	table := handout.Table{Title: "The target number", Columns: []string{"Circumstance"}}
	for _, tick := range ticks {
		table.Add(tick.Label)
	}
	return table
}
