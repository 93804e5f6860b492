package odds

import "github.com/scarbook/scarbook/input"

// A result in an alias table is the victim's new state, the change to the attacker, and whether there is more to do
// than to store that state.
const (
	stateBits  = 20
	stateMask  = 1<<stateBits - 1
	changeMask = 1<<11 - 1
	eventBit   = 31
)

// tables holds an alias table for each blow that a worker has met. They depend on the rules alone,
// so it makes no difference to a result when they are filled or forgotten.
type tables struct {
	knownBlows
	floors floors

	columns []column
	spans   map[blowID]span
	volley  *volley
	// offsets holds, by [slotOf] an attack and the attacker's state, its key's offset; or 0 if that is not known yet.
	offsets [][]uint32
	afters  map[afterID]stateID

	attackersChange bool // through some blow in the tables

	alias aliasBuilder
}

type indexEntry struct {
	tag uint32 // the complement of the key's offset, so that an empty entry matches none
	span
}

type afterID struct {
	attacker stateID
	attack   int32
	change   uint32
}

func slotOf(attack int, unawares bool) int {
	if unawares {
		return 2*attack + 1
	}
	return 2 * attack
}

// offsetOf spreads keys evenly through the index, by the golden ratio. It is never 0.
func offsetOf(k keyID) uint32 {
	const golden = 648_055 // odd, and 2^stateBits / φ
	return uint32(k+1) * golden
}

func (t *tables) reset(m *model) {
	attacks := 0
	for _, kind := range m.kinds {
		attacks = max(attacks, len(kind.routine))
	}
	t.knownBlows = knownBlows{blows: newBlows(newStates(m))}
	t.columns, t.spans, t.afters, t.offsets = t.columns[:0], map[blowID]span{}, map[afterID]stateID{}, make([][]uint32, 2*attacks)
	if t.volley == nil {
		t.volley = new(volley)
	} else {
		clear(t.volley.index[:])
	}
}

// offsetsOf returns the offsets of an attack, with a place for every state.
func (t *tables) offsetsOf(slot int) []uint32 {
	if missing := len(t.list) - len(t.offsets[slot]); missing > 0 {
		t.offsets[slot] = append(t.offsets[slot], make([]uint32, missing)...)
	}
	return t.offsets[slot]
}

// fill puts a blow's table in the index.
func (t *tables) fill(attacker stateID, attack int, unawares bool, victim stateID) {
	k := t.key(attacker, attack, unawares)
	found, known := t.spans[blowID{k, victim}]
	if !known {
		found = t.build(k, victim)
		t.spans[blowID{k, victim}] = found
	}
	offset := offsetOf(k)
	t.offsetsOf(slotOf(attack, unawares))[attacker] = offset
	t.volley.index[(offset+uint32(victim))&stateMask] = indexEntry{tag: ^offset, span: found}
}

func (t *tables) build(k keyID, victim stateID) span {
	outcomes := t.blows.outcomesOf(k, victim)
	if len(t.list) > stateMask || len(t.changes[k]) > changeMask {
		t.err = input.Errorf("these fighters can be in more than a million states; use fewer or smaller dice")
	}
	key := &t.keys[k]
	stay := outcomes[0].p - t.floors.of(key.kind, int(key.attack), key.unawares).float()
	if stay < -roundingError {
		t.err = errBelowFloor
	}
	if stay > roundingError {
		t.alias.add(uint32(victim), stay)
	}
	for _, o := range outcomes[1:] {
		t.alias.add(t.result(o), o.p)
	}
	first := len(t.columns)
	t.columns = t.alias.build(t.columns)
	return span{first: uint32(first), width: uint32(len(t.columns) - first)}
}

func (t *tables) result(o outcome) uint32 {
	result := uint32(o.victim)&stateMask | uint32(o.change&changeMask)<<stateBits
	t.attackersChange = t.attackersChange || o.change != 0
	if o.change != 0 || o.victim.isOut() || t.idle[o.victim] {
		result |= 1 << eventBit
	}
	return result
}

// after returns what an attacker's state becomes through its own blow.
func (t *tables) after(attacker stateID, attack int, unawares bool, change uint32) stateID {
	id := afterID{attacker: attacker, attack: int32(slotOf(attack, unawares)), change: change}
	next, known := t.afters[id]
	if !known {
		next = t.changed(attacker, t.key(attacker, attack, unawares), changeID(change))
		t.afters[id] = next
	}
	return next
}

// bytes returns roughly how much memory the tables hold.
func (t *tables) bytes() int {
	return 16*len(t.columns) + 40*len(t.spans) + (140+4*len(t.offsets))*len(t.list) + 200*len(t.keys) + 200*len(t.known)
}
