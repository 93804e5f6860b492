package odds

import "slices"

// rank is one side in every lane of a [field].
type rank struct {
	members []member
	leads   uint // the chance to go first, as [random.coins] takes it

	states [][laneCount]stateID // by member
	acts   []lanes              // by member: where it is standing and engaged
	idle   []lanes              // by member: where it may be about to lose its go

	// order lists the members, a row of lanes for each place. Those who have fallen are dropped from the front,
	// so in a lane where n are out, the ones in reach are at the next reach[n] places.
	order   [][laneCount]uint16
	windows [laneCount]window
	reach   []uint16
	// ordered means that a foe attacks the first one standing, so the order has to be kept.
	ordered bool

	// ends says, by how many are out, whether the fight is over: 0 never, 1 always, and otherwise it takes a roll.
	ends []uint8

	starts  []stateID  // by member; 0 if it has to be rolled
	musters [][]column // by kind: the table that rolls it
}

// window is the places of a [rank.order] that are in reach.
type window struct{ out, reach uint16 }

const (
	neverEnds = iota
	alwaysEnds
	mayEnd
)

// mostLazyStarts bounds the width of the table of a blow at someone unrolled.
const mostLazyStarts = 256

func newRank(m *model, s int, flees fleeChance) rank {
	members := m.sides[s].members
	n := len(members)
	r := rank{
		members: members, leads: uint(m.leads[s]*(1<<oddsBits) + 0.5),
		states: make([][laneCount]stateID, n), order: make([][laneCount]uint16, n),
		acts: make([]lanes, n), idle: make([]lanes, n), starts: make([]stateID, n), musters: make([][]column, len(m.kinds)),
		ordered: slices.ContainsFunc(m.kinds, func(k kind) bool { return k.side != s && k.focus }),
	}
	everyone := make([]uint16, n)
	for i := range everyone {
		everyone[i] = uint16(i)
	}
	// Who is left matters to a side's nerve only through their morale scores.
	scored := m.fight.Settings.Morale && slices.ContainsFunc(m.kinds, func(k kind) bool { return k.side == s && k.sheet.Morale > 0 })
	for out := range n + 1 {
		ends := uint8(mayEnd)
		if p := flees.after(m, s, everyone[out:]); out == n || !scored {
			ends = uint8(p)
		}
		r.reach, r.ends = append(r.reach, uint16(m.fight.Sides[s].Engaged(n-out))), append(r.ends, ends)
	}
	return r
}

func (r *rank) numberStarts(s *states) {
	var alias aliasBuilder
	for i := range r.members {
		switch mb := &r.members[i]; {
		case len(mb.starts) == 1:
			r.starts[i] = s.id(fighterState{State: mb.starts[0].Result, kind: mb.kind})
		case mb.lazy && len(mb.starts) <= mostLazyStarts:
			r.starts[i] = s.unrolled(mb)
		case r.musters[mb.kind] == nil:
			for at, start := range mb.starts {
				alias.add(uint32(at), start.P)
			}
			r.musters[mb.kind] = alias.build(nil)
		}
	}
}

// muster lines the side up afresh in some lanes.
func (r *rank) muster(f *field, list []uint8, fresh *lanes) {
	for _, lane := range list {
		r.windows[lane] = window{reach: r.reach[0]}
	}
	for i, start := range r.starts {
		states, order := &r.states[i], &r.order[i]
		for _, lane := range list {
			states[lane], order[lane] = start, uint16(i)
		}
		if start == 0 {
			mb := &r.members[i]
			for _, lane := range list {
				rolled := mb.starts[pick(r.musters[mb.kind], uint32(f.random.uint64()))].Result
				states[lane] = f.id(fighterState{State: rolled, kind: mb.kind})
			}
		}
		if start == 0 || f.states.idle[start] {
			r.idle[i] = r.idle[i].or(fresh)
		}
		if i < int(r.reach[0]) {
			r.acts[i] = r.acts[i].or(fresh)
		} else {
			r.acts[i] = r.acts[i].less(fresh)
		}
	}
}

// standing lists those who are standing in a lane, the ones in reach first.
func (r *rank) standing(lane uint8, list []uint16) []uint16 {
	for place := int(r.windows[lane].out); place < len(r.order); place++ {
		list = append(list, r.order[place][lane])
	}
	return list
}
