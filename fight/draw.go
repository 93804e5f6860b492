package fight

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// isDrawn reports whether nothing that anyone would do can change anything.
func (p *play) isDrawn() bool {
	for side := range p.Sides {
		reach := p.inReach(1 - side)
		for _, i := range p.inReach(side) {
			me, targets := p.fighters[side][i], reach
			if next, _ := p.System.BeginGo(me.State); next != me.State {
				return false
			}
			if Focuses(me.Sheet) {
				targets = reach[:1]
			}
			if slices.ContainsFunc(targets, func(foe int) bool { return CanHarm(p.System, me, p.fighters[1-side][foe]) }) {
				return false
			}
		}
	}
	return true
}

// CanHarm reports whether any of an attacker's blows, made by its tactics, can change the victim's state.
func CanHarm(system harm.System, attacker, victim harm.Fighter) bool {
	var explorer chance.Explorer[bool]
	for _, weapon := range attacker.Sheet.Routine() {
		endings := explorer.Endings(func(ask chance.Asker) bool {
			blow := harm.Blow{Attacker: attacker, Victim: victim, Weapon: &weapon}
			system.Strike(ask, &blow)
			return blow.Victim.State != victim.State
		})
		if slices.ContainsFunc(endings, func(e chance.Ending[bool]) bool { return e.Result }) {
			return true
		}
	}
	return false
}
