package odds

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// strikeByRule settles the volley's shots by playing each through the rule itself, as the table would.
func (f *field) strikeByRule(s int, step step, shots int, unawares bool) {
	us, them := f.ranks[s], f.ranks[1-s]
	mine := &f.kinds[us.members[step.member].kind]
	var ask chance.Asker = chance.Rolled{Source: &f.random}
	events := f.volley.events[:0]
	for _, shot := range f.volley.shots[:shots] {
		who := spotOf(step.member, shot.victim.lane())
		attacker, victim := f.list[us.states[who]], f.list[them.states[shot.victim]]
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
			if f.put(them, shot.victim, state); state.isOut() {
				events = append(events, event{result: uint32(state), place: shot.place})
			}
		}
	}
	f.settle(s, step, unawares, events)
	f.forget()
}
