package odds

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// graph is every lineup that each side can reach, and how a blow takes one to another.
//
// A state of the fight is a pair of lineups. A blow's effect on its victim's side depends only on the attacker's key,
// so the graph grows with the sum of the two sides' lineups, though the fight grows with their product.
type graph struct {
	knownBlows
	limits limits
	flees  fleeChance
	camps  [2]camp
	edges  int // in all
	trees  forest
}

// camp is one side's half of the graph.
type camp struct {
	lineups
	openings []opening
	// actions holds what each lineup does at each step of a go, and freeActions at each step of a free go.
	actions, freeActions []action
	// tables holds what each of the foes' actions does to each of these lineups.
	tables   []table
	tableIDs map[tableKey]int32
}

// action is what one step of a go does in one lineup.
type action struct {
	table int32      // among the foes'
	after []lineupID // by [changeID]: the acting side's own next lineup
}

// The tables that every camp has.
const (
	noAttack = iota // nothing changes
	lostGo          // only the acting side changes, by change 1
	firstAttack
)

type tableKey struct {
	key   keyID
	focus bool
}

type table struct {
	tableKey
	rows  []row // by lineup
	edges []edge
	aims  []aim // where a side's choices are open
}

// row is what an action does to a lineup. Its edges are the changes after which the fight goes on.
type row struct {
	stay, leave float64 // that nothing changes, and that something does
	ends        float64 // that the fight is over
	// The edges from first to spent change the victim's side alone, and those from there to end the attacker's too.
	first, spent, end int32
	// Where a side's choices are open, the row is these aims, which share out the edges.
	firstAim, endAim int32
}

type edge struct {
	p      float64
	to     lineupID
	change changeID
	toll   toll // of the lineup that it leaves, even if that ends the fight
}

// newGraph starts a graph in which one side's choices are open, or nobody's.
func newGraph(m *model, limits limits, free int) *graph {
	g := &graph{knownBlows: knownBlows{blows: newBlows(newStates(m))}, limits: limits, flees: fleeChance{}}
	g.free = free
	for s := range g.camps {
		c := &g.camps[s]
		c.ids, c.tables, c.tableIDs = map[lineup]lineupID{}, make([]table, firstAttack), map[tableKey]int32{}
		for _, mb := range m.sides[s].members {
			// Playing to win, nobody's fate need be told apart.
			c.counts = append(c.counts, mb.counts && (free == nobody || m.life != ""))
		}
	}
	return g
}

func (g *graph) build(ctx context.Context) error {
	if err := g.open(); err != nil {
		return err
	}
	return g.grow(ctx)
}

// open numbers the lineups that the fight can start in. One who chooses sees the rolled hit points, so then none are lazy.
func (g *graph) open() error {
	lazily, cells := g.free == nobody, 1
	for _, side := range g.sides {
		for _, mb := range side.members {
			if !mb.lazy || !lazily {
				if cells *= len(mb.starts); cells > g.limits.cells {
					return tooLarge("states", g.limits.cells)
				}
			}
		}
	}
	for s := range g.camps {
		g.camps[s].openings = g.camps[s].open(g.states, s, lazily)
	}
	return nil
}

// grow finds all that the openings can lead to, and sorts it.
func (g *graph) grow(ctx context.Context) error {
	// The sides take turns to grow, so that a fight too large shows itself early.
	for grew := true; grew; {
		grew = false
		for s := range g.camps {
			grew = g.growActions(s) || grew
			grew = g.growRows(s) || grew
		}
		if err := cmp.Or(g.oversize(), ctx.Err()); err != nil {
			return err
		}
		grew = grew || g.growAfters(0) || g.growAfters(1)
	}
	return errors.Join(g.sort(0), g.sort(1))
}

func (g *graph) cells() int { return len(g.camps[0].list) * len(g.camps[1].list) }

// batch is how many lineups or rows are added between checks of the limits.
const batch = 16

// growActions works out the actions of some more lineups, and reports whether there were any.
func (g *graph) growActions(s int) bool {
	c, steps := &g.camps[s], g.sides[s].steps
	freeSide, free := g.fight.FreeGo()
	done := len(c.actions) / len(steps)
	for _, l := range c.list[done:min(done+batch, len(c.list))] {
		engaged := g.engaged(s, l, make([]uint16, 0, 64))
		for _, step := range steps {
			_, acts := slices.BinarySearch(engaged, uint16(step.member))
			c.actions = append(c.actions, g.action(s, l, step, acts, false))
			if free && s == freeSide {
				c.freeActions = append(c.freeActions, g.action(s, l, step, acts, true))
			}
		}
	}
	return done < len(c.list)
}

// engaged appends to list the members of a lineup who can attack and be attacked.
func (g *graph) engaged(s int, l lineup, list []uint16) []uint16 {
	standing := l.standing(list)
	return standing[:g.fight.Sides[s].Engaged(len(standing))]
}

// action has a member who loses its go do nothing until its last attack, so that no step is ever jumped.
func (g *graph) action(s int, l lineup, step step, acts, unawares bool) action {
	state := l.member(step.member)
	switch {
	case !acts || g.idle[state] && !step.last:
		return action{table: noAttack}
	case g.idle[state]:
		return action{table: lostGo, after: []lineupID{0, g.camps[s].with(l, step.member, g.afterLostGo(state))}}
	}
	foes := &g.camps[1-s]
	key := tableKey{key: g.key(state, step.attack, unawares), focus: g.kinds[g.list[state].kind].focus && s != g.free}
	id, known := foes.tableIDs[key]
	if !known {
		id = int32(len(foes.tables))
		foes.tables, foes.tableIDs[key] = append(foes.tables, table{tableKey: key}), id
	}
	return action{table: id}
}

// growAfters finds where the changes that blows make to their own attackers lead, and reports whether there were new ones.
func (g *graph) growAfters(s int) (grew bool) {
	c, steps := &g.camps[s], g.sides[s].steps
	for _, actions := range [][]action{c.actions, c.freeActions} {
		for i := range actions {
			if actions[i].table < firstAttack {
				continue
			}
			key := g.camps[1-s].tables[actions[i].table].key
			if len(g.changes[key]) == 1 {
				continue
			}
			l, member := c.list[i/len(steps)], steps[i%len(steps)].member
			for change := len(actions[i].after); change < len(g.changes[key]); change++ {
				actions[i].after = append(actions[i].after, c.with(l, member, g.changed(l.member(member), key, changeID(change))))
				grew = true
			}
		}
	}
	return grew
}

// growRows adds some rows to each of a camp's tables, and reports whether there were any to add.
func (g *graph) growRows(s int) (grew bool) {
	c := &g.camps[s]
	for id := range c.tables {
		t := &c.tables[id]
		for done := len(t.rows); len(t.rows) < min(done+batch, len(c.list)) && g.oversize() == nil; {
			grew = true
			switch at := int32(len(t.edges)); {
			case id == noAttack:
				t.rows = append(t.rows, row{stay: 1})
			case id == lostGo:
				t.edges = append(t.edges, edge{p: 1, to: lineupID(len(t.rows)), change: 1})
				t.rows = append(t.rows, row{leave: 1, first: at, spent: at, end: at + 1})
			case g.free == nobody:
				g.addRow(s, t)
			default:
				g.addOpenRow(s, t)
			}
		}
	}
	return grew
}
