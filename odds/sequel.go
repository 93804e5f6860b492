package odds

import (
	"context"
	"errors"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
)

// sequel is the fight that follows one ending of a blow.
type sequel struct {
	*model
	over  float64 // the chance that the blow has ended the fight, or settled the goal
	score float64 // if it has
	value float64 // if not
}

func newSequel(f *fight.Fight, lens lens, prompt Prompt, ending struck) (s sequel, err error) {
	if s.model, err = newModel(prompt.fight(f, ending), lens); err != nil {
		return s, err
	}
	for _, member := range s.fight.Sides[0].Members {
		if lens.life != "" && member.Name == lens.life && isOut(member) && member.State.Condition == harm.Dead {
			s.over = 1
			return s, nil
		}
	}
	loser := prompt.Victim.Side
	switch fell := ending.victim.Condition != harm.Standing && prompt.Blow.Victim.Condition == harm.Standing; {
	case len(s.sides[1-loser].members) == 0:
		loser, s.over = 1-loser, 1
	case fell || len(s.sides[loser].members) == 0:
		standing := make([]uint16, len(s.sides[loser].members))
		for i := range standing {
			standing[i] = uint16(i)
		}
		s.over = fleeChance{}.after(s.model, loser, standing)
	}
	s.score = s.model.score(1-loser, s.sides[0].toll)
	return s, nil
}

// solveSequels finds their values under best play, in one graph: that of the fight before the blow.
func solveSequels(ctx context.Context, before *fight.Fight, lens lens, sequels []sequel) error {
	m, err := newModel(before, lens)
	if err != nil {
		return err
	}
	if _, over := m.walkover(); over {
		return nil
	}
	g := newGraph(m, quickLimits, 0)
	if err := g.open(); err != nil {
		return err
	}
	if g.cells() > 1 {
		return ErrTooLarge // someone has yet to be rolled up, so a sequel is no one cell
	}
	for _, s := range sequels {
		for side := range g.camps {
			c := &g.camps[side]
			id := lineupID(0)
			if s.over < 1 {
				id = g.lineupIn(s.fight, side)
			}
			c.openings = append(c.openings, opening{id: id})
		}
	}
	if err := g.grow(ctx); err != nil {
		return err
	}
	b, err := newBest(ctx, g, nil)
	if err != nil {
		return err
	}
	for i := range sequels {
		sequels[i].value = b.opening(cell{g.camps[0].openings[i+1].id, g.camps[1].openings[i+1].id})
	}
	return nil
}

// lineupIn returns the lineup that a side has in a later state of the graph's fight.
func (g *graph) lineupIn(later *fight.Fight, s int) (id lineupID) {
	c := &g.camps[s]
	for i, mb := range g.sides[s].members {
		if state := later.Sides[s].Members[mb.listed].State; state != nil && *state != mb.starts[0].Result {
			id = c.with(c.list[id], i, g.id(fighterState{State: *state, kind: mb.kind}))
		}
	}
	return id
}

// simulateSequels finds their values under the tactics as written. The likelier get more of the fights.
// It returns a margin that holds for each.
func simulateSequels(ctx context.Context, sequels []sequel, shares []float64, seed uint64) (margin float64, err error) {
	const blows, fewest = 1.2e6, 1000
	steps := len(sequels[0].sides[0].steps) + len(sequels[0].sides[1].steps)
	sum := 0.0
	for i := range shares {
		shares[i] = math.Sqrt(shares[i] * (1 - sequels[i].over))
		sum += shares[i]
	}
	margins, errs := make([]float64, len(sequels)), make([]error, len(sequels))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), 4) {
		workers.Go(func() {
			var f *field
			for i := int(next.Add(1) - 1); i < len(sequels); i = int(next.Add(1) - 1) {
				s := &sequels[i]
				if s.over == 1 {
					continue
				}
				if f == nil {
					f = newField(s.model, nil, 4)
				}
				f.deploy(s.model)
				var count *counts
				if count, errs[i] = f.play(ctx, newRandom(seed, uint64(i)), max(fewest, int(blows/float64(steps)*shares[i]/sum))); errs[i] != nil {
					return
				}
				if s.value = float64(count.wins[0]) / float64(count.fights); s.life != "" {
					s.value = 1 - float64(count.deaths)/float64(count.fights)
				}
				margins[i] = Margin(s.value, count.fights)
			}
		})
	}
	workers.Wait()
	return slices.Max(margins), errors.Join(errs...)
}
