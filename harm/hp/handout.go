package hp

import "github.com/scarbook/scarbook/handout"

// Handout puts the rules into words.
func (s *System) Handout() []handout.Section {
	return []handout.Section{{
		Title: s.About().Title,
		Rules: []handout.Rule{
			handout.Ours("You have a d%d of hit points for each level, or one d%d at level 0.", s.Die, s.SmallDie),
			s.ToHitRule("your foe's AC"),
			s.ACRule(),
			handout.Ours("Damage comes off hit points. %s", handout.Either(s.ZeroHP == DownAtZero,
				"At exactly 0 you are down. Below 0 you are dead.", "At 0 you are dead.")),
			handout.Ours("The down get up with %d HP.", s.GetUpHP),
		},
		Tables: []handout.Table{s.ArmorTable(), s.DamageTable()},
	}}
}
