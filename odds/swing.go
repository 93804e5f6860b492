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
			acting.setBoth(in, &us.acts[step.member])
		}
		if !acting.setBoth(&acting, &f.fighting) {
			continue
		}
		if idle := (lanes{}); step.attack == 0 && idle.setBoth(&acting, &us.idle[step.member]) {
			f.loseGo(us, step.member, &idle, &acting)
		}
		f.swing(s, step, &acting, unawares)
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

// swing makes one attack in some lanes.
func (f *field) swing(s int, step step, acting *lanes, unawares bool) {
	us, them := f.ranks[s], f.ranks[1-s]
	kind := us.members[step.member].kind
	landing := *acting
	f.random.thin(&landing, f.floors.of(kind, step.attack, unawares))
	list := landing.list(&f.scratch)
	f.random = them.aim(f.volley, list, f.random, f.kinds[kind].focus)

	if f.untabled {
		f.strikeByRule(s, step, len(list), unawares)
		return
	}
	attackers, slot := us.statesOf(step.member), slotOf(step.attack, unawares)
	done := f.volley.strike(0, len(list), attackers, f.offsetsOf(slot), them.states, f.columns)
	filled := done < len(list)
	for done < len(list) && f.err == nil {
		f.fill(attackers[list[done]], step.attack, unawares, them.states[f.volley.shots[done].victim])
		done = f.volley.strike(done, len(list), attackers, f.offsetsOf(slot), them.states, f.columns)
	}
	if events := f.volley.eventsAmong(done); len(events) > 0 {
		f.settle(s, step, unawares, events)
	}
	if filled {
		f.forget()
	}
}

// volley is one attack on its way through a list of lanes. Its loops are where a simulation spends its time.
// They call nothing, and all that they touch but a few slices lies behind one pointer, which spares registers.
type volley struct {
	shots  [laneCount]shot
	events [laneCount]event
	// index finds most tables without hashing. A key's offset plus the victim's state is a place in it.
	index [1 << stateBits]indexEntry
}

// shot is a blow that has a victim and a random number, and then a result.
// On the way, the result holds its column and the random number what is left over.
type shot struct {
	random uint32
	victim spot // in [rank.states]
	event
}

// event is a blow that calls for more than storing its victim's new state.
type event struct {
	result uint32
	place  spot // of the victim in [rank.order]
}

// aim picks a victim from this side in each lane, and keeps the rest of the same random number for the blow.
func (r *rank) aim(v *volley, list []uint8, rng random, atFirst bool) random {
	order, shots := r.order, v.shots[:len(list)]
	var n uint64
	if atFirst || len(r.members) == 1 {
		for i, lane := range list {
			rng, n = rng.next()
			place := r.windows[lane].first
			shots[i].random, shots[i].victim, shots[i].place = uint32(n), order[place], place
		}
		return rng
	}
	for i, lane := range list {
		rng, n = rng.next()
		window := r.windows[lane]
		place := window.first + spot(n>>32*uint64(window.reach)>>32)*laneCount
		shots[i].random, shots[i].victim, shots[i].place = uint32(n), order[place], place
	}
	return rng
}

// strike looks up the results of the shots from first to end, and returns how far it got: it stops at one that has
// no table yet. It finds all their columns before it reads any, so that many come from memory at once.
func (v *volley) strike(first, end int, attackers *[laneCount]stateID, offsets []uint32, victims []stateID, columns []column) int {
	_, _ = v.shots[0], attackers[0]
	done := first
	for ; done < end; done++ {
		shot := &v.shots[uint8(done)]
		offset := offsets[attackers[shot.victim.lane()]]
		entry := &v.index[(offset+uint32(victims[shot.victim]))&stateMask]
		if entry.tag != ^offset {
			break
		}
		shot.result, shot.random = entry.column(shot.random)
	}
	for i := first; i < done; i++ {
		shot := &v.shots[uint8(i)]
		shot.result = columns[shot.result].pick(shot.random)
		victims[shot.victim] = stateID(shot.result & stateMask)
	}
	return done
}

// eventsAmong lists the events among the first so many shots.
func (v *volley) eventsAmong(shots int) []event {
	events := 0
	for i := range v.shots[:shots] {
		e := v.shots[i].event
		v.events[uint8(events)] = e
		events += int(e.result >> eventBit)
	}
	return v.events[:events]
}
