package odds

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// swing is the odds of the attacker's half of a blow.
type swing struct {
	miss    float64 // the chance that it changes nothing, and leaves nothing to land
	strokes []stroke
}

// stroke is one way for a swing to be more than a miss.
type stroke struct {
	p      float64
	impact impactID
	change changeID
}

// impactID numbers an impact. 0 is that nothing lands.
type impactID int32

type impact struct {
	harm.Impact
	unawares bool
}

// half is how one half of a blow leaves its own fighter, and what has yet to land.
type half struct {
	state  harm.State
	impact harm.Impact
	lands  bool
}

// swings holds what is known of the attacker's half of blows.
type swings struct {
	impacts   []impact
	impactIDs map[impact]impactID
	// blind holds the swings of those who do not size a victim up, while there is room.
	blind      map[pairing]swing
	blindBytes int
}

type pairing struct {
	key  keyID
	kind int32
}

func newSwings() swings {
	return swings{impacts: make([]impact, 1), impactIDs: map[impact]impactID{}, blind: map[pairing]swing{}}
}

func (s *swings) impactOf(h *half, unawares bool) impactID {
	if !h.lands {
		return 0
	}
	i := impact{h.impact, unawares}
	id, known := s.impactIDs[i]
	if !known {
		id = impactID(len(s.impacts))
		s.impacts, s.impactIDs[i] = append(s.impacts, i), id
	}
	return id
}

// swingAt returns the odds of a swing, in an order that depends on the rule alone.
func (b *blows) swingAt(k keyID, victim stateID) swing {
	key, state := b.keys[k], b.list[victim]
	found, known := b.blind[pairing{k, state.kind}]
	if known {
		return found
	}
	b.prepare(k, &state)
	endings := b.explorer.Endings(b.swingRule)
	found.strokes = make([]stroke, 0, len(endings))
	for i := range endings {
		ending := &endings[i]
		s := stroke{p: ending.P, impact: b.impactOf(&ending.Result, key.unawares), change: b.change(k, &ending.Result.state)}
		if s.impact == 0 && s.change == 0 {
			found.miss += s.p
		} else {
			found.strokes = append(found.strokes, s)
		}
	}
	if !b.kinds[key.kind].sizesUp && b.blindBytes < mostHeld/4 {
		b.blind[pairing{k, state.kind}], b.blindBytes = found, b.blindBytes+64+16*cap(found.strokes)
	}
	return found
}

func (b *blows) swingRule(ask chance.Asker) (h half) {
	if b.begin() {
		h.impact, h.lands = b.fight.System.Swing(ask, &b.blow)
	}
	h.state = b.blow.Attacker.State
	return h
}
