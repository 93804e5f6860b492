package odds

import "math"

const (
	// stalled is the chance of any change in a round under which it pays to skip the quiet rounds.
	stalled = 1.0 / 16
	// stallRounds is how often long fights are looked at.
	stallRounds = 16
	// oldest is the age at which a fight's rounds stop being counted, so that they cannot overflow.
	oldest = 1 << 61
)

// hurry looks at each long fight whenever it has doubled in length. One in which nothing can change is a draw.
// One in which hardly anything can leaps to the next round in which something does, however far off that is.
func (f *field) hurry() {
	var list laneList
	for _, lane := range f.fighting.list(&list) {
		age, since := f.round-f.born[lane], f.round-f.looked[lane]
		if age >= stallRounds && (2*since >= age || age > 16*stallRounds) {
			f.looked[lane] = f.round
			f.hurryLane(lane)
			f.forget()
		}
	}
}

func (f *field) hurryLane(lane uint8) {
	for f.fighting.has(lane) && f.err == nil {
		active := f.activity(lane, &f.chances)
		switch {
		case active >= stalled:
			return
		case active == 0:
			f.fighting.remove(lane)
			f.count.draws++
			f.count.deaths += int64(min(f.ranks[0].fell[lane]&deadly[0], 1))
			f.countScars(lane)
			return
		}
		quiet := math.Log1p(-f.random.float()) / math.Log1p(-active)
		f.born[lane] = max(f.born[lane]-1-int64(min(quiet, oldest)), -oldest)
		f.playActiveRound(lane, &f.chances, active)
	}
}

// activity returns the chance that a round changes anything in a lane, and that of each step in chances.
// It gives up as soon as that passes stalled.
func (f *field) activity(lane uint8, chances *[2][]float64) (active float64) {
	for s := range f.ranks {
		chances[s] = chances[s][:0]
		for _, step := range f.sides[s].steps {
			p := 0.0
			if f.ranks[s].acting(step.member).has(lane) {
				if f.idle[f.ranks[s].statesOf(step.member)[lane]] {
					return 1
				}
				f.eachTarget(s, step, lane, func(_ uint32, share float64, blow blowID) { p += share * f.stirs(blow) })
			}
			chances[s] = append(chances[s], p)
			if active += (1 - active) * p; active >= stalled {
				return active
			}
		}
	}
	return active
}

// stirs returns the chance that a blow changes anything. Most lanes are not stalled, so it keeps no more than that.
func (t *tables) stirs(blow blowID) float64 {
	p, known := t.stirring[blow]
	if !known {
		p = changeChance(t.blows.outcomesOf(blow.key, blow.victim))
		t.stirring[blow] = p
	}
	return p
}

// eachTarget visits the places in line that a step can attack, with the chance of each and the blow there.
func (f *field) eachTarget(s int, step step, lane uint8, visit func(place uint32, share float64, blow blowID)) {
	them, attacker := f.ranks[1-s], f.ranks[s].statesOf(step.member)[lane]
	k, reach := f.key(attacker, step.attack, false), them.reaches[lane]
	if f.kinds[f.keys[k].kind].focus {
		reach = 1
	}
	for place := range reach {
		visit(place, 1/float64(reach), blowID{k, them.states[them.at(lane, place)]})
	}
}

// playActiveRound plays a round in one lane, given that it changes something: it picks the first step that does,
// and plays on from there as usual.
func (f *field) playActiveRound(lane uint8, chances *[2][]float64, active float64) {
	only := new(lanes)
	only.add(lane)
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
	them, left := f.ranks[1-s], f.random.float()*p
	f.eachTarget(s, step, lane, func(place uint32, share float64, blow blowID) {
		for _, o := range f.outcomesOf(blow.key, blow.victim)[1:] {
			if left >= 0 {
				them.results[0], them.places[0], left = f.result(o), place, left-share*o.p
			}
		}
	})
	them.victims[0] = them.at(lane, them.places[0])
	them.states[them.victims[0]] = stateID(them.results[0] & stateMask)
	if them.results[0]>>eventBit != 0 {
		f.settle(s, step, false, []uint8{0})
	}
}
