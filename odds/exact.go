package odds

import "context"

// negligible is a probability not worth following. All of them together stay far below rounding error.
const negligible = 1e-28

// solver sends probability through a graph's cells, the pairs of lineups, in an order in which none comes back.
type solver struct {
	*graph
	// outer is the side whose lineup picks a row of the grid of cells. It is the larger, so that rows are short.
	outer int
	width int
	// flows holds, by side, table and lineup, how often that row is played.
	flows [2][][]weight
}

// weight is a probability, and its product with the number of rounds begun.
type weight struct{ p, rounds float64 }

func (w weight) plus(v weight) weight   { return weight{w.p + v.p, w.rounds + v.rounds} }
func (w weight) times(x float64) weight { return weight{w.p * x, w.rounds * x} }

func solve(ctx context.Context, m *model, limits limits) (*Result, error) {
	if t, over := m.walkover(); over {
		return t.result(m, Exact), nil
	}
	g := newGraph(m, limits, nobody)
	if err := g.build(ctx); err != nil {
		return nil, err
	}
	v := newSolver(g)
	t := newTally(m)
	grid := v.opening(t)
	sweep := newSweep(v, t)
	if err := sweep.run(ctx, grid); err != nil {
		return nil, err
	}
	v.count(t)
	if err := v.measureLengths(ctx, grid, t); err != nil {
		return nil, err
	}
	result := t.result(m, Exact)
	result.States = sweep.reached
	return result, nil
}

func newSolver(g *graph) *solver {
	v := &solver{graph: g}
	if len(g.camps[1].list) > len(g.camps[0].list) {
		v.outer = 1
	}
	v.width = len(g.camps[1-v.outer].list)
	for s, c := range g.camps {
		for range c.tables {
			v.flows[s] = append(v.flows[s], make([]weight, len(c.list)))
		}
	}
	return v
}

// opening returns the probability of each cell as the first round begins, after any free go.
func (v *solver) opening(t *tally) []float64 {
	grid := make([]float64, v.cells())
	for _, row := range v.camps[v.outer].openings {
		for _, column := range v.camps[1-v.outer].openings {
			grid[int(row.id)*v.width+int(column.id)] += row.p * column.p
		}
	}
	t.all, t.lengths = 1, []float64{0}
	if s, free := v.fight.FreeGo(); free {
		t.lengths[0] = v.playGo(grid, s, v.camps[s].freeActions, v.flows[1-s])
	}
	return grid
}

// count turns how often each row is played into wins and fates.
func (v *solver) count(t *tally) {
	for s := range v.camps {
		c := &v.camps[s]
		for _, o := range c.openings {
			for i := range t.fates[s] {
				t.fates[s][i].scarred += o.p * v.scar(c.list[o.id].member(i))
			}
		}
		for id := firstAttack; id < len(c.tables); id++ {
			for at, flow := range v.flows[s][id] {
				if flow.p > 0 {
					v.countRow(t, s, &c.tables[id], lineupID(at), flow)
				}
			}
		}
	}
}

func (v *solver) countRow(t *tally, s int, table *table, id lineupID, flow weight) {
	l, ends := v.camps[s].list[id], table.rows[id].ends
	t.wins[1-s], t.rounds = t.wins[1-s]+flow.p*ends, t.rounds+flow.rounds*ends
	v.eachHit(s, table, l, func(h hit) {
		p, fate := flow.p*h.p, &t.fates[s][h.member]
		fate.scarred += p * (v.scar(h.victim) - v.scar(l.member(h.member)))
		if !h.victim.isOut() {
			return
		}
		fate.out[h.victim.condition()] += p
		if s != 0 || l.toll() == someoneDead {
			return
		}
		switch v.camps[0].tollAfter(l, h.member, h.victim) {
		case someoneDead:
			t.death += p
		case someoneDying:
			t.death += p * h.ends
		}
	})
}

func (v *solver) scar(id stateID) float64 {
	if v.scarred(id) {
		return 1
	}
	return 0
}
