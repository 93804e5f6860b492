package odds

import (
	"context"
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
}

// row is what an action does to a lineup. Its edges are the changes after which the fight goes on.
type row struct {
	stay, leave float64 // that nothing changes, and that something does
	ends        float64 // that the fight is over
	// The edges from first to spent change the victim's side alone, and those from there to end the attacker's too.
	first, spent, end int32
}

type edge struct {
	p      float64
	to     lineupID
	change changeID
}

// limits bound the work of an exact answer.
type limits struct {
	cells int // pairs of lineups
	work  int // cells times the steps of a round
	edges int
	runs  int // through the rule
}

var (
	exactLimits = limits{cells: 12e6, work: 400e6, edges: 40e6, runs: 12e6}
	quickLimits = limits{cells: 150e3, work: 400e3, edges: 300e3, runs: 250e3}
)

func newGraph(ctx context.Context, m *model, limits limits) (*graph, error) {
	g := &graph{knownBlows: knownBlows{blows: newBlows(newStates(m))}, limits: limits, flees: fleeChance{}}
	g.camps[0].keepsToll = true
	for s := range g.camps {
		c := &g.camps[s]
		c.tables, c.tableIDs = make([]table, firstAttack), map[tableKey]int32{}
		var fits bool
		if c.openings, fits = c.open(g.states, s, true, limits.cells); !fits {
			return nil, tooLarge("states", limits.cells)
		}
	}
	// The sides take turns to grow, so that a fight too large shows itself early.
	for grew := true; grew; {
		grew = false
		for s := range g.camps {
			grew = g.growActions(s) || grew
			grew = g.growRows(s) || grew
		}
		if err := g.check(ctx); err != nil {
			return nil, err
		}
		grew = grew || g.growAfters(0) || g.growAfters(1)
	}
	return g, nil
}

func (g *graph) cells() int { return len(g.camps[0].list) * len(g.camps[1].list) }

func (g *graph) check(ctx context.Context) error {
	const bytesPerEdge = 16
	size := g.edges
	for s, c := range g.camps {
		size += len(c.list) * (2*len(c.tables) + 2*len(g.sides[s].steps) + len(c.list[0])/bytesPerEdge)
	}
	switch {
	case g.err != nil:
		return g.err
	case g.cells() > g.limits.cells:
		return tooLarge("states", g.limits.cells)
	case g.cells()*(len(g.sides[0].steps)+len(g.sides[1].steps)) > g.limits.work:
		return tooLarge("attacks to follow", g.limits.work)
	case size > g.limits.edges:
		return tooLarge("ways for a side to change", g.limits.edges)
	case g.allRuns > g.limits.runs:
		return tooLarge("ways for its blows to go", g.limits.runs)
	}
	return ctx.Err()
}

// batch is how many lineups or rows are added between checks of the limits.
const batch = 16

// growActions works out the actions of some more lineups, and reports whether there were any.
func (g *graph) growActions(s int) bool {
	c, steps := &g.camps[s], g.sides[s].steps
	freeSide, free := g.fight.FreeGo()
	done := len(c.actions) / len(steps)
	for _, l := range c.list[done:min(done+batch, len(c.list))] {
		engaged := g.engaged(s, l)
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

func (g *graph) engaged(s int, l lineup) []uint16 {
	standing := l.standing(make([]uint16, 0, len(l)/4))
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
	key := tableKey{key: g.key(state, step.attack, unawares), focus: g.kinds[g.list[state].kind].focus}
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
		for done := len(t.rows); len(t.rows) < min(done+batch, len(c.list)) && g.allRuns <= g.limits.runs; {
			grew = true
			switch at := int32(len(t.edges)); id {
			case noAttack:
				t.rows = append(t.rows, row{stay: 1})
			case lostGo:
				t.edges = append(t.edges, edge{p: 1, to: lineupID(len(t.rows)), change: 1})
				t.rows = append(t.rows, row{leave: 1, first: at, spent: at, end: at + 1})
			default:
				g.addRow(s, t)
			}
		}
	}
	return grew
}

// hit is one way that a blow can change a lineup.
type hit struct {
	outcome
	member int
	ends   float64 // the chance that it ends the fight, once it has happened
}

// eachHit calls visit with every change that a table's blow can make to a lineup, and returns the chance of none.
func (g *graph) eachHit(s int, t *table, l lineup, visit func(hit)) (stay float64) {
	standing := l.standing(make([]uint16, 0, 64))
	targets := standing[:g.fight.Sides[s].Engaged(len(standing))]
	if t.focus {
		targets = targets[:1]
	}
	for i, member := range targets {
		outcomes := g.outcomesOf(t.key, l.member(int(member)))
		stay += outcomes[0].p / float64(len(targets))
		ends := -1.0
		for _, o := range outcomes[1:] {
			h := hit{outcome: o, member: int(member)}
			h.p /= float64(len(targets))
			if o.victim.isOut() {
				if ends < 0 {
					ends = g.flees.after(g.model, s, append(append(make([]uint16, 0, 64), standing[:i]...), standing[i+1:]...))
				}
				h.ends = ends
			}
			visit(h)
		}
	}
	return stay
}

func (g *graph) addRow(s int, t *table) {
	c := &g.camps[s]
	l, r := c.list[len(t.rows)], row{first: int32(len(t.edges))}
	var spent []edge
	r.stay = g.eachHit(s, t, l, func(h hit) {
		r.leave, r.ends = r.leave+h.p, r.ends+h.p*h.ends
		if h.ends == 1 {
			return
		}
		if e := (edge{p: h.p * (1 - h.ends), to: c.with(l, h.member, h.victim), change: h.change}); h.change == 0 {
			t.edges = append(t.edges, e)
		} else {
			spent = append(spent, e)
		}
	})
	r.spent = int32(len(t.edges))
	t.edges = append(t.edges, spent...)
	r.end = int32(len(t.edges))
	t.rows = append(t.rows, r)
	g.edges += int(r.end - r.first)
}
