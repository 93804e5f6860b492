package odds

import (
	"encoding/binary"

	"github.com/scarbook/scarbook/harm"
)

// lineup is the state of a whole side: its toll in one byte, and then each member's [stateID].
// All who are out have ID 0, since how they fell makes no difference to the rest of the fight.
type lineup string

// toll is the worst that has befallen a member of the first side, for [Result.Death].
type toll byte

const (
	nobodyLost toll = iota
	someoneDying
	someoneDead
)

func tollOf(c harm.Condition) toll {
	return [...]toll{nobodyLost, nobodyLost, someoneDying, someoneDead}[c]
}

func (l lineup) toll() toll { return toll(l[0]) }

func (l lineup) member(i int) stateID {
	at := l[1+4*i:][:4]
	return stateID(at[0]) | stateID(at[1])<<8 | stateID(at[2])<<16 | stateID(at[3])<<24
}

// standing appends the members who are standing to list.
func (l lineup) standing(list []uint16) []uint16 {
	for i := range len(l) / 4 {
		if !l.member(i).isOut() {
			list = append(list, uint16(i))
		}
	}
	return list
}

// lineupID numbers a lineup within its side.
type lineupID int32

// lineups numbers the lineups of a side.
type lineups struct {
	list      []lineup
	ids       map[lineup]lineupID
	keepsToll bool
	scratch   []byte
}

// edit puts a lineup with one member changed in scratch.
func (ls *lineups) edit(from lineup, member int, state stateID) {
	ls.scratch = append(ls.scratch[:0], from...)
	if state.isOut() {
		if ls.keepsToll {
			ls.scratch[0] = max(ls.scratch[0], byte(tollOf(state.condition())))
		}
		state = 0
	}
	binary.LittleEndian.PutUint32(ls.scratch[1+4*member:], uint32(state))
}

// with returns the ID of a lineup with one member changed.
func (ls *lineups) with(from lineup, member int, state stateID) lineupID {
	ls.edit(from, member, state)
	id, known := ls.ids[lineup(ls.scratch)]
	if !known {
		id = lineupID(len(ls.list))
		ls.list = append(ls.list, lineup(ls.scratch))
		ls.ids[ls.list[id]] = id
	}
	return id
}

// opening is a lineup that a side can start in.
type opening struct {
	id lineupID
	p  float64
}

// open numbers the lineups that a side can start in. It reports false if there are more than limit.
func (ls *lineups) open(s *states, side int, lazily bool, limit int) ([]opening, bool) {
	members := s.sides[side].members
	count := 1
	for _, mb := range members {
		if !mb.lazy || !lazily {
			if count *= len(mb.starts); count > limit {
				return nil, false
			}
		}
	}
	ls.ids = make(map[lineup]lineupID, count)
	var openings []opening
	var place func(from lineup, i int, p float64)
	place = func(from lineup, i int, p float64) {
		put := func(state stateID, p float64) {
			if i == len(members)-1 {
				openings = append(openings, opening{ls.with(from, i, state), p})
				return
			}
			ls.edit(from, i, state)
			place(lineup(ls.scratch), i+1, p)
		}
		if members[i].lazy && lazily {
			put(s.unrolled(&members[i]), p)
			return
		}
		for _, start := range members[i].starts {
			put(s.id(fighterState{State: start.Result, kind: members[i].kind}), p*start.P)
		}
	}
	place(lineup(make([]byte, 1+4*len(members))), 0, 1)
	return openings, true
}
