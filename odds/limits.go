package odds

// limits bound the work of an exact answer.
type limits struct {
	cells int // pairs of lineups
	work  int // cells times the steps of a round
	edges int
	runs  int // through the rule
	// promised is how many cells are solved however many runs their blows take.
	promised int
	// lengths is the work that the chance of each length may take.
	lengths int
}

// impatient is for when a simulation will do instead: it gives up on the blows after a few seconds.
func (l limits) impatient() limits {
	l.runs, l.promised = 2e6, 0
	return l
}

func (l limits) withoutLengths() limits {
	l.lengths = 0
	return l
}

var (
	exactLimits = limits{cells: 12e6, work: 400e6, edges: 40e6, runs: 6e6, promised: 1e6, lengths: 500e6}
	bestLimits  = limits{cells: 3e6, work: 12e6, edges: 20e6, runs: 4e6, promised: 1e5}
	quickLimits = limits{cells: 150e3, work: 400e3, edges: 300e3, runs: 250e3, lengths: 40e6}
)

// oversize returns the limit that the graph has passed, if any.
func (g *graph) oversize() error {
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
	case g.allRuns > g.limits.runs && g.cells() > g.limits.promised:
		return tooLarge("ways for its blows to go", g.limits.runs)
	}
	return nil
}
