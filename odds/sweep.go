package odds

import "context"

// sweep visits each cell once, in order. The only loop in a fight is the round in which nothing changes,
// so it sums that loop in closed form, and passes all the cell's probability on to later cells.
type sweep struct {
	*solver
	tally   *tally
	reached int

	// first is where each side's steps begin among a cell's slots. slots is how many a cell has.
	first [2]int
	slots int
	// arrivals holds, by row of the grid, what has come into each cell just after each step. Rows are made on demand.
	arrivals [][]slot
	spare    [][]slot

	rows []*row // by slot: what the step does in the cell in hand
}

// slot is probability at one step of a go, by whether that go is the first of its round or the second.
type slot [2]weight

func newSweep(v *solver, t *tally) *sweep {
	w := &sweep{solver: v, tally: t, arrivals: make([][]slot, len(v.camps[v.outer].list))}
	w.first[1] = len(v.sides[0].steps)
	w.slots = w.first[1] + len(v.sides[1].steps)
	w.rows = make([]*row, w.slots)
	return w
}

func (w *sweep) arrivalsAt(row lineupID) []slot {
	if w.arrivals[row] == nil {
		w.makeArrivals(row)
	}
	return w.arrivals[row]
}

func (w *sweep) makeArrivals(row lineupID) {
	if n := len(w.spare); n > 0 {
		w.arrivals[row], w.spare = w.spare[n-1], w.spare[:n-1]
		clear(w.arrivals[row])
	} else {
		w.arrivals[row] = make([]slot, w.width*w.slots)
	}
}

func (w *sweep) run(ctx context.Context, opening []float64) error {
	var at [2]lineupID
	for row := range lineupID(len(w.arrivals)) {
		arrivals := w.arrivalsAt(row)
		for column := range w.width {
			in, start := arrivals[column*w.slots:][:w.slots], opening[int(row)*w.width+column]
			sum := start
			for i := range in {
				sum += in[i][0].p + in[i][1].p
			}
			if sum > negligible {
				at[w.outer], at[1-w.outer] = row, lineupID(column)
				w.visit(at, in, start)
			}
		}
		w.arrivals[row], w.spare = nil, append(w.spare, arrivals)
		if row%64 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

func (w *sweep) visit(at [2]lineupID, in []slot, start float64) {
	w.reached++
	// What each side's go does with what arrives during it, and its chances to change nothing and something.
	var carried [2]slot
	var stay, leave [2]float64
	for s := range at {
		steps := len(w.sides[s].steps)
		stay[s] = 1
		for i, a := range w.camps[s].actions[int(at[s])*steps:][:steps] {
			r, arrived := &w.camps[1-s].tables[a.table].rows[at[1-s]], &in[w.first[s]+i]
			w.rows[w.first[s]+i] = r
			carried[s] = slot{carried[s][0].times(r.stay).plus(arrived[0]), carried[s][1].times(r.stay).plus(arrived[1])}
			leave[s] += stay[s] * r.leave
			stay[s] *= r.stay
		}
	}
	waiting := weight{p: start}
	for s := range at {
		waiting = waiting.plus(carried[s][1]).plus(carried[s][0].times(stay[1-s]))
	}
	quiet, active := stay[0]*stay[1], leave[0]+stay[0]*leave[1]
	if active == 0 {
		w.tally.draw += waiting.p
		return
	}
	// Every round begun here, quiet ones too, with the round just begun counted.
	begun := weight{p: waiting.p / active}
	begun.rounds = (waiting.rounds+quiet*begun.p)/active + begun.p
	for s := range at {
		second := begun.times(w.leads[1-s] * stay[1-s]).plus(carried[1-s][0])
		w.send(at, s, in, slot{begun.times(w.leads[s]), second})
	}
}

// send plays a side's go in a cell, and passes on whatever changes.
func (w *sweep) send(at [2]lineupID, s int, in []slot, flow slot) {
	steps := len(w.sides[s].steps)
	for i, a := range w.camps[s].actions[int(at[s])*steps:][:steps] {
		position := w.first[s] + i
		r := w.rows[position]
		if a.table != noAttack {
			played := &w.flows[1-s][a.table][at[1-s]]
			*played = played.plus(flow[0]).plus(flow[1])
			edges := w.camps[1-s].tables[a.table].edges
			if s == w.outer {
				cells := w.arrivals[at[s]][position:]
				for _, e := range edges[r.first:r.spent] {
					cells[int(e.to)*w.slots].add(&flow, e.p)
				}
			} else {
				offset := int(at[s])*w.slots + position
				for _, e := range edges[r.first:r.spent] {
					w.arrivalsAt(e.to)[offset].add(&flow, e.p)
				}
			}
			for _, e := range edges[r.spent:r.end] {
				var to [2]lineupID
				to[s], to[1-s] = a.after[e.change], e.to
				w.arrivalsAt(to[w.outer])[int(to[1-w.outer])*w.slots+position].add(&flow, e.p)
			}
		}
		flow = slot{flow[0].times(r.stay).plus(in[position][0]), flow[1].times(r.stay).plus(in[position][1])}
	}
}

func (s *slot) add(flow *slot, p float64) {
	s[0].p += flow[0].p * p
	s[0].rounds += flow[0].rounds * p
	s[1].p += flow[1].p * p
	s[1].rounds += flow[1].rounds * p
}
