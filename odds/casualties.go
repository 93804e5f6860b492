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
		r.fronts[lane]++
		r.list[uint8(ends)] = lane
		ends += int(r.endsAfter[out])
	}
	return r.list[:ends]
}

// closeUp fills the gaps that some casualties leave from the front of their lines, which [rank.bury] then drops.
func (r *rank) closeUp(casualties []uint8) {
	if !r.ordered {
		for _, shot := range casualties {
			front := r.fronts[r.victims[shot].lane()]
			r.order[(front+r.places[shot])%orderSize] = r.order[front%orderSize]
		}
		return
	}
	// Every line moves as many chunks as the one that needs most, so the processor has nothing to guess.
	var farthest uint32
	for _, shot := range casualties {
		farthest = max(farthest, r.places[shot])
	}
	for moved := uint32(0); moved < farthest; moved += chunkSize {
		for _, shot := range casualties {
			from := (r.fronts[r.victims[shot].lane()] + r.places[shot] - moved - chunkSize) % orderSize
			*r.chunkAt(from + 1) = *r.chunkAt(from)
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
