package odds

import (
	"errors"
	"slices"
)

var errStateReturns = errors.New("odds: under this harm system a fighter can return to a state that it has left")

// sort renumbers a camp's lineups so that every change leads to a later one.
// It goes by search, since harm alone gives no order: shock clears.
func (g *graph) sort(s int) error {
	c := &g.camps[s]
	before := make([]int32, len(c.list)) // how many changes lead to each lineup from those not yet placed
	for id := range c.list {
		g.eachNext(s, lineupID(id), func(next lineupID) { before[next]++ })
	}
	var order []lineupID
	for id, count := range before {
		if count == 0 {
			order = append(order, lineupID(id))
		}
	}
	for i := 0; i < len(order); i++ {
		g.eachNext(s, order[i], func(next lineupID) {
			if before[next]--; before[next] == 0 {
				order = append(order, next)
			}
		})
	}
	if len(order) < len(c.list) {
		return errStateReturns
	}
	c.renumber(order)
	return nil
}

// eachNext visits the other lineups that one can turn into.
func (g *graph) eachNext(s int, id lineupID, visit func(lineupID)) {
	c, steps := &g.camps[s], len(g.sides[s].steps)
	for i := range c.tables {
		t := &c.tables[i]
		for _, e := range t.edges[t.rows[id].first:t.rows[id].end] {
			if e.to != id {
				visit(e.to)
			}
		}
	}
	for _, actions := range [][]action{c.actions, c.freeActions} {
		if len(actions) == 0 {
			continue
		}
		for _, a := range actions[int(id)*steps:][:steps] {
			for _, next := range a.after[min(1, len(a.after)):] {
				visit(next)
			}
		}
	}
}

func (c *camp) renumber(order []lineupID) {
	place := make([]lineupID, len(order))
	for at, id := range order {
		place[id] = lineupID(at)
	}
	c.list, c.ids = reorder(c.list, order), nil
	c.actions, c.freeActions = reorder(c.actions, order), reorder(c.freeActions, order)
	for i := range c.openings {
		c.openings[i].id = place[c.openings[i].id]
	}
	for _, a := range slices.Concat(c.actions, c.freeActions) {
		for i := range a.after {
			a.after[i] = place[a.after[i]]
		}
	}
	for i := range c.tables {
		t := &c.tables[i]
		t.rows = reorder(t.rows, order)
		for j := range t.edges {
			t.edges[j].to = place[t.edges[j].to]
		}
	}
}

// reorder puts a list that has as many items for each lineup into the new order.
func reorder[T any](items []T, order []lineupID) []T {
	each := len(items) / len(order)
	sorted := make([]T, 0, len(items))
	for _, id := range order {
		sorted = append(sorted, items[int(id)*each:][:each]...)
	}
	return sorted
}
