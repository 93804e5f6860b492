package odds

import "math"

// stalled is the chance of any change in a round under which it pays to skip the quiet rounds.
const stalled = 1.0 / 16

// hurry looks at the fights of at least that many rounds. One in which nothing can change is a draw.
// One in which hardly anything can leaps to the next round in which something does, however far off that is.
func (f *field) hurry(age int) {
	var chances [2][]float64
	for lane := range f.fighting.all() {
		for f.fighting.has(lane) && f.round-f.born[lane] >= age && f.err == nil {
			active := f.activity(lane, &chances)
			if active >= stalled {
				break
			}
			var only lanes
			only.add(lane)
			if active == 0 {
				f.count.draws++
				f.fighting.remove(lane)
				f.countFates(&only)
				break
			}
			f.long.add(lane)
			f.leapt[lane] += 1 + min(math.Floor(math.Log1p(-f.random.float())/math.Log1p(-active)), math.MaxFloat32)
			f.playActiveRound(lane, &only, &chances, active)
			f.countEnded()
		}
	}
	f.forget()
}

// activity returns the chance that a round changes anything in a lane, and that of each step in chances.
// It gives up as soon as that passes stalled.
func (f *field) activity(lane uint8, chances *[2][]float64) (active float64) {
	for s := range f.ranks {
		chances[s] = chances[s][:0]
		for _, step := range f.sides[s].steps {
			p := 0.0
			if f.ranks[s].acts[step.member].has(lane) {
				if f.states.idle[f.ranks[s].states[step.member][lane]] {
					return 1
				}
				f.eachTarget(s, step, lane, func(_ uint16, share float64, outcomes []outcome) { p += share * changeChance(outcomes) })
			}
			chances[s] = append(chances[s], p)
			if active += (1 - active) * p; active >= stalled {
				return active
			}
		}
	}
	return active
}

// eachTarget visits the places that a step can attack, with the chance of each and what the blow can do there.
func (f *field) eachTarget(s int, step step, lane uint8, visit func(place uint16, share float64, outcomes []outcome)) {
	them, attacker := &f.ranks[1-s], f.ranks[s].states[step.member][lane]
	k, window := f.key(attacker, step.attack, false), them.windows[lane]
	if f.kinds[f.keys[k].kind].focus {
		window.reach = 1
	}
	for place := window.out; place < window.out+window.reach; place++ {
		visit(place, 1/float64(window.reach), f.knownBlows.outcomesOf(k, them.states[them.order[place][lane]][lane]))
	}
}

// playActiveRound plays a round in one lane, given that it changes something: it picks the first step that does,
// and plays on from there as usual.
func (f *field) playActiveRound(lane uint8, only *lanes, chances *[2][]float64, active float64) {
	first := 1
	if f.random.float() < f.leads[0] {
		first = 0
	}
	side, at := 0, 0
	left, quiet := f.random.float()*active, 1.0
	for _, s := range [2]int{first, 1 - first} {
		for i, p := range chances[s] {
			if p > 0 && left >= 0 {
				side, at, left, quiet = s, i, left-quiet*p, quiet*(1-p)
			}
		}
	}
	f.forceChange(side, f.sides[side].steps[at], lane, chances[side][at])
	f.playGo(side, at+1, only, false)
	if side == first {
		f.playGo(1-first, 0, only, false)
	}
}

// forceChange makes an attack that is known to change something, as it does with chance p.
func (f *field) forceChange(s int, step step, lane uint8, p float64) {
	left, picked := f.random.float()*p, event{lane: lane}
	f.eachTarget(s, step, lane, func(place uint16, share float64, outcomes []outcome) {
		for _, o := range outcomes[1:] {
			if left >= 0 {
				picked.result, picked.place, left = f.result(o), place, left-share*o.p
			}
		}
	})
	them := &f.ranks[1-s]
	them.states[them.order[picked.place][lane]][lane] = stateID(picked.result & stateMask)
	f.settle(s, step, false, []event{picked})
}
