package locations

import (
	"slices"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

var (
	aims = append([]string{"anywhere"}, sheet.PartNames...)

	shatterTactic = harm.Tactic{
		Name:    "shatter",
		Doc:     "Shatter whenever allowed, only to stop a Maiming, or never. Armour goes before the shield.",
		Options: []string{"always", "maim", "never"},
	}
	aimTactic = harm.Tactic{
		Name:    "aim",
		Doc:     "Aim at one part, with Disadvantage.",
		Options: append([]string{"none"}, sheet.PartNames...),
	}
)

func habitualAim(f *harm.Fighter) int {
	aim := f.Tactic(aimTactic.Name)
	if aim == "" {
		return 0
	}
	return max(0, slices.Index(aimTactic.Options, aim))
}

func wantsToShatter(f *harm.Fighter, maims bool) bool {
	habit := f.Tactic(shatterTactic.Name)
	return habit != "never" && (maims || habit != "maim")
}
