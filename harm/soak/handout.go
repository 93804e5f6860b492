package soak

import (
	"fmt"

	"github.com/scarbook/scarbook/handout"
	"github.com/scarbook/scarbook/sheet"
)

// Handout puts the rules into words.
func (s *System) Handout() []handout.Section {
	return []handout.Section{{
		Title: s.About().Title,
		Rules: []handout.Rule{
			handout.Theirs("You have no hit points. You have a d%d Hit Die for each level, and each point of damage that gets through is a Wound. Wounds add up.", s.HitDie),
			s.ToHitRule("your foe's AC"),
			s.ACRule(),
			handout.Theirs("Once you see the damage, you may soak it: spend Hit Dice one at a time, and take each roll off this blow. Any excess is lost. You cannot soak if you cannot react."),
			handout.Theirs("A fighter who hits may twist the blade: spend Hit Dice and add their rolls to the damage."),
			handout.Ours("The blade is twisted a die at a time, before any soak."),
			handout.Theirs("A spent die returns after %s.", s.DieReturns),
			handout.Ours("%s", handout.Either(s.Recovery == InTurn, "Spent dice return one after another.", "Each die counts from when it was spent.")),
			handout.Ours("A boss can take more Wounds. They are Mortal within %d of its death, and Major within %d.", s.MortalWithin, s.MajorWithin),
			handout.Theirs("Tending stops the bleeding. A creature of level 0 has no dice."),
			handout.Ours("At level 0 a Mortal Wound kills. A Wound takes %s of rest to heal.", s.WoundHeals),
		},
		Tables: []handout.Table{s.woundTable(), s.ArmorTable(), s.DamageTable()},
	}}
}

func (s *System) woundTable() handout.Table {
	table := handout.Table{Title: "Wounds", Columns: []string{"Wounds", "Name", "Effect"}}
	effects := map[sheet.Severity]string{
		sheet.Light:     "a cut or a bruise",
		sheet.Serious:   "a broken bone, or worse",
		sheet.Lethal:    fmt.Sprintf("dying: you bleed out in [level]d%d turns", s.BleedDie),
		sheet.Incurable: "at once",
	}
	first := 1
	for wounds := 1; wounds < s.DeadAt; wounds++ {
		name, severity := s.grade(&sheet.Sheet{}, wounds)
		if next, _ := s.grade(&sheet.Sheet{}, wounds+1); next != name {
			table.Add(handout.Either(first == wounds, fmt.Sprint(wounds), fmt.Sprintf("%d to %d", first, wounds)), name, effects[severity])
			first = wounds + 1
		}
	}
	name, severity := s.grade(&sheet.Sheet{}, s.DeadAt)
	table.Add(fmt.Sprint(s.DeadAt, " or more"), name, effects[severity])
	return table
}
