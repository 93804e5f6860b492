package burden

import "github.com/scarbook/scarbook/handout"

// Handout puts the rules into words.
func (s *Settings) Handout() []handout.Section {
	section := handout.Section{Title: "Packs", Rules: []handout.Rule{
		handout.Theirs("You have %d + your Constitution bonus%s in slots. Each %d coins, or part of that, fill one.",
			s.BaseSlots, handout.Either(s.StrSlots, " + your Strength bonus", ""), s.CoinsPerSlot),
		handout.Ours("Each slot over slows you, and %d over is a halt.", s.HaltOver),
	}}
	if s.Rule != Exhaustion {
		return []handout.Section{section}
	}
	causes := handout.Table{Title: "Exhaustion", Columns: []string{"Cause", "Points"}}
	for _, cause := range s.CauseNames() {
		causes.Add(Toll{Cause: cause, Times: 1}.String(), s.Causes[cause].String())
	}
	section.Tables = []handout.Table{causes}
	section.Rules = append(section.Rules,
		handout.Theirs("Each point of exhaustion fills a slot, and cannot be dropped. Sleep clears it: with rest dice, as much as the highest single die."),
		handout.Theirs("A long hour is one of travel past the day's %d. A fast watch is one at a fast pace, which adds %d mph. A stunt is one that you add to an attack.", s.DayHours, s.FastMPH),
		handout.Ours("You walk at %d mph, and an hour or a watch counts once begun.", s.WalkMPH),
	)
	return []handout.Section{section}
}
