package odds

// playGo plays a side's go in some lanes, from one of its steps on.
func (f *field) playGo(s, from int, in *lanes, unawares bool) {
	us := f.ranks[s]
	var acting lanes
	if !acting.setBoth(in, &f.fighting) {
		return
	}
	for i, step := range f.sides[s].steps[from:] {
		if step.attack == 0 || i == 0 {
			acting.setBoth(in, us.acting(step.member))
		}
		if !acting.setBoth(&acting, &f.fighting) {
			continue
		}
		if idle := (lanes{}); step.attack == 0 && idle.setBoth(&acting, &us.idle[step.member]) {
			f.loseGo(us, step.member, &idle, &acting)
		}
		f.attack(s, step, &acting, unawares)
	}
}

// loseGo takes the lanes in which a member loses its go out of acting.
func (f *field) loseGo(us *rank, member int, maybe, acting *lanes) {
	us.idle[member].exclude(maybe)
	states := us.statesOf(member)
	for _, lane := range maybe.list(&f.scratch) {
		if state := states[lane]; f.idle[state] {
			acting.remove(lane)
			f.put(us, spotOf(member, lane), f.afterLostGo(state))
		}
	}
}

func (f *field) put(r *rank, who spot, state stateID) {
	if r.states[who] = state; f.idle[state] {
		r.idle[who.row()].add(who.lane())
	}
}

// attack makes one attack in some lanes.
func (f *field) attack(s int, step step, acting *lanes, unawares bool) {
	us, them := f.ranks[s], f.ranks[1-s]
	kind := us.members[step.member].kind
	landing := *acting
	f.random.thin(&landing, f.floors.of(kind, step.attack, unawares))
	f.random = them.aim(&landing, f.random, f.kinds[kind].focus)
	if f.untabled {
		f.strikeByRule(s, step, unawares)
		return
	}
	if len(f.list) > f.spans.stride {
		f.widen()
	}
	filled := f.filled
	if events := f.strike(them, f.sift(s, step, unawares)); len(events) > 0 {
		f.settle(s, step, unawares, events)
	}
	if f.filled > filled {
		f.forget()
	}
}

// sift lists the shots that land, fills the lookups that it lacks, and returns how many there are.
func (f *field) sift(s int, step step, unawares bool) uint {
	us, them := f.ranks[s], f.ranks[1-s]
	attackers, victims, lookups := us.statesOf(step.member), &them.victims, &f.byMember
	if f.kinds[us.members[step.member].kind].sizesUp {
		victims, lookups = them.sizeUp(), &f.byState
	}
	rows := f.rows[slotOf(step.attack, unawares)]
	at := them.sift(progress{}, attackers, victims, rows, lookups.cells)
	for at.done < them.shots && f.err == nil {
		attacker, victim := attackers[victims[at.done].lane()], them.states[them.victims[at.done]]
		k := f.key(attacker, step.attack, unawares)
		rows[attacker] = lookups.row(int(k) + 1)
		if cell := &lookups.cells[rows[attacker]+uint32(victims[at.done]/laneCount)]; cell.spans == 0 {
			*cell = f.lookUp(k, victim)
		}
		at = them.sift(at, attackers, victims, rows, lookups.cells)
	}
	return at.kept
}

// strike settles so many shots that landed, builds the tables that it lacks, and returns the events.
func (f *field) strike(them *rank, landed uint) []uint8 {
	done := them.draw(0, landed, f.spans.cells)
	for done < landed && f.err == nil {
		shot := them.landed[done]
		f.build(them.results[shot], them.states[them.victims[shot]])
		done = them.draw(done, landed, f.spans.cells)
	}
	return them.strike(done, f.columns)
}
