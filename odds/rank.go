package odds

import (
	"cmp"
	"slices"
)

// mostMembers is how many a side can have. It fixes the size of a rank's lists,
// so that the hot loops need no bounds checks. Only the pages that are used take up memory.
const (
	mostMembers = 1024
	spotCount   = mostMembers * laneCount
	orderSize   = 2 * spotCount
)

// rank is one side in every lane of a [field].
type rank struct {
	members []member
	line    []uint16 // the members, in the order that those who focus attack them, padded to whole chunks
	leads   fraction // the chance to go first
	reach   uint32   // how many begin in reach

	queued  bool // some begin out of reach
	ordered bool // the line has to keep its order: some are queued, or a foe attacks the first
	sizedUp bool // a foe heeds the state of its victim, so nobody can wait to be rolled up
	scored  bool // whether it flees takes a roll, which depends on who is left

	starts  []stateID // by member; 0 if it has to be rolled
	musters []roster  // by kind

	volley // that is aimed at it

	// By lane:
	fronts  [laneCount]uint32 // where its line begins in order
	reaches [laneCount]uint32 // how many of the line are in reach
	outs    [laneCount]uint32
	fell    [laneCount]uint8 // the states that its casualties have fallen into, a bit each

	// By how many were out before a casualty:
	reachAfter [mostMembers]uint32
	endsAfter  [mostMembers]uint8 // 1 if the fight ends or, for a scored side, may

	acts [spotCount / 64]uint64 // a bit for each spot: it is standing and engaged
	idle [mostMembers]lanes     // by member: where it may be about to lose its go

	// At [fateAt] a member and a state that is out:
	fates [mostMembers * firstStanding]int64 // see [counts.fates]
	tolls [mostMembers * firstStanding]uint8 // what that fall adds to fell

	states [spotCount]stateID
	// order holds each lane's line of those who are standing. A line is moved back a chunk at a time, whatever is
	// in it, so each has as much room again before it.
	order [orderSize + 2*chunkSize]uint16
}

const chunkSize = 8

// chunk is as many places in line as one instruction moves.
type chunk = [chunkSize]uint16

// spot is a position in a list that has a row of lanes for each member.
type spot uint32

func spotOf(row int, lane uint8) spot { return spot(row*laneCount) + spot(lane) }
func (s spot) row() int               { return int(s / laneCount % mostMembers) }
func (s spot) lane() uint8            { return uint8(s) }

func fateAt(member int, state stateID) int { return member*int(firstStanding) + int(state) }

// enlist makes the rank one side of a fight.
func (r *rank) enlist(m *model, s int, flees fleeChance) {
	anyKind := func(side int, is func(kind) bool) bool {
		return slices.ContainsFunc(m.kinds, func(k kind) bool { return k.side == side && is(k) })
	}
	n := len(m.sides[s].members)
	r.members, r.leads = m.sides[s].members, fraction(m.leads[s]*float64(certain)+0.5)
	r.starts, r.musters = make([]stateID, n), make([]roster, len(m.kinds))
	r.reach = uint32(m.fight.Sides[s].Engaged(n))
	r.queued = int(r.reach) < n
	r.ordered = r.queued || anyKind(1-s, func(k kind) bool { return k.focus })
	r.sizedUp = anyKind(1-s, func(k kind) bool { return k.sizesUp })
	r.scored = m.fight.Settings.Morale && anyKind(s, func(k kind) bool { return k.sheet.Morale > 0 })
	clear(r.states[:spotOf(n, 0)])
	clear(r.order[:2*laneCount*chunkSize+chunkSize]) // a line of one is never written again
	r.formLine(m, s)
	r.foreseeLosses(m, s, flees)
}

// sortedMembers lists the members in the order of a number that each has.
func (r *rank) sortedMembers(by func(member) uint) []uint16 {
	list := make([]uint16, len(r.members))
	for i := range list {
		list[i] = uint16(i)
	}
	slices.SortStableFunc(list, func(a, b uint16) int { return cmp.Compare(by(r.members[a]), by(r.members[b])) })
	return list
}

func (r *rank) formLine(m *model, s int) {
	r.line = r.sortedMembers(func(mb member) uint {
		return uint(1 + slices.Index(m.priority, m.fight.Sides[s].Members[mb.listed].Sheet))
	})
	r.line = append(r.line, make([]uint16, -len(r.line)&(chunkSize-1))...)
}

// foreseeLosses works out what each casualty will mean.
func (r *rank) foreseeLosses(m *model, s int, flees fleeChance) {
	// With the most timid first, timid[:n] is the likeliest of any n to flee.
	timid := r.sortedMembers(func(mb member) uint { return uint(m.kinds[mb.kind].sheet.Morale - 1) })
	for out := range timid {
		left := timid[:len(timid)-out-1]
		r.reachAfter[out], r.endsAfter[out] = uint32(m.fight.Sides[s].Engaged(len(left))), 0
		if flees.after(m, s, left) > 0 {
			r.endsAfter[out] = 1
		}
	}
	for i, mb := range r.members {
		for id := range firstStanding {
			if r.tolls[fateAt(i, id)] = 0; mb.counts {
				r.tolls[fateAt(i, id)] = 1 << id
			}
		}
	}
}

func (r *rank) chunkAt(at uint32) *chunk { return (*chunk)(r.order[at:]) }

// acting returns the lanes in which a member is standing and engaged.
func (r *rank) acting(member int) *lanes { return (*lanes)(r.acts[member*len(lanes{}):]) }

// statesOf returns a member's state in each lane.
func (r *rank) statesOf(member int) *[laneCount]stateID {
	return (*[laneCount]stateID)(r.states[spotOf(member, 0):])
}

// standing lists those who are standing in a lane.
func (r *rank) standing(lane uint8) []uint16 {
	return r.order[r.fronts[lane]:][:len(r.members)-int(r.outs[lane])]
}
