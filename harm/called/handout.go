package called

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/handout"
)

// Handout puts the rules into words.
func (s *System) Handout() []handout.Section {
	acs := handout.Table{Title: "Where to aim", Columns: []string{"Place", "AC", "Adds the armour of"}}
	effects := handout.Table{Title: "What it does", Ours: true, Columns: []string{"Place", "Graze", "Hit", "Critical"}}
	for _, place := range append(slices.Clip(s.places(nil)), weakSpot) {
		shot, spoken := s.Shots[place], strings.ReplaceAll(place, "-", " ")
		acs.Add(spoken, fmt.Sprint(shot.AC), handout.Either(shot.Bare, "nothing", "the "+shot.Part.Spoken()))
		effects.Add(spoken, s.word(shot.Graze), s.word(shot.Hit), s.word(shot.Critical))
	}
	return []handout.Section{{
		Title: s.About().Title,
		Rules: []handout.Rule{
			handout.Theirs("There are no hit points. Name a part and roll a d20. You miss if it is above your attack stat, or %s the part's AC.",
				handout.Either(s.EqualAC == EqualMisses, "not above", "below")),
			handout.Ours("Your attack stat is %d + your attack bonus. There is no natural 1 or 20, and shields do nothing.", s.AttackStat),
			handout.Theirs("Otherwise the margin over AC decides: %d or more is a critical, %d or more a hit, and less a graze. The referee has the last word on what it does.", s.CriticalMargin, s.HitMargin),
			handout.Ours("If you are hampered, roll twice and keep the worse result. Hampered %s, you are down.", times(s.HampersToFall)),
			handout.Ours("A graze heals in %s, a hit in %s, and a critical, once tended, in %s.", s.LightHeals, s.SeriousHeals, s.LethalHeals),
		},
		Tables: []handout.Table{acs, s.ArmorTable(), effects},
	}}
}

func (s *System) word(effect Effect) string {
	if effect == DownOrHamper {
		return fmt.Sprintf("down on %d in 6, else hampered", s.DownOn)
	}
	return strings.ReplaceAll(string(effect), "_", ", ")
}
