package odds

import "slices"

// hit is one way that a blow can change a lineup.
type hit struct {
	outcome
	member int
	ends   float64 // the chance that it ends the fight, once it has happened
}

// targets appends to list the members of a lineup that a table's blow can be aimed at.
func (g *graph) targets(s int, t *table, l lineup, list []uint16) []uint16 {
	engaged := g.engaged(s, l, list)
	if t.focus {
		return engaged[:1]
	}
	return engaged
}

// endsWithout returns the chance that the fight ends when a member of a lineup falls.
func (g *graph) endsWithout(s int, l lineup, member uint16) float64 {
	left := slices.DeleteFunc(l.standing(make([]uint16, 0, 64)), func(i uint16) bool { return i == member })
	return g.flees.after(g.model, s, left)
}

// hits calls visit with each of the outcomes that change something.
func (g *graph) hits(s int, l lineup, member uint16, outcomes []outcome, visit func(hit)) {
	ends := -1.0
	// One row of a great host can be too large by itself.
	if len(l) > 256 && g.oversize() != nil {
		return
	}
	for _, o := range outcomes[1:] {
		h := hit{outcome: o, member: int(member)}
		if o.victim.isOut() {
			if ends < 0 {
				ends = g.endsWithout(s, l, member)
			}
			h.ends = ends
		}
		visit(h)
	}
}

// eachHit calls visit with every change that a table's blow can make to a lineup, and returns the chance of none.
func (g *graph) eachHit(s int, t *table, l lineup, visit func(hit)) (stay float64) {
	targets := g.targets(s, t, l, make([]uint16, 0, 64))
	share := 1 / float64(len(targets))
	for _, member := range targets {
		outcomes := g.outcomesOf(t.key, l.member(int(member)))
		stay += share * outcomes[0].p
		g.hits(s, l, member, outcomes, func(h hit) {
			h.p *= share
			visit(h)
		})
	}
	return stay
}

// addRow adds the next row of a table in which all choices follow the tactics.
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

// aim is a blow at one member. From first on there is an edge for each of the tree's outcomes that change something,
// whose p is the chance that the fight goes on after it.
type aim struct {
	tree   *tree
	first  int32
	member int32
}

// addOpenRow adds the next row of a table in which one side's choices are open.
func (g *graph) addOpenRow(s int, t *table) {
	c, id := &g.camps[s], lineupID(len(t.rows))
	l, r := c.list[id], row{first: int32(len(t.edges)), firstAim: int32(len(t.aims))}
	for _, member := range g.targets(s, t, l, make([]uint16, 0, 64)) {
		tree := g.trees.of(g.blows, t.key, l.member(int(member)))
		t.aims = append(t.aims, aim{tree: tree, first: int32(len(t.edges)), member: int32(member)})
		g.hits(s, l, member, tree.outcomes, func(h hit) {
			e := edge{p: 1 - h.ends, to: id, change: h.change, toll: c.tollAfter(l, h.member, h.victim)}
			if h.ends < 1 {
				e.to = c.with(l, h.member, h.victim)
			}
			t.edges = append(t.edges, e)
		})
	}
	r.end, r.endAim = int32(len(t.edges)), int32(len(t.aims))
	t.rows = append(t.rows, r)
	g.edges += int(r.end - r.first)
}
