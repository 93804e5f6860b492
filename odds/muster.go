package odds

// roster rolls a kind up.
type roster struct {
	columns []column
	ids     []stateID // by start; 0 until it is first rolled
}

// mostLazyStarts bounds the width of the table of a blow at someone unrolled.
const mostLazyStarts = 256

func (r *rank) numberStarts(s *states) {
	var alias aliasBuilder
	clear(r.musters)
	for i := range r.members {
		switch mb := &r.members[i]; {
		case len(mb.starts) == 1:
			r.starts[i] = s.id(fighterState{State: mb.starts[0].Result, kind: mb.kind})
		case mb.lazy && len(mb.starts) <= mostLazyStarts && !s.untabled && !r.sizedUp:
			r.starts[i] = s.unrolled(mb)
		case r.musters[mb.kind].ids == nil:
			for at, start := range mb.starts {
				alias.add(uint32(at), start.P)
			}
			r.musters[mb.kind] = roster{columns: alias.build(nil), ids: make([]stateID, len(mb.starts))}
		}
	}
}

// muster lines the side up afresh in some lanes.
func (r *rank) muster(f *field, list []uint8, fresh *lanes) {
	length, reach := uint32(len(r.line)), r.reach
	for _, lane := range list {
		r.fronts[lane], r.reaches[lane], r.outs[lane] = (2*uint32(lane)+1)*length, reach, 0
	}
	for at := 0; at < len(r.line) && len(r.members) > 1; at += chunkSize {
		part := chunk(r.line[at:])
		for _, lane := range list {
			*r.chunkAt((r.fronts[lane] + uint32(at)) % orderSize) = part
		}
	}
	for place, i := range r.line[:len(r.members)] {
		states, start := r.statesOf(int(i)), r.starts[i]
		for _, lane := range list {
			states[lane] = start
		}
		if start == 0 {
			r.roll(f, &r.members[i], states, list)
		}
		if f.idle[start] || start == 0 && !r.members[i].lazy {
			r.idle[i].include(fresh)
		}
		if place < int(r.reach) {
			r.acting(int(i)).include(fresh)
		} else {
			r.acting(int(i)).exclude(fresh)
		}
	}
}

// roll takes two passes, since the compiler would branch on a random pick whose result it then had to look up.
func (r *rank) roll(f *field, mb *member, states *[laneCount]stateID, list []uint8) {
	roster := r.musters[mb.kind]
	f.random = pickEach(roster.columns, f.random, states, list)
	for _, lane := range list {
		rolled := states[lane]
		if roster.ids[rolled] == 0 {
			roster.ids[rolled] = f.id(fighterState{State: mb.starts[rolled].Result, kind: mb.kind})
		}
		states[lane] = roster.ids[rolled]
	}
}

func pickEach(columns []column, rng random, into *[laneCount]stateID, list []uint8) random {
	all := span{width: uint32(len(columns))}
	var n uint64
	for _, lane := range list {
		rng, n = rng.next()
		into[lane] = stateID(all.draw(uint32(n)).from(columns))
	}
	return rng
}
