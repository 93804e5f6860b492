package odds

import "math/big"

// counts is a tally in whole numbers, which come to the same sum in any order.
type counts struct {
	fights, draws, deaths int64
	wins                  [2]int64
	lengths               [tooLong + 1]int64
	longRounds            big.Int // summed over the fights too long to list
	// fates holds, by side and member, how often it fell into each [stateID] that is out. Slot 0 counts it scarred and standing.
	fates [2][][firstStanding]int64
}

// tooLong is the place in lengths of a fight that has yet to be moved to longRounds.
const tooLong = maxListedRounds + 1

func newCounts(m *model) *counts {
	c := &counts{}
	for s := range c.fates {
		c.fates[s] = make([][firstStanding]int64, len(m.sides[s].members))
	}
	return c
}

func (c *counts) addLong(rounds uint64) {
	if rounds >= tooLong {
		c.lengths[tooLong]--
		c.longRounds.Add(&c.longRounds, new(big.Int).SetUint64(rounds))
	}
}

func (c *counts) add(more *counts) {
	c.fights, c.draws, c.deaths = c.fights+more.fights, c.draws+more.draws, c.deaths+more.deaths
	c.longRounds.Add(&c.longRounds, &more.longRounds)
	for rounds, n := range more.lengths {
		c.lengths[rounds] += n
	}
	for s := range c.fates {
		c.wins[s] += more.wins[s]
		for i := range c.fates[s] {
			for id, n := range more.fates[s][i] {
				c.fates[s][i][id] += n
			}
		}
	}
}

func (c *counts) tally(m *model) *tally {
	t := newTally(m)
	t.all, t.draw, t.death = float64(c.fights), float64(c.draws), float64(c.deaths)
	t.rounds, _ = c.longRounds.Float64()
	for rounds, n := range c.lengths[:tooLong] {
		t.lengths, t.rounds = append(t.lengths, float64(n)), t.rounds+float64(int64(rounds)*n)
	}
	for s := range c.fates {
		t.wins[s] = float64(c.wins[s])
		for i, fell := range c.fates[s] {
			fate := &t.fates[s][i]
			fate.scarred = float64(fell[0])
			for id := stateID(2); id < firstStanding; id++ {
				fate.out[id.condition()] += float64(fell[id])
				fate.scarred += float64(fell[id]) * fateOf(id.outState()).scarred
			}
		}
	}
	return t
}
