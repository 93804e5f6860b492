package odds

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// Tables grow with the pairs of kinds, and with the hit points that are lost times the ways to lose them.
const (
	mostTabledPairs  = 50_000
	mostTabledDamage = 500
)

func outgrowsTables(kinds []kind) bool {
	isHuge := func(w sheet.Weapon) bool {
		most, bounded := w.Damage.Max()
		return bounded && most > mostTabledDamage
	}
	ours := slices.IndexFunc(kinds, func(k kind) bool { return k.side == 1 })
	return ours*(len(kinds)-ours) > mostTabledPairs ||
		slices.ContainsFunc(kinds, func(k kind) bool { return slices.ContainsFunc(k.routine, isHuge) })
}

// strikeByRule settles the volley's shots by playing each through the rule itself, as the table would.
func (f *field) strikeByRule(s int, step step, unawares bool) {
	us, them := f.ranks[s], f.ranks[1-s]
	mine := &f.kinds[us.members[step.member].kind]
	var ask chance.Asker = chance.Rolled{Source: &f.random}
	events := them.events[:0]
	for shot, whom := range them.victims[:them.shots] {
		who := spotOf(step.member, whom.lane())
		attacker, victim := f.list[us.states[who]], f.list[them.states[whom]]
		f.ruled = harm.Blow{
			Attacker: harm.Fighter{Sheet: mine.sheet, State: attacker.State},
			Victim:   harm.Fighter{Sheet: f.kinds[victim.kind].sheet, State: victim.State},
			Weapon:   &mine.routine[step.attack],
			Unawares: unawares,
		}
		harm.Strike(ask, f.fight.System, &f.ruled)
		if f.ruled.Attacker.State != attacker.State {
			f.put(us, who, f.id(fighterState{State: f.ruled.Attacker.State, kind: attacker.kind}))
		}
		if f.ruled.Victim.State != victim.State {
			state := f.id(fighterState{State: f.ruled.Victim.State, kind: victim.kind})
			if f.put(them, whom, state); state.isOut() {
				them.results[shot], events = uint32(state), append(events, uint8(shot))
			}
		}
	}
	f.settle(s, step, unawares, events)
	f.forget()
}
