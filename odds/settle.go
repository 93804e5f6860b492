package odds

// settle does the rest of what some blows did: dice spent, goes lost, casualties, flight and the end of the fight.
func (f *field) settle(s int, step step, unawares bool, events []event) {
	them := f.ranks[1-s]
	if f.attackersChange {
		f.changeAttackers(f.ranks[s], step, unawares, events)
	}
	if f.attackersChange || f.anyIdle {
		events = them.markStanding(events)
	}
	ended := them.drop(events, f.count.fates[1-s], &f.scratch)
	if them.scored {
		ended = f.checkNerve(1-s, ended)
	}
	f.count.wins[s] += int64(len(ended))
	for _, lane := range ended {
		f.fighting.remove(lane)
		fell := f.ranks[0].fell[lane]
		f.count.deaths += int64(min(fell&deadly[s], 1))
		if rounds := uint64(f.round - f.born[lane]); rounds <= maxListedRounds {
			f.count.lengths[rounds]++
		} else {
			f.count.addLong(rounds)
		}
	}
	if f.anyScarred {
		for _, lane := range ended {
			f.countScars(lane)
		}
	}
}

// deadly holds, by the side that wins, the states of the first side's fallen that count as a death, a bit each.
var deadly = func() (bits [2]uint8) {
	for id := range firstStanding {
		for winner := range bits {
			if tollOf(id.condition()).isDeath(winner) {
				bits[winner] |= 1 << id
			}
		}
	}
	return bits
}()

func (f *field) changeAttackers(us *rank, step step, unawares bool, events []event) {
	for _, e := range events {
		if change := e.result >> stateBits & changeMask; change != 0 {
			who := spotOf(step.member, e.place.lane())
			f.put(us, who, f.after(us.states[who], step.attack, unawares, change))
		}
	}
}

// markStanding notes that the victims of some events may lose their go, and returns the events that are casualties.
func (r *rank) markStanding(events []event) []event {
	casualties := 0
	for _, e := range events {
		r.idle[r.order[e.place].row()].add(e.place.lane())
		events[casualties] = e
		if stateID(e.result & stateMask).isOut() {
			casualties++
		}
	}
	return events[:casualties]
}

// drop takes the victims of some events out of the fight, and lists the lanes in which that may end it.
func (r *rank) drop(casualties []event, fates [][firstStanding]int64, ended *laneList) []uint8 {
	order, ends := r.order, 0
	for _, e := range casualties {
		lane, member, state := e.place.lane(), order[e.place].row(), stateID(e.result)%firstStanding
		fates[member][state]++
		r.fell[lane] |= r.counts[member] << state
		r.acts[member].remove(lane)
		first := r.windows[lane].first
		for ; r.ordered && e.place > first; e.place -= laneCount {
			order[e.place] = order[e.place-laneCount]
		}
		order[e.place] = order[first]
		now := r.losses[first.row()+1]
		r.windows[lane] = window{first: first + laneCount, reach: now.reach}
		if now.stepsUp {
			r.acts[order[first+spot(now.reach)*laneCount].row()].add(lane)
		}
		ended[uint8(ends)] = lane
		ends += int(now.ends)
	}
	return ended[:ends]
}

// checkNerve keeps the lanes in which a side flees, or has nobody left.
func (f *field) checkNerve(s int, list []uint8) []uint8 {
	fled := list[:0]
	for _, lane := range list {
		if f.random.float() < f.flees.after(f.model, s, f.ranks[s].standing(lane, make([]uint16, 0, 64))) {
			fled = append(fled, lane)
		}
	}
	return fled
}

// countScars counts those who end a fight scarred but standing.
func (f *field) countScars(lane uint8) {
	for s, r := range f.ranks {
		for i := range r.members {
			if id := r.states[spotOf(i, lane)]; !id.isOut() && f.scarred(id) {
				f.count.fates[s][i][0]++
			}
		}
	}
}
