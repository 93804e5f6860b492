package soak

import "github.com/scarbook/scarbook/harm"

var (
	soakTactic = harm.Tactic{
		Name:    "soak",
		Doc:     "Spend Hit Dice while the blow would be Mortal, while any damage is left, or never.",
		Options: []string{"stand", "all", "never"},
	}
	twistTactic = harm.Tactic{
		Name:    "twist",
		Doc:     "Twist never; to finish a victim who cannot soak; or with every die at the first hit.",
		Options: []string{"never", "finish", "always"},
	}
)

func (s *System) wantsToSoak(b *harm.Blow, damage int) bool {
	switch b.Victim.Tactic(soakTactic.Name) {
	case "all":
		return true
	case "never":
		return false
	}
	return s.wouldFell(b, damage)
}

// wantsToTwist also says whether it had to look at the victim: see [chance.Choice.Peeks].
func (s *System) wantsToTwist(b *harm.Blow, damage int) (wants, peeks bool) {
	switch b.Attacker.Tactic(twistTactic.Name) {
	case "always":
		return true, false
	case "finish":
		return !canSoak(b) && !s.wouldFell(b, damage), true
	}
	return false, false
}

func (s *System) wouldFell(b *harm.Blow, damage int) bool {
	return b.Victim.Get(Wounds)+damage >= s.fallsAt(b.Victim.Sheet)
}

func twists(f *harm.Fighter) bool {
	habit := f.Tactic(twistTactic.Name)
	return habit != "" && habit != "never"
}
