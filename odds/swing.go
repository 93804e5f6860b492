package odds

// event is a blow that calls for more than storing its victim's new state.
type event struct {
	result uint32
	place  uint16 // of the victim in [rank.order]
	lane   uint8
}

// playGo plays a side's go in some lanes, from one of its steps on.
func (f *field) playGo(s, from int, in *lanes, unawares bool) {
	us := &f.ranks[s]
	if in.isEmpty() {
		return
	}
	var acting lanes
	for i, step := range f.sides[s].steps[from:] {
		if step.attack == 0 || i == 0 {
			acting = in.and(&us.acts[step.member])
		}
		if acting = acting.and(&f.fighting); acting.isEmpty() {
			continue
		}
		if idle := acting.and(&us.idle[step.member]); step.attack == 0 && !idle.isEmpty() {
			f.loseGo(us, step.member, &idle, &acting)
		}
		f.swing(s, step, &acting, unawares)
	}
}

// loseGo takes the lanes in which a member loses its go out of acting.
func (f *field) loseGo(us *rank, member int, maybe, acting *lanes) {
	us.idle[member] = us.idle[member].less(maybe)
	for lane := range maybe.all() {
		if state := &us.states[member][lane]; f.states.idle[*state] {
			acting.remove(lane)
			f.place(us, member, lane, f.afterLostGo(*state))
		}
	}
}

func (f *field) place(r *rank, member int, lane uint8, state stateID) {
	if r.states[member][lane] = state; f.states.idle[state] {
		r.idle[member].add(lane)
	}
}

// swing makes one attack in some lanes.
func (f *field) swing(s int, step step, acting *lanes, unawares bool) {
	us, them := &f.ranks[s], &f.ranks[1-s]
	kind := us.members[step.member].kind
	landing := *acting
	if floor := f.floors.of(&key{kind: kind, attack: int16(step.attack), unawares: unawares}); floor > 0 {
		for w := range landing {
			landing[w] &^= f.random.coins(floor)
		}
	}
	pass := pass{list: landing.list(&f.scratch), attackers: &us.states[step.member], them: them, spread: ^uint64(0)}
	if f.kinds[kind].focus {
		pass.spread = 0
	}
	filled := false
	for len(pass.list) > 0 && f.err == nil {
		pass.offsets = f.offsetsOf(slotOf(step.attack, unawares))
		if victim := f.strike(&pass); len(pass.list) > 0 {
			f.fill(pass.attackers[pass.list[0]], step.attack, unawares, victim)
			filled = true
		}
	}
	f.settle(s, step, unawares, f.events[:pass.events])
	if filled {
		f.forget()
	}
}

// pass is one attack on its way through a list of lanes.
type pass struct {
	list      []uint8 // those still to do
	attackers *[laneCount]stateID
	offsets   []uint32
	them      *rank
	spread    uint64 // all ones to pick a victim at random, or 0 for the first
	events    int
}

// strike is the hot loop: a blow in each lane, from one random number. It calls nothing.
// At a blow that has no table yet it stops, leaves that lane first in the list, and returns the victim's state.
func (f *field) strike(p *pass) stateID {
	them, rng, events := p.them, f.random, p.events
	for i, lane := range p.list {
		next, r := rng.next()
		window := them.windows[lane]
		place := uint64(window.out) + (r&p.spread)>>32*uint64(window.reach)>>32
		victim := &them.states[them.order[place][lane]][lane]
		offset := p.offsets[p.attackers[lane]]
		entry := &f.index[(offset+uint32(*victim))&stateMask]
		if entry.tag != ^offset {
			p.list, p.events, f.random = p.list[i:], events, rng
			return *victim
		}
		scaled := uint64(uint32(r)) * uint64(entry.width)
		column := &f.columns[uint64(entry.first)+scaled>>32]
		result, low := column.high, column.low
		if uint32(scaled) < column.cut {
			result = low
		}
		*victim = stateID(result & stateMask)
		f.events[uint8(events)] = event{result: result, place: uint16(place), lane: lane}
		rng, events = next, events+int(result>>eventBit)
	}
	p.list, p.events, f.random = nil, events, rng
	return 0
}

// settle does the rest of what some blows did: dice spent, goes lost, casualties, flight and the end of the fight.
func (f *field) settle(s int, step step, unawares bool, events []event) {
	us, them := &f.ranks[s], &f.ranks[1-s]
	for _, e := range events {
		if change := e.result >> stateBits & changeMask; change != 0 {
			f.place(us, step.member, e.lane, f.after(us.states[step.member][e.lane], step.attack, unawares, change))
		}
		victim, state := them.order[e.place][e.lane], stateID(e.result&stateMask)
		if !state.isOut() {
			them.idle[victim].add(e.lane)
			continue
		}
		f.count.fates[1-s][victim][state]++
		if s == 1 {
			f.toll[tollOf(state.condition())].add(e.lane)
		}
		ends := them.ends[them.drop(e.lane, e.place)]
		if ends == mayEnd {
			ends = f.checkNerve(1-s, e.lane)
		}
		f.won[s][e.lane/64] |= uint64(ends) << (e.lane % 64)
	}
	f.fighting = f.fighting.less(&f.won[s])
}

// drop takes whoever is at a place out of the fight, and returns how many are now out.
func (r *rank) drop(lane uint8, place uint16) uint16 {
	was := r.windows[lane]
	r.acts[r.order[place][lane]].remove(lane)
	if r.ordered {
		for ; place > was.out; place-- {
			r.order[place][lane] = r.order[place-1][lane]
		}
	} else {
		r.order[place][lane] = r.order[was.out][lane]
	}
	now := window{out: was.out + 1, reach: r.reach[was.out+1]}
	if r.windows[lane] = now; now.reach == was.reach {
		r.acts[r.order[was.out+was.reach][lane]].add(lane) // the next in line steps up
	}
	return now.out
}

func (f *field) checkNerve(s int, lane uint8) uint8 {
	if f.random.float() < f.flees.after(f.model, s, f.ranks[s].standing(lane, make([]uint16, 0, 64))) {
		return alwaysEnds
	}
	return neverEnds
}
