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

// isDeath reports whether a fight that ends with this toll has cost a life. Those who lose cannot tend their dying.
func (t toll) isDeath(winner int) bool { return t == someoneDead || t == someoneDying && winner == 1 }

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
	list    []lineup
	ids     map[lineup]lineupID
	counts  []bool // by member: whether its fall goes on the toll
	scratch []byte
}

// tollAfter returns a lineup's toll once a member is in a new state.
func (ls *lineups) tollAfter(from lineup, member int, state stateID) toll {
	if state.isOut() && ls.counts[member] {
		return max(from.toll(), tollOf(state.condition()))
	}
	return from.toll()
}

// edit puts a lineup with one member changed in scratch.
func (ls *lineups) edit(from lineup, member int, state stateID) {
	ls.scratch = append(ls.scratch[:0], from...)
	if state.isOut() {
		ls.scratch[0] = byte(ls.tollAfter(from, member, state))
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

// open numbers the lineups that a side can start in.
func (ls *lineups) open(s *states, side int, lazily bool) []opening {
	members := s.sides[side].members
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
	place(lineup(append([]byte{byte(s.sides[side].toll)}, make([]byte, 4*len(members))...)), 0, 1)
	return openings
}
