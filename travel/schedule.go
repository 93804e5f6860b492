package travel

import (
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
)

// Stage is one hex of a route.
type Stage struct {
	Hex
	Place string // what is there
	Haven bool   // the party can stay here in safety
}

// bearer is one who pays for hexes, reduced to the numbers that a schedule needs.
type bearer struct {
	who      int   // its position in the party
	room     int   // the most Fatigue that it can hold unhurt
	tired    int   // at the start
	recovery int   // from one block of rest
	costs    []int // of each stage
}

// journey is a route and those who pay for it.
type journey struct {
	route       []Stage
	bearers     []bearer
	block, stay clock.Duration
	costs       map[Role][]int // shared by the journeys that vary this one
}

// halt is a rest before a stage.
type halt struct {
	before int
	length clock.Duration
	stay   bool  // in a haven
	slow   []int // who needed all of it
}

func (p *Party) journey(route []Stage) journey {
	return journey{route: route, block: p.Rules.Block(), stay: p.Rules.Stay(), costs: map[Role][]int{}}.with(p)
}

// with returns the same journey for a party.
func (j journey) with(p *Party) journey {
	j.bearers = make([]bearer, 0, len(p.Travellers))
	for i, load := range p.Loads() {
		if p.Bearer(i) != i {
			continue
		}
		kind := Role{Animal: p.Travellers[i].Animal, Vehicle: p.Travellers[i].Vehicle}
		if j.costs[kind] == nil {
			for _, stage := range j.route {
				j.costs[kind] = append(j.costs[kind], p.Rules.Cost(kind, stage.Hex))
			}
		}
		room := load.Slots - load.Gear() - load.Carried
		if limit := p.Rules.Limit(kind); limit > 0 {
			room = min(room, limit)
		}
		j.bearers = append(j.bearers, bearer{who: i, room: room, tired: load.Tired, recovery: p.Rules.Recovery(kind), costs: j.costs[kind]})
	}
	return j
}

// fits reports whether everyone, once rested, could pay for every hex.
func (j journey) fits() bool {
	return !slices.ContainsFunc(j.bearers, func(b bearer) bool { return slices.Max(b.costs) > b.room })
}

// march walks from a stage to the end, fresh unless it is the first. It rests only when someone cannot pay, and
// no longer than they need. Nothing is quicker: a rest put off is worth at least as much, since Fatigue stops at 0.
// It calls reach with each hex entered, the blocks of rest just taken, and the Fatigue from before them.
func (j journey) march(from int, reach func(stage, blocks int, tired []int) (goOn bool)) {
	tired := make([]int, len(j.bearers))
	if from == 0 {
		for i, b := range j.bearers {
			tired[i] = b.tired
		}
	}
	for stage := from; stage < len(j.route); stage++ {
		blocks := 0
		for i := range j.bearers {
			blocks = max(blocks, j.bearers[i].needs(stage, tired[i]))
		}
		if !reach(stage, blocks, tired) {
			return
		}
		for i := range j.bearers {
			b := &j.bearers[i]
			tired[i] = max(0, tired[i]-blocks*b.recovery) + b.costs[stage]
		}
	}
}

// needs returns the blocks of rest that the bearer must have before a stage.
func (b *bearer) needs(stage, tired int) int {
	if over := tired + b.costs[stage] - b.room; over > 0 {
		return burden.Begun(over, b.recovery)
	}
	return 0
}

// quickest returns the least rest that the journey can be made with, and the stages before which
// the party stays in a haven. A stay leaves everyone fresh, so the best way on from it is the same however it was reached.
func (j journey) quickest() (rest clock.Duration, stays []int) {
	end := len(j.route)
	worthStaying := slices.ContainsFunc(j.bearers, func(b bearer) bool {
		return clock.Duration(burden.Begun(max(b.room, b.tired), b.recovery))*j.block > j.stay
	})
	type arrival struct {
		rest clock.Duration
		from int
	}
	best := map[int]arrival{0: {}}
	for from := range end {
		start, reached := best[from]
		if !reached {
			continue
		}
		rested := start.rest
		j.march(from, func(stage, blocks int, _ []int) bool {
			rested += clock.Duration(blocks) * j.block
			next := arrival{rested, from}
			if stage+1 < end {
				if !worthStaying || !j.route[stage].Haven {
					return true
				}
				next.rest += j.stay
			}
			if known, ok := best[stage+1]; !ok || next.rest < known.rest {
				best[stage+1] = next
			}
			return true
		})
	}
	for at := best[end].from; at > 0; at = best[at].from {
		stays = append(stays, at)
	}
	slices.Reverse(stays)
	return best[end].rest, stays
}

// halts lists the rests of the quickest schedule.
func (j journey) halts() (halts []halt) {
	_, stays := j.quickest()
	from := 0
	for _, until := range append(stays, len(j.route)) {
		if from > 0 {
			halts = append(halts, halt{before: from, length: j.stay, stay: true})
		}
		j.march(from, func(stage, blocks int, tired []int) bool {
			if blocks > 0 {
				rest := halt{before: stage, length: clock.Duration(blocks) * j.block}
				for i, b := range j.bearers {
					if b.needs(stage, tired[i]) == blocks {
						rest.slow = append(rest.slow, b.who)
					}
				}
				halts = append(halts, rest)
			}
			return stage+1 < until
		})
		from = until
	}
	return halts
}
