package odds

import (
	"context"
	"slices"
)

// measureLengths finds the chance of each length by playing the whole grid one round after another.
// That costs a pass a round, so it stops once the rest is too unlikely to be worth it.
func (v *solver) measureLengths(ctx context.Context, grid []float64, t *tally) error {
	const cheap = 50e3 // cells times steps
	ending := t.wins[0] + t.wins[1]
	left, work := ending-t.lengths[0], 0
	var other []float64
	for len(t.lengths) <= maxListedRounds && work < v.limits.lengths && (left > 1e-3*ending || left > 1e-12*ending && work < cheap) {
		var ended float64
		if first := slices.Index(v.leads[:], 1); first >= 0 {
			ended = v.playRound(grid, first)
		} else {
			other = append(other[:0], grid...)
			ended = v.leads[0]*v.playRound(grid, 0) + v.leads[1]*v.playRound(other, 1)
			for i := range grid {
				grid[i] = v.leads[0]*grid[i] + v.leads[1]*other[i]
			}
		}
		t.lengths, left = append(t.lengths, ended), left-ended
		work += len(grid) * (len(v.sides[0].steps) + len(v.sides[1].steps))
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

func (v *solver) playRound(grid []float64, first int) (ended float64) {
	return v.playGo(grid, first, v.camps[first].actions, nil) + v.playGo(grid, 1-first, v.camps[1-first].actions, nil)
}

// playGo plays one side's go in every cell at once, in place, and returns the probability that ends the fight.
// flows, if set, counts how often each of the foes' rows is played.
func (v *solver) playGo(grid []float64, s int, actions []action, flows [][]weight) (ended float64) {
	steps := len(v.sides[s].steps)
	var strides [2]int
	strides[v.outer], strides[1-v.outer] = v.width, 1
	for step := range steps {
		// Probability only moves to later cells, so going backward never plays any of it twice.
		for at := len(grid) - 1; at >= 0; at -= v.width {
			row := at / v.width
			for column, p := range slices.Backward(grid[row*v.width:][:v.width]) {
				if p < negligible {
					continue
				}
				mine, theirs := row, column
				if s != v.outer {
					mine, theirs = column, row
				}
				a := &actions[mine*steps+step]
				t := &v.camps[1-s].tables[a.table]
				r := &t.rows[theirs]
				grid[row*v.width+column] = p * r.stay
				ended += p * r.ends
				if flows != nil {
					flows[a.table][theirs].p += p
				}
				cells, stride := grid[mine*strides[s]:], strides[1-s]
				for _, e := range t.edges[r.first:r.spent] {
					cells[int(e.to)*stride] += p * e.p
				}
				for _, e := range t.edges[r.spent:r.end] {
					grid[int(a.after[e.change])*strides[s]+int(e.to)*stride] += p * e.p
				}
			}
		}
	}
	return ended
}
