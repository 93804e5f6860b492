package locations

import (
	"fmt"

	"github.com/scarbook/scarbook/handout"
	"github.com/scarbook/scarbook/sheet"
)

// Handout puts the rules into words.
func (s *System) Handout() []handout.Section {
	where := handout.Table{Title: "Where a hit lands", Columns: []string{"d6", "Part"}}
	for _, part := range sheet.Parts {
		where.Add(fmt.Sprint(int(part)+1), part.Spoken())
	}
	shatters := handout.Table{Title: "What can shatter", Ours: true, Columns: []string{"Piece", "Stops"}}
	for _, grade := range s.Grades() {
		if grade != sheet.NoArmor {
			shatters.Add(string(grade), handout.Either(s.Armor[grade].Heavy, "an Injury or a Maiming", "a Maiming")+" of the part that it covers")
		}
	}
	shatters.Add("shield", "a Maiming anywhere")
	return []handout.Section{{
		Title: s.About().Title,
		Rules: []handout.Rule{
			handout.Theirs("There are no hit points and no damage rolls. A hit lands on one of six parts: roll a d6, or aim by attacking with Disadvantage."),
			s.RolledRule(),
			handout.Theirs("A whole part that is hit is Injured: Disadvantage on whatever uses it, until it heals in %s.", s.InjuryHeals),
			handout.Ours("An attack uses the weapon arm, and both arms if the weapon is two-handed."),
			handout.Theirs("An Injured part that is hit is Maimed, for good. Head or torso: you are dead. A limb: roll d6, +1 for each Injured part and +2 for each Maimed one. On %d or more you are dead, and otherwise you are bleeding out.", s.DeathOn),
			handout.Ours("The death roll counts %s. Another hit on a Maimed part repeats it. Once tended, you are down for %s.",
				handout.Either(s.DeathRoll == CountsNew, "the new Maiming", "your body as it was before the blow"), s.StumpCloses),
			handout.Ours("With a Maimed arm you hold no shield and no two-handed weapon. If it is the weapon arm, you attack with Disadvantage."),
			handout.Theirs("You may shatter a piece of armour or a shield to cancel the harm. An armourer can mend it."),
			handout.Theirs("Some attacks Maim outright, or hit several parts at once."),
		},
		Tables: []handout.Table{where, shatters},
	}}
}
