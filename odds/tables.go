package odds

import (
	"math"

	"github.com/scarbook/scarbook/input"
)

// A result in an alias table is the victim's new state, the change to the attacker, and whether there is more to do
// than to store that state.
const (
	stateBits  = 20
	stateMask  = 1<<stateBits - 1
	changeMask = 1<<11 - 1
	eventBit   = 31
)

// tables holds what a worker has learnt of the blows that it has met. They depend on the rules alone,
// so it makes no difference to a result when they are filled or forgotten.
//
// A blow takes three steps. The attacker's state gives a row of lookups. The victim picks one, which has the chance
// to land and a row of spans. The victim's state picks one of those, which is an alias table of results.
type tables struct {
	knownBlows
	floors floors

	rows [][]uint32 // by [slotOf] an attack and the attacker's state; 0 if it is not known yet
	// The lookups have a row for each key. They have a column for each member of the other side
	// or, for those who size a victim up, for each state.
	byMember, byState grid[lookup]

	spreads
	spans    grid[span] // by spread and the victim's state
	columns  []column
	afters   map[afterID]stateID
	stirring map[blowID]float64

	filled          int  // counts lookups and spans
	attackersChange bool // through some blow in the tables

	alias aliasBuilder
}

type lookup struct {
	lands uint32 // a random number under it is no miss, once the floor has been taken off
	spans uint32 // 0 if it is not known yet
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

func (t *tables) reset(m *model) {
	attacks := 0
	for _, kind := range m.kinds {
		attacks = max(attacks, len(kind.routine))
	}
	t.knownBlows = knownBlows{blows: newBlows(newStates(m))}
	t.rows, t.spreads, t.spans = make([][]uint32, 2*attacks), newSpreads(), grid[span]{}
	t.columns, t.afters, t.stirring = t.columns[:0], map[afterID]stateID{}, map[blowID]float64{}
}

// widen makes room for every state that is known.
func (t *tables) widen() {
	t.spans.widen(len(t.list))
	t.forgetLookups()
}

// forgetLookups is for when the spans have moved, or the members have changed.
func (t *tables) forgetLookups() {
	for slot := range t.rows {
		t.rows[slot] = make([]uint32, t.spans.stride)
	}
	// There is room for those who are out too, since a field can be deployed again with more of them standing.
	listed := max(len(t.fight.Sides[0].Members), len(t.fight.Sides[1].Members))
	t.byMember, t.byState = grid[lookup]{stride: listed}, grid[lookup]{stride: t.spans.stride}
	t.byMember.row(0)
	t.byState.row(0)
}

var errTooManyStates = input.Errorf("these fighters can be in more than a million states; use fewer or smaller dice")

func (t *tables) lookUp(k keyID, victim stateID) lookup {
	t.filled++
	key, strokes, lands := t.keys[k], t.swingAt(k, victim).strokes, 0.0
	for _, s := range strokes {
		lands += s.p
	}
	left := 1 - t.floors.of(key.kind, int(key.attack), key.unawares).float()
	switch {
	case lands > left+roundingError:
		t.err = errBelowFloor
	case len(t.changes[k]) > changeMask:
		t.err = errTooManyStates
	}
	return lookup{lands: uint32(math.Round(min(1, lands/left) * math.MaxUint32)), spans: t.spans.row(int(t.number(strokes, lands)))}
}

// build makes the alias table of a row of spans and a victim.
func (t *tables) build(row uint32, victim stateID) {
	t.filled++
	spread := swing{strokes: t.strokes[int(row)/t.spans.stride]}
	outcomes := t.outcomesFor(victim, func(stateID) swing { return spread })
	if len(t.list) > stateMask {
		t.err = errTooManyStates
	}
	t.alias.add(uint32(victim), outcomes[0].p)
	for _, o := range outcomes[1:] {
		t.alias.add(t.result(o), o.p)
	}
	first := len(t.columns)
	t.columns = t.alias.build(roomy(t.columns, len(outcomes)))
	t.spans.cells[row+uint32(victim)] = span{first: uint32(first), width: uint32(len(t.columns) - first)}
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

// bytes returns roughly how much memory the tables hold, apart from what [blows] keeps within its own bounds.
func (t *tables) bytes() int {
	cells := len(t.byMember.cells) + len(t.byState.cells) + len(t.spans.cells)
	return 16*len(t.columns) + 8*cells + 32*len(t.stirring) + (140+4*len(t.rows))*len(t.list) + 200*(len(t.keys)+len(t.known)+len(t.strokes))
}
