package odds

import "context"

// best is a fight solved for the first side's best play: the value of every cell after every step.
// It goes through the cells backward, so that all that a blow can lead to has its value already.
type best struct {
	*graph
	leaders []int     // the sides that can go first
	first   [2]int    // where each side's steps begin among a cell's slots
	free0   int       // where those of the free go do
	slots   int       // in a cell
	values  []float64 // by cell, slot and leader
	rounds  []float64 // by cell: as a round begins

	worths []worth       // scratch
	cached []cachedWorth // by slot and leader, for the cell in hand
}

type cachedWorth struct {
	worth
	holds bool // whatever the unchanged fight is worth
}

// cell is a lineup for each side.
type cell [2]lineupID

// moment is a step of a go in a round led by one of [best.leaders].
type moment struct {
	side, step, leader int
	free               bool
}

// newBest solves a graph. progress, if set, is told how many cells are done.
func newBest(ctx context.Context, g *graph, progress func(done, all int64)) (*best, error) {
	b := &best{graph: g}
	for s, p := range g.leads {
		if p > 0 {
			b.leaders = append(b.leaders, s)
		}
	}
	b.first[1] = len(g.sides[0].steps)
	b.free0 = b.first[1] + len(g.sides[1].steps)
	b.slots = b.free0
	if s, free := g.fight.FreeGo(); free {
		b.slots += len(g.sides[s].steps)
	}
	b.values, b.rounds = make([]float64, g.cells()*b.slots*len(b.leaders)), make([]float64, g.cells())
	b.cached = make([]cachedWorth, b.slots*len(b.leaders))
	for i := g.cells() - 1; i >= 0; i-- {
		width := len(g.camps[1].list)
		b.solveCell(cell{lineupID(i / width), lineupID(i % width)})
		if i%4096 != 0 {
			continue
		}
		if progress != nil {
			progress(int64(g.cells()-i), int64(g.cells()))
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return b, nil
}

func (b *best) number(c cell) int { return int(c[0])*len(b.camps[1].list) + int(c[1]) }

func (b *best) slot(m moment) int {
	first := b.first[m.side]
	if m.free {
		first = b.free0
	}
	return (first+m.step)*len(b.leaders) + m.leader
}

// after returns the value of a cell just after a moment.
func (b *best) after(c cell, m moment) *float64 {
	return &b.values[b.number(c)*len(b.cached)+b.slot(m)]
}

// score is what the end of a fight is worth. A draw has the winner nobody.
func (m *model) score(winner int, t toll) float64 {
	if m.life == "" && winner == 0 || m.life != "" && !t.isDeath(winner) {
		return 1
	}
	return 0
}

// solveCell closes the loop of the round in which nothing changes. That loop has choices in it,
// so it takes the best for a guess at the cell's value, values them exactly, and repeats until they stop improving.
func (b *best) solveCell(c cell) {
	clear(b.cached)
	draw := b.score(nobody, b.camps[0].list[c[0]].toll())
	value := draw
	for tries := 0; ; tries++ {
		var round worth
		for leader, s := range b.leaders {
			second := b.goWorth(c, moment{side: 1 - s, leader: leader}, value)
			both := b.goWorth(c, moment{side: s, leader: leader}, second.at(value)).then(second)
			round.sure, round.leave = round.sure+b.leads[s]*both.sure, round.leave+b.leads[s]*both.leave
		}
		next := draw
		if round.leave > 0 {
			next = round.sure / round.leave
		}
		if tries > 0 && next <= value+roundingError {
			break
		}
		value = next
	}
	b.rounds[b.number(c)] = value
	if s, free := b.fight.FreeGo(); free {
		b.goWorth(c, moment{side: s, free: true}, value)
	}
}

// goWorth returns the worth of a go after which the cell has the given value, and stores its value after each step.
func (b *best) goWorth(c cell, m moment, value float64) (all worth) {
	for m.step = len(b.sides[m.side].steps) - 1; m.step >= 0; m.step-- {
		*b.after(c, m) = value
		cached := &b.cached[b.slot(m)]
		if !cached.holds {
			pick := chooser{unchanged: value}
			cached.worth = b.stepWorth(c, m, &pick)
			cached.holds = !pick.swayed
		}
		value, all = cached.at(value), cached.then(all)
	}
	return all
}

func (b *best) actionAt(c cell, m moment) *action {
	actions := b.camps[m.side].actions
	if m.free {
		actions = b.camps[m.side].freeActions
	}
	return &actions[int(c[m.side])*len(b.sides[m.side].steps)+m.step]
}

// aimsOf returns the table of an attack, and whom it can be aimed at.
func (b *best) aimsOf(c cell, m moment, a *action) (*table, []aim) {
	t := &b.camps[1-m.side].tables[a.table]
	r := &t.rows[c[1-m.side]]
	return t, t.aims[r.firstAim:r.endAim]
}

func (b *best) stepWorth(c cell, m moment, pick *chooser) (step worth) {
	a := b.actionAt(c, m)
	switch a.table {
	case noAttack:
		return worth{}
	case lostGo:
		c[m.side] = a.after[1]
		return worth{sure: *b.after(c, m), leave: 1}
	}
	t, aims := b.aimsOf(c, m, a)
	for i, aim := range aims {
		worths := b.aimWorths(c, m, a, t, aim, pick)
		switch w := worths[len(worths)-1]; {
		case m.side != b.free:
			step.sure, step.leave = step.sure+w.sure/float64(len(aims)), step.leave+w.leave/float64(len(aims))
		case i == 0:
			step = w
		default:
			step = pick.better(step, w)
		}
	}
	return step
}

// aimWorths returns the worth of each point of a blow. The list holds until the next call.
func (b *best) aimWorths(c cell, m moment, a *action, t *table, aim aim, pick *chooser) []worth {
	worths, values, stride := b.worths[:0], b.values[b.slot(m):], len(b.cached)
	worths = append(worths, worth{})
	for _, e := range t.edges[aim.first:][:len(aim.tree.outcomes)-1] {
		value := values[b.number(c.next(m.side, a, e))*stride]
		if e.p < 1 {
			toll := e.toll
			if m.side == 0 {
				toll = b.camps[0].list[c[0]].toll()
			}
			value = e.p*value + (1-e.p)*b.score(m.side, toll)
		}
		worths = append(worths, worth{sure: value, leave: 1})
	}
	b.worths = aim.tree.climb(worths, pick)
	return b.worths
}

// next returns where an edge of a side's attack leads.
func (c cell) next(side int, a *action, e edge) cell {
	mine := c[side]
	if e.change != 0 {
		mine = a.after[e.change]
	}
	if side == 0 {
		return cell{mine, e.to}
	}
	return cell{e.to, mine}
}

// opening returns the value of a cell as the fight begins.
func (b *best) opening(c cell) float64 {
	value := b.rounds[b.number(c)]
	if s, free := b.fight.FreeGo(); free {
		clear(b.cached)
		return b.goWorth(c, moment{side: s, free: true}, value).at(value)
	}
	return value
}

// value returns the chance that best play reaches its goal.
func (b *best) value() (sum float64) {
	for _, ours := range b.camps[0].openings {
		for _, theirs := range b.camps[1].openings {
			sum += ours.p * theirs.p * b.opening(cell{ours.id, theirs.id})
		}
	}
	return share(sum, 1)
}
