package odds

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// landings holds what is known of the victim's half of blows. It is a graph of stages, each explored once,
// whoever swung and however the victim came to it.
type landings struct {
	stages   []stage
	stageIDs [][]stageID // by victim and impact: 1 + the ID, or 0
	passages []passage
	queue    []stageID // of those that have some mass
	held     int       // bytes, roughly
}

// mostHeld is how many bytes of stages are kept from one blow to the next.
const mostHeld = 16 << 20

// plight is a victim with an impact yet to land.
type plight struct {
	victim stateID
	impact impactID
}

// stageID is a place in [landings.stages] or, if negative, the complement of the state in which a blow has ended.
type stageID int32

type stage struct {
	plight
	first, end int32   // of its passages; end is 0 until it is explored
	mass       float64 // the chance to be here that has yet to be passed on
}

type passage struct {
	p  float64
	to stageID
}

func (b *blows) stageOf(p plight) stageID {
	if p.impact == 0 {
		return ^stageID(p.victim)
	}
	b.stageIDs = reaching(b.stageIDs, int(p.victim))
	if int(p.impact) >= len(b.stageIDs[p.victim]) {
		// Room for every impact so far spares growing the list for each.
		b.held += 4 * (len(b.impacts) - len(b.stageIDs[p.victim]))
		b.stageIDs[p.victim] = reaching(b.stageIDs[p.victim], len(b.impacts)-1)
	}
	id := &b.stageIDs[p.victim][p.impact]
	if *id == 0 {
		b.stages, b.held = append(roomy(b.stages, 1), stage{plight: p}), b.held+32
		*id = stageID(len(b.stages))
	}
	return *id - 1
}

// land adds the outcomes of some strokes in which something changes, and returns the chance that nothing does.
func (b *blows) land(strokes []stroke, victim stateID, weight float64) (stay float64) {
	const passagesPerRun = 32 // that take about as long
	if b.held > mostHeld {
		b.landings = landings{stages: b.stages[:0], passages: b.passages[:0]}
	}
	b.startCounting()
	var change changeID
	reach := func(to stageID, p float64) {
		switch {
		case p == 0:
		case to >= 0:
			if b.stages[to].mass == 0 {
				b.queue = append(b.queue, to)
			}
			b.stages[to].mass += p
		case change == 0 && stateID(^to) == victim:
			stay += p
		default:
			b.add(outcome{p: weight * p, victim: stateID(^to), change: change})
		}
	}
	followed := 0
	for i, s := range strokes {
		change = s.change
		reach(b.stageOf(plight{victim, s.impact}), s.p)
		if i+1 < len(strokes) && strokes[i+1].change == change {
			continue
		}
		for left := 0; left < len(b.queue); {
			passages, mass := b.leave(b.queue[left])
			for _, next := range passages {
				reach(next.to, mass*next.p)
			}
			left, followed = left+1, followed+len(passages)
		}
		b.queue = b.queue[:0]
	}
	b.allRuns += followed / passagesPerRun
	return stay
}

// leave takes a stage's mass away, and returns where it goes.
func (b *blows) leave(id stageID) (passages []passage, mass float64) {
	if b.stages[id].end == 0 {
		b.exploreStage(id)
	}
	s := &b.stages[id]
	mass, s.mass = s.mass, 0
	return b.passages[s.first:s.end], mass
}

func (b *blows) exploreStage(id stageID) {
	victim, landing := b.list[b.stages[id].victim], b.impacts[b.stages[id].impact]
	b.start = harm.Blow{Victim: harm.Fighter{Sheet: b.kinds[victim.kind].sheet, State: victim.State}, Unawares: landing.unawares}
	endings := b.explorer.Endings(func(ask chance.Asker) (h half) {
		if b.begin() {
			if h.impact, h.lands = b.fight.System.Resist(ask, &b.blow, landing.Impact); !h.lands {
				b.fight.System.Land(ask, &b.blow, h.impact)
			}
		}
		h.state = b.blow.Victim.State
		return h
	})
	first := len(b.passages)
	b.passages, b.held = roomy(b.passages, len(endings)), b.held+16*len(endings)
	for i := range endings {
		after := &endings[i].Result
		to := b.stageOf(plight{b.id(fighterState{State: after.state, kind: victim.kind}), b.impactOf(after, landing.unawares)})
		b.passages = append(b.passages, passage{p: endings[i].P, to: to})
	}
	b.stages[id].first, b.stages[id].end = int32(first), int32(len(b.passages))
}
