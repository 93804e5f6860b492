package odds

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

// outcome is one thing that a blow can do.
type outcome struct {
	p      float64
	victim stateID
	change changeID
}

// maxRuns is how many ways through one blow are followed.
const maxRuns = 2_000_000

var errTangledBlow = input.Errorf("one blow can go more than %d million ways; use fewer or smaller dice", maxRuns/1_000_000)

// blows works out what blows can do, by running each half of the harm system's rule with every possible answer.
type blows struct {
	*states
	swings
	landings
	explorer chance.Explorer[half]

	start, blow harm.Blow
	runs        int // through the rule, for this half of a blow
	allRuns     int
	err         error // sticks

	outcomes []outcome
	latest   []int32 // by victim: its latest place in outcomes, which may be stale
	earlier  []int32 // by place in outcomes: the one before it with the same victim, or -1
}

func newBlows(s *states) *blows {
	return &blows{states: s, swings: newSwings()}
}

func (b *blows) startCounting() { b.allRuns, b.runs = b.allRuns+b.runs, 0 }

// begin sets the blow up for a run through the rule, unless there have been too many.
func (b *blows) begin() bool {
	b.blow = b.start
	if b.runs++; b.runs > maxRuns {
		b.err = errTangledBlow
	}
	return b.runs <= maxRuns
}

// The owners of a blow's questions.
const (
	attackerOwns chance.Owner = "attacker"
	victimOwns   chance.Owner = "victim"
)

// prepare sets the rule up for one blow.
func (b *blows) prepare(k keyID, victim *fighterState) {
	key := &b.keys[k]
	kind := &b.kinds[key.kind]
	b.startCounting()
	b.start = harm.Blow{
		Attacker: harm.Fighter{ID: attackerOwns, Sheet: kind.sheet, State: key.brings},
		Victim:   harm.Fighter{ID: victimOwns, Sheet: b.kinds[victim.kind].sheet, State: victim.State},
		Weapon:   &kind.routine[key.attack],
		Unawares: key.unawares,
	}
}

// outcomesOf returns all that a blow can do, each once, in an order that depends on the rule alone.
// The first is always that nothing changes, even if its chance is 0. The list holds until the next call.
func (b *blows) outcomesOf(k keyID, victim stateID) []outcome {
	return b.outcomesFor(victim, func(rolled stateID) swing { return b.swingAt(k, rolled) })
}

// outcomesFor is [blows.outcomesOf] for any swing.
func (b *blows) outcomesFor(victim stateID, swingAt func(rolled stateID) swing) []outcome {
	b.outcomes, b.earlier = b.outcomes[:0], b.earlier[:0]
	b.add(outcome{victim: victim})
	strike := func(rolled stateID, weight float64) (stay float64) {
		s := swingAt(rolled)
		return s.miss + b.land(s.strokes, rolled, weight)
	}
	state := b.list[victim]
	if state.unrolled == 0 {
		stay := strike(victim, 1)
		b.outcomes[0].p = stay
		return b.outcomes
	}
	// Whatever chance of no change all the starts share tells nothing about which it is, so it stays unrolled.
	starts := b.kinds[state.kind].starts
	rolled, stays := make([]stateID, len(starts)), make([]float64, len(starts))
	shared := 1.0
	for i, start := range starts {
		rolled[i] = b.id(fighterState{State: start.Result.Changed(starts[0].Result, state.State), kind: state.kind})
		stays[i] = strike(rolled[i], start.P)
		shared = min(shared, stays[i])
	}
	b.outcomes[0].p = shared
	for i, start := range starts {
		if stays[i]-shared > roundingError {
			b.add(outcome{p: start.P * (stays[i] - shared), victim: rolled[i]})
		}
	}
	return b.outcomes
}

// roundingError is how far apart two sums of the same probabilities can be.
const roundingError = 1e-14

// add returns the outcome's place in the list.
func (b *blows) add(o outcome) int32 {
	b.latest = reaching(b.latest, int(o.victim))
	latest := b.latest[o.victim]
	if int(latest) >= len(b.outcomes) || b.outcomes[latest].victim != o.victim {
		latest = -1
	}
	for at := latest; at >= 0; at = b.earlier[at] {
		if b.outcomes[at].change == o.change {
			b.outcomes[at].p += o.p
			return at
		}
	}
	b.latest[o.victim] = int32(len(b.outcomes))
	b.outcomes, b.earlier = append(b.outcomes, o), append(b.earlier, latest)
	return b.latest[o.victim]
}

// knownBlows remembers the outcomes that it has worked out.
type knownBlows struct {
	*blows
	known map[blowID][]outcome
}

type blowID struct {
	key    keyID
	victim stateID
}

func (b *knownBlows) outcomesOf(k keyID, victim stateID) []outcome {
	outcomes, known := b.known[blowID{k, victim}]
	if !known {
		if b.known == nil {
			b.known = map[blowID][]outcome{}
		}
		outcomes = append(outcomes, b.blows.outcomesOf(k, victim)...)
		b.known[blowID{k, victim}] = outcomes
	}
	return outcomes
}

// changeChance returns the chance that a blow changes anything. It sums rather than subtracts, since it can be tiny.
func changeChance(outcomes []outcome) (p float64) {
	for _, o := range outcomes[1:] {
		p += o.p
	}
	return p
}
