package odds

import (
	"github.com/scarbook/scarbook/harm"
)

// stateID numbers a fighter's state. The first few stand for everyone who is out, whatever their kind.
type stateID uint32

// firstStanding is the lowest ID of someone who is standing.
const firstStanding = stateID(2 * (harm.Dead + 1))

func outID(state *harm.State) stateID {
	if state.Scarred {
		return stateID(2*state.Condition + 1)
	}
	return stateID(2 * state.Condition)
}

func (id stateID) isOut() bool { return id < firstStanding }

// condition returns that of someone who is out.
func (id stateID) condition() harm.Condition { return harm.Condition(id / 2) }

func (id stateID) outState() harm.State {
	return harm.State{Condition: id.condition(), Scarred: id%2 == 1}
}

// fighterState is a state of one kind. It has no padding, so a map hashes it in one pass.
type fighterState struct {
	harm.State
	kind int32
	// unrolled is 1 for a lazy kind that nobody has attacked yet. State is then that of its first start.
	unrolled int32
}

// keyID numbers a key.
type keyID int32

// key is what an attacker brings to a blow. With the victim's state, it decides what the blow can do.
type key struct {
	brings   harm.State
	kind     int32
	attack   int16
	unawares bool
}

// changeID numbers, within a key, what a blow does to its own attacker. 0 is nothing.
type changeID uint16

// states numbers the states and keys that an engine has met.
type states struct {
	*model
	list  []fighterState
	ids   map[fighterState]stateID
	idle  []bool    // by state: it loses its next go
	woken []stateID // by idle state: what it is once it has, or 0 if that is not known yet

	anyIdle, anyScarred bool // among the standing states

	keys    []key
	keyIDs  map[key]keyID
	changes [][]harm.State // by key and change: what becomes of the state that was brought

	// free is the side whose choices are open, or nobody.
	free    int
	fighter harm.Fighter // scratch
}

const nobody = -1

func newStates(m *model) *states {
	s := &states{model: m, ids: map[fighterState]stateID{}, keyIDs: map[key]keyID{}, free: nobody}
	for id := range firstStanding {
		s.list = append(s.list, fighterState{State: id.outState()})
	}
	s.idle, s.woken = make([]bool, len(s.list)), make([]stateID, len(s.list))
	return s
}

func (s *states) id(state fighterState) stateID {
	if state.Condition != harm.Standing {
		return outID(&state.State)
	}
	id, known := s.ids[state]
	if !known {
		id = stateID(len(s.list))
		_, attacks := s.fight.System.BeginGo(state.State)
		s.list, s.idle, s.woken, s.ids[state] = append(s.list, state), append(s.idle, !attacks), append(s.woken, 0), id
		s.anyIdle, s.anyScarred = s.anyIdle || !attacks, s.anyScarred || state.Scarred
	}
	return id
}

// unrolled returns the state of a lazy member before anyone attacks it.
func (s *states) unrolled(mb *member) stateID {
	return s.id(fighterState{State: mb.starts[0].Result, kind: mb.kind, unrolled: 1})
}

func (s *states) scarred(id stateID) bool {
	return s.list[id].Scarred && s.list[id].Condition != harm.Dead
}

// afterLostGo returns what an idle state becomes once it has lost its go.
func (s *states) afterLostGo(id stateID) stateID {
	if s.woken[id] == 0 {
		state := s.list[id]
		state.State, _ = s.fight.System.BeginGo(state.State)
		next := s.id(state)
		s.woken[id] = next
	}
	return s.woken[id]
}

func (s *states) key(attacker stateID, attack int, unawares bool) keyID {
	state := &s.list[attacker]
	kind := &s.kinds[state.kind]
	s.fighter = harm.Fighter{Sheet: kind.sheet, State: state.State, Free: kind.side == s.free}
	k := key{brings: s.fight.System.Brings(&s.fighter, &kind.routine[attack]), kind: state.kind, attack: int16(attack), unawares: unawares}
	id, known := s.keyIDs[k]
	if !known {
		id = keyID(len(s.keys))
		s.keys, s.changes, s.keyIDs[k] = append(s.keys, k), append(s.changes, []harm.State{k.brings}), id
	}
	return id
}

func (s *states) change(k keyID, after *harm.State) changeID {
	for id := range s.changes[k] {
		if s.changes[k][id] == *after {
			return changeID(id)
		}
	}
	s.changes[k] = append(s.changes[k], *after)
	return changeID(len(s.changes[k]) - 1)
}

// changed returns what an attacker's state becomes through its own blow.
func (s *states) changed(attacker stateID, k keyID, change changeID) stateID {
	state := s.list[attacker]
	state.State = state.Changed(s.keys[k].brings, s.changes[k][change])
	return s.id(state)
}
