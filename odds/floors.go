package odds

import "errors"

// floors holds, by kind and attack, a chance with which a swing misses whoever it is aimed at.
// A simulation drops that share of swings 64 at a time, and the rest of the misses one by one.
//
// Floors come from a sample of swings. If another later shows one to be wrong, the simulation starts again with none.
type floors [][]fraction

// floorSteps is how fine a floor is. Finer ones would take more random numbers than they save.
const floorSteps = 32

func floorUnder(p float64) fraction {
	return min(fraction((p+roundingError/2)*floorSteps), floorSteps-1) * (certain / floorSteps)
}

var errBelowFloor = errors.New("odds: a swing is likelier to land than those sampled")

func (f floors) of(kind int32, attack int, unawares bool) fraction {
	if f == nil || unawares {
		return 0
	}
	return f[kind][attack]
}

// findFloors samples swings between fighters as they start, and as they are after a first hurt.
func findFloors(m *model) floors {
	const mostRuns = 300_000
	if m.untabled {
		return nil
	}
	b := newBlows(newStates(m))
	found := make(floors, len(m.kinds))
	for k, kind := range m.kinds {
		found[k] = make([]fraction, len(kind.routine))
		for attack := range found[k] {
			found[k][attack] = floorUnder(1)
		}
	}
	var samples [2][]stateID
	for s, side := range m.sides {
		for _, mb := range side.members {
			known := len(b.list)
			if id := b.id(fighterState{State: mb.starts[0].Result, kind: mb.kind}); len(b.list) > known {
				samples[s] = append(samples[s], id)
			}
		}
	}
	for s := range samples {
		for _, attacker := range samples[s] {
			for attack := range found[b.list[attacker].kind] {
				floor := &found[b.list[attacker].kind][attack]
				*floor = min(*floor, floorUnder(leastMiss(b, b.key(attacker, attack, false), samples[1-s])))
				if b.allRuns > mostRuns {
					return nil
				}
			}
		}
	}
	return found
}

func leastMiss(b *blows, k keyID, victims []stateID) float64 {
	least := 1.0
	for _, victim := range victims {
		least = min(least, b.swingAt(k, victim).miss)
		if !b.kinds[b.keys[k].kind].sizesUp {
			continue
		}
		for _, o := range b.outcomesOf(k, victim)[1:] {
			if !o.victim.isOut() {
				least = min(least, b.swingAt(k, o.victim).miss)
				break
			}
		}
	}
	return least
}
