package odds

// settle does the rest of what some shots did: dice spent, goes lost, casualties, flight and the end of the fight.
func (f *field) settle(s int, step step, unawares bool, events []uint8) {
	them := f.ranks[1-s]
	if f.attackersChange {
		f.changeAttackers(s, step, unawares, events)
	}
	if f.attackersChange || f.anyIdle {
		events = them.markStanding(events)
	}
	if len(them.members) > 1 {
		them.closeUp(events)
	}
	ended := them.bury(events)
	if them.queued {
		them.stepUp(events)
	}
	if them.scored {
		ended = f.checkNerve(1-s, ended)
	}
	if len(ended) > 0 {
		f.end(s, ended)
	}
}

// end counts the fights that a side has won, and frees their lanes.
func (f *field) end(winner int, ended []uint8) {
	count, fell, deadly, deaths := f.count, &f.ranks[0].fell, deadly[winner], int64(0)
	for _, lane := range ended {
		f.fighting.remove(lane)
		deaths += (int64(fell[lane]&deadly) + 255) >> 8 // 1 if any, without a branch
		count.lengths[min(uint64(f.round-f.born[lane]), tooLong)]++
	}
	count.wins[winner], count.deaths = count.wins[winner]+int64(len(ended)), count.deaths+deaths
	if count.lengths[tooLong] > 0 {
		for _, lane := range ended {
			count.addLong(uint64(f.round - f.born[lane]))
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

func (f *field) changeAttackers(s int, step step, unawares bool, events []uint8) {
	us, them := f.ranks[s], f.ranks[1-s]
	for _, shot := range events {
		if change := them.results[shot] >> stateBits & changeMask; change != 0 {
			who := spotOf(step.member, them.victims[shot].lane())
			f.put(us, who, f.after(us.states[who], step.attack, unawares, change))
		}
	}
}

// checkNerve keeps the lanes in which a side flees, or has nobody left.
func (f *field) checkNerve(s int, list []uint8) []uint8 {
	fled := list[:0]
	for _, lane := range list {
		if f.random.float() < f.flees.after(f.model, s, f.ranks[s].standing(lane)) {
			fled = append(fled, lane)
		}
	}
	return fled
}

// countScars counts those who end a fight scarred but standing.
func (f *field) countScars(lane uint8) {
	for _, r := range f.ranks {
		for i := range r.members {
			if id := r.states[spotOf(i, lane)]; !id.isOut() && f.scarred(id) {
				r.fates[fateAt(i, 0)]++
			}
		}
	}
}
