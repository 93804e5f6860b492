package odds

import (
	"math"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// tree is a blow with one side's choices left open. Its points are its outcomes and then its nodes,
// each after all that it leads to. The last is where the blow begins.
type tree struct {
	outcomes []outcome // the first is that nothing changes
	nodes    []node
	branches []branch
}

type node struct {
	first, end int32
	choice     *openChoice // nil if chance decides
}

type branch struct {
	p  float64
	to int32 // a point
}

type openChoice struct {
	chance.Choice
	// otherwise is the blow's verdict if the first option is taken, where that is certain.
	otherwise string
}

// struck is the two states that a blow leaves.
type struck struct{ attacker, victim harm.State }

// judged is what a blow leaves, and its verdict.
type judged struct {
	struck
	verdict string
}

// forest holds the trees that have been grown.
type forest struct {
	explorer chance.Explorer[judged]
	grown    map[blowID]*tree
}

func (f *forest) of(b *blows, k keyID, victim stateID) *tree {
	if t, known := f.grown[blowID{k, victim}]; known {
		return t
	}
	state, chooser := b.list[victim], victimOwns
	if b.kinds[state.kind].side != b.free {
		chooser = attackerOwns
	}
	b.prepare(k, &state)
	explored := f.explorer.Tree(func(ask chance.Asker) judged {
		if b.begin() {
			harm.Strike(ask, b.fight.System, &b.blow)
		}
		return judged{struck{b.blow.Attacker.State, b.blow.Victim.State}, b.blow.Verdict}
	}, func(c chance.Choice) bool { return c.Owner == chooser })

	b.outcomes, b.earlier = b.outcomes[:0], b.earlier[:0]
	b.add(outcome{victim: victim})
	points := make([]int32, len(explored.Endings))
	for i, ending := range explored.Endings {
		points[i] = b.add(outcome{victim: b.id(fighterState{State: ending.Result.victim, kind: state.kind}), change: b.change(k, &ending.Result.attacker)})
	}
	t := plant(explored, points, len(b.outcomes))
	t.outcomes = slices.Clone(b.outcomes)
	if f.grown == nil {
		f.grown = map[blowID]*tree{}
	}
	f.grown[blowID{k, victim}] = t
	return t
}

// plant copies an explored blow whose endings are the given points, of which there are so many.
func plant(explored chance.Tree[judged], endings []int32, outcomes int) *tree {
	t := &tree{nodes: make([]node, 0, len(explored.Order)+1), branches: make([]branch, 0, len(explored.Edges)+1)}
	points := make([]int32, len(explored.Nodes))
	pointOf := func(ref chance.Ref) int32 {
		if ref < 0 {
			return endings[^ref]
		}
		return points[ref]
	}
	for _, ref := range explored.Order {
		from, n := explored.Nodes[ref], node{first: int32(len(t.branches))}
		for _, edge := range explored.Edges[from.First:from.End] {
			t.branches = append(t.branches, branch{p: edge.P, to: pointOf(edge.To)})
		}
		if n.end = int32(len(t.branches)); from.Choice >= 0 {
			n.choice = &openChoice{Choice: explored.Choices[from.Choice]}
			if next := explored.Edges[from.First].To; next < 0 {
				n.choice.otherwise = explored.Endings[^next].Result.verdict
			}
		}
		points[ref] = int32(outcomes + len(t.nodes))
		t.nodes = append(t.nodes, n)
	}
	if explored.Root < 0 {
		t.nodes, t.branches = append(t.nodes, node{end: 1}), append(t.branches, branch{p: 1, to: pointOf(explored.Root)})
	}
	return t
}

// worth is what a point is worth to the chooser, apart from the chance that nothing changes:
// in all it is worth sure + (1 − leave) × whatever the unchanged fight is.
type worth struct {
	sure, leave float64
}

func (w worth) at(unchanged float64) float64 { return w.sure + (1-w.leave)*unchanged }

// then returns the worth of w followed, if it changes nothing, by next.
func (w worth) then(next worth) worth {
	return worth{w.sure + (1-w.leave)*next.sure, w.leave + (1-w.leave)*next.leave}
}

// chooser picks the best of some worths.
type chooser struct {
	unchanged float64
	// swayed records that a pick was between different chances of change, so another unchanged might give another.
	swayed bool
}

func (c *chooser) better(a, b worth) worth {
	c.swayed = c.swayed || math.Abs(a.leave-b.leave) > roundingError
	if b.sure-b.leave*c.unchanged > a.sure-a.leave*c.unchanged {
		return b
	}
	return a
}

// climb takes the worths of the tree's outcomes, and appends those of its nodes.
func (t *tree) climb(worths []worth, c *chooser) []worth {
	for _, n := range t.nodes {
		var w worth
		branches := t.branches[n.first:n.end]
		if n.choice == nil {
			for _, b := range branches {
				w.sure += b.p * worths[b.to].sure
				w.leave += b.p * worths[b.to].leave
			}
		} else {
			w = worths[branches[0].to]
			for _, b := range branches[1:] {
				w = c.better(w, worths[b.to])
			}
		}
		worths = append(worths, w)
	}
	return worths
}
