package odds

// markStanding notes that the victims of some events may lose their go, and returns the events that are casualties.
func (r *rank) markStanding(events []uint8) []uint8 {
	casualties := 0
	for _, shot := range events {
		r.idle[r.victims[shot].row()].add(r.victims[shot].lane())
		r.events[uint8(casualties)] = shot
		if stateID(r.results[shot] & stateMask).isOut() {
			casualties++
		}
	}
	return r.events[:casualties]
}

// bury counts some casualties out, and lists the lanes in which that may end the fight.
func (r *rank) bury(casualties []uint8) []uint8 {
	_ = r.states[0]
	ends := 0
	for _, shot := range casualties {
		victim := r.victims[shot] % spotCount
		lane, fate := victim.lane(), fateAt(victim.row(), stateID(r.results[shot])%firstStanding)
		r.acts[victim/64] &^= 1 << (victim % 64)
		r.fates[fate]++
		r.fell[lane] |= r.tolls[fate]
		out := r.outs[lane] % mostMembers
		r.outs[lane], r.reaches[lane] = out+1, r.reachAfter[out]
		r.list[uint8(ends)] = lane
		ends += int(r.endsAfter[out])
	}
	return r.list[:ends]
}

// closeUp takes some casualties out of their lines. Where the order matters, how much of a line is moved up
// does not depend on where the gap is, so the processor has nothing to guess.
func (r *rank) closeUp(casualties []uint8) {
	last := uint32(len(r.members) - 1)
	if !r.ordered && last > 0 {
		for _, shot := range casualties {
			lane := r.victims[shot].lane()
			front := r.fronts[lane]
			r.order[(front+r.places[shot])%orderSize] = r.order[(front+last-r.outs[lane])%orderSize]
		}
		return
	}
	for moved := uint32(0); moved < last; moved += chunkSize {
		for _, shot := range casualties {
			gap := (r.fronts[r.victims[shot].lane()] + r.places[shot] + moved) % orderSize
			*r.chunkAt(gap) = *r.chunkAt(gap + 1)
		}
	}
}

// stepUp brings the next in line into reach. If nobody was waiting, the last in reach is engaged already.
func (r *rank) stepUp(casualties []uint8) {
	for _, shot := range casualties {
		if lane := r.victims[shot].lane(); r.reaches[lane] > 0 {
			r.acting(r.at(lane, r.reaches[lane]-1).row()).add(lane)
		}
	}
}
