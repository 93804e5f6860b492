package odds

import (
	"cmp"
	"slices"
)

// rank is one side in every lane of a [field].
type rank struct {
	windows [laneCount]window
	fell    [laneCount]uint8 // the states that its casualties have fallen into, a bit each

	members []member
	counts  []uint8  // by member: 1 if its fall goes in fell
	line    []int    // the members, in the order that those who focus attack them
	leads   fraction // the chance to go first

	states []stateID // at the [spot] of each member
	acts   []lanes   // by member: where it is standing and engaged
	idle   []lanes   // by member: where it may be about to lose its go

	// order lists the members, as spots in states, with a row for each place in line.
	// Those who fall are dropped from the front, so the ones in reach are a window that slides along it.
	order []spot
	// ordered means that a foe attacks the first one standing, so the order has to be kept.
	ordered bool
	losses  []loss // by how many are out
	scored  bool   // whether it flees takes a roll, which depends on who is left

	starts  []stateID // by member; 0 if it has to be rolled
	musters []roster  // by kind
}

// roster rolls a kind up.
type roster struct {
	columns []column
	ids     []stateID // by start; 0 until it is first rolled
}

// spot is a position in a list that has a row of lanes for each member, or for each place in line.
type spot uint32

func spotOf(row int, lane uint8) spot { return spot(row*laneCount) + spot(lane) }
func (s spot) row() int               { return int(s / laneCount) }
func (s spot) lane() uint8            { return uint8(s) }

// window is the places in line that are in reach in a lane. The row of the first is how many are out.
type window struct {
	first spot
	reach uint32
}

// loss is what it means for so many to be out.
type loss struct {
	reach   uint32
	ends    uint8 // 1 if the fight ends or, for a scored side, may
	stepsUp bool  // the next in line has just come into reach
}

// mostLazyStarts bounds the width of the table of a blow at someone unrolled.
const mostLazyStarts = 256

func newRank(m *model, s int, flees fleeChance) *rank {
	members := m.sides[s].members
	n := len(members)
	r := &rank{
		members: members, leads: fraction(m.leads[s]*float64(certain) + 0.5),
		counts: make([]uint8, n), line: make([]int, n),
		states: make([]stateID, n*laneCount), order: make([]spot, n*laneCount),
		acts: make([]lanes, n), idle: make([]lanes, n), starts: make([]stateID, n), musters: make([]roster, len(m.kinds)),
		ordered: slices.ContainsFunc(m.kinds, func(k kind) bool { return k.side != s && k.focus }),
	}
	r.scored = m.fight.Settings.Morale && slices.ContainsFunc(m.kinds, func(k kind) bool { return k.side == s && k.sheet.Morale > 0 })
	everyone := make([]uint16, n)
	for i, mb := range members {
		everyone[i], r.line[i] = uint16(i), i
		if mb.counts {
			r.counts[i] = 1
		}
	}
	slices.SortStableFunc(r.line, func(a, b int) int {
		turn := func(i int) int { return slices.Index(m.priority, m.fight.Sides[s].Members[members[i].listed].Sheet) }
		return turn(a) - turn(b)
	})
	// With the most timid first, everyone[:left] is the likeliest of any so many to flee.
	slices.SortStableFunc(everyone, func(a, b uint16) int {
		return cmp.Compare(uint(m.kinds[members[a].kind].sheet.Morale-1), uint(m.kinds[members[b].kind].sheet.Morale-1))
	})
	for out := range n + 1 {
		now := loss{reach: uint32(m.fight.Sides[s].Engaged(n - out))}
		if out > 0 && flees.after(m, s, everyone[:n-out]) > 0 {
			now.ends = 1
		}
		now.stepsUp = out > 0 && now.reach == r.losses[out-1].reach
		r.losses = append(r.losses, now)
	}
	return r
}

// statesOf returns a member's state in each lane.
func (r *rank) statesOf(member int) *[laneCount]stateID {
	return (*[laneCount]stateID)(r.states[spotOf(member, 0):])
}

func (r *rank) numberStarts(s *states) {
	var alias aliasBuilder
	clear(r.musters)
	for i := range r.members {
		switch mb := &r.members[i]; {
		case len(mb.starts) == 1:
			r.starts[i] = s.id(fighterState{State: mb.starts[0].Result, kind: mb.kind})
		case mb.lazy && len(mb.starts) <= mostLazyStarts && !s.untabled:
			r.starts[i] = s.unrolled(mb)
		case r.musters[mb.kind].ids == nil:
			for at, start := range mb.starts {
				alias.add(uint32(at), start.P)
			}
			r.musters[mb.kind] = roster{columns: alias.build(nil), ids: make([]stateID, len(mb.starts))}
		}
	}
}

// muster lines the side up afresh in some lanes.
func (r *rank) muster(f *field, list []uint8, fresh *lanes) {
	reach := r.losses[0].reach
	for _, lane := range list {
		r.windows[lane] = window{first: spot(lane), reach: reach}
	}
	for place, i := range r.line {
		row, start := spotOf(i, 0), r.starts[i]
		states, order := r.statesOf(i), (*[laneCount]spot)(r.order[spotOf(place, 0):])
		for _, lane := range list {
			states[lane], order[lane] = start, row+spot(lane)
		}
		if start == 0 {
			r.roll(f, &r.members[i], states, list)
		}
		if f.idle[start] || start == 0 && !r.members[i].lazy {
			r.idle[i].include(fresh)
		}
		if place < int(reach) {
			r.acts[i].include(fresh)
		} else {
			r.acts[i].exclude(fresh)
		}
	}
}

func (r *rank) roll(f *field, mb *member, states *[laneCount]stateID, list []uint8) {
	roster := &r.musters[mb.kind]
	for _, lane := range list {
		column, fraction := span{width: uint32(len(roster.columns))}.column(uint32(f.random.uint64()))
		rolled := roster.columns[column].pick(fraction)
		if roster.ids[rolled] == 0 {
			roster.ids[rolled] = f.id(fighterState{State: mb.starts[rolled].Result, kind: mb.kind})
		}
		states[lane] = roster.ids[rolled]
	}
}

// standing lists those who are standing in a lane.
func (r *rank) standing(lane uint8, list []uint16) []uint16 {
	for place := r.windows[lane].first; int(place) < len(r.order); place += laneCount {
		list = append(list, uint16(r.order[place].row()))
	}
	return list
}
