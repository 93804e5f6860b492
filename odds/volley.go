package odds

// volley is one attack on its way through a list of lanes: a shot in each.
// Its loops are where a simulation spends its time. They are short, so that the processor overlaps many turns of each,
// and they call nothing. Most of what they touch lies behind the one pointer to the victims' [rank], to spare registers.
type volley struct {
	list  laneList
	shots uint

	// By shot:
	victims [laneCount]spot
	sized   [laneCount]spot   // see [rank.sizeUp]
	places  [laneCount]uint32 // of the victim in its line
	lucks   [laneCount]uint32 // a random number for whether it lands
	randoms [laneCount]uint32 // and one for what it does
	results [laneCount]uint32 // its row of spans, until it has its result

	// Lists of shots:
	landed [laneCount]uint8
	events [laneCount]uint8 // those that call for more than storing the victim's new state

	draws [laneCount]draw // by place in landed
}

// progress is how many shots a loop has been through, and how many of them it has listed.
type progress struct{ done, kept uint }

// at returns the one who has a place in line.
func (r *rank) at(lane uint8, place uint32) spot {
	return spot(r.order[(r.fronts[lane]+place)%orderSize])*laneCount + spot(lane)
}

// aim picks a victim in each of some lanes, and keeps the rest of the same random number for the blow.
func (r *rank) aim(in *lanes, rng random, atFirst bool) random {
	r.shots = uint(len(in.list(&r.list)))
	var n uint64
	if atFirst || len(r.members) == 1 {
		for i := range r.victims[:r.shots] {
			rng, n = rng.next()
			r.randoms[i], r.lucks[i], r.places[i] = uint32(n), uint32(n>>32), 0
			r.victims[i] = r.at(r.list[i], 0)
		}
		return rng
	}
	for i := range r.victims[:r.shots] {
		rng, n = rng.next()
		r.randoms[i] = uint32(n)
		lane := r.list[i]
		n = n >> 32 * uint64(r.reaches[lane])
		r.lucks[i] = uint32(n)
		n >>= 32
		r.places[i] = uint32(n)
		r.victims[i] = r.at(lane, uint32(n))
	}
	return rng
}

// sizeUp returns the victims with their states in place of their rows.
func (r *rank) sizeUp() *[laneCount]spot {
	for i, victim := range r.victims[:r.shots] {
		r.sized[i] = spotOf(int(r.states[victim%spotCount]), victim.lane())
	}
	return &r.sized
}

// sift lists the shots that land. It stops short at one whose lookup has yet to be filled.
func (r *rank) sift(at progress, attackers *[laneCount]stateID, victims *[laneCount]spot, rows []uint32, lookups []lookup) progress {
	_, _, _ = r.states[0], attackers[0], victims[0]
	for end := min(r.shots, laneCount); at.done < end; at.done++ {
		victim := victims[at.done]
		found := &lookups[rows[attackers[victim.lane()]]+uint32(victim/laneCount)]
		if found.spans == 0 {
			break
		}
		r.results[at.done], r.landed[uint8(at.kept)] = found.spans, uint8(at.done)
		at.kept += uint((uint64(r.lucks[at.done]) - uint64(found.lands)) >> 63)
	}
	return at
}

// draw makes a draw for each of the shots that landed. It stops short at one whose table has yet to be built.
func (r *rank) draw(done, landed uint, spans []span) uint {
	_ = r.states[0]
	for landed = min(landed, laneCount); done < landed; done++ {
		shot := r.landed[done]
		span := spans[r.results[shot]+uint32(r.states[r.victims[shot]%spotCount])]
		if span.width == 0 {
			break
		}
		r.draws[done] = span.draw(r.randoms[shot])
	}
	return done
}

// strike stores the results of so many draws, and returns the shots that are events.
func (r *rank) strike(drawn uint, columns []column) []uint8 {
	var events uint
	for i, d := range r.draws[:drawn] {
		shot, result := r.landed[i], d.from(columns)
		r.states[r.victims[shot]%spotCount], r.results[shot], r.events[uint8(events)] = stateID(result&stateMask), result, shot
		events += uint(result >> eventBit)
	}
	return r.events[:events]
}
