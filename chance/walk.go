package chance

// walk is the asker behind an [Explorer]: a depth-first search that reruns the rule along its path.
type walk struct {
	root    Ref
	nodes   []Node
	edges   []Edge
	order   []Ref
	choices []Choice
	points  map[Point]Ref
	open    func(Choice) bool

	path   []turn
	depth  int  // how much of the path this run has followed
	merged bool // this run has joined a way already explored, so the rest of it does not count
}

// turn is a node on the path and the edge taken from it.
type turn struct {
	node Ref
	edge int32
}

func (w *walk) reset(open func(Choice) bool) {
	w.nodes, w.edges, w.order, w.choices, w.path = w.nodes[:0], w.edges[:0], w.order[:0], w.choices[:0], w.path[:0]
	w.open, w.depth, w.merged = open, 0, false
	if len(w.points) > 0 {
		clear(w.points)
	}
}

func (w *walk) Roll(roll Roll) int {
	switch {
	case w.merged:
		return roll.Scale.Read(roll.Dice.Min())
	case w.depth < len(w.path):
		return w.follow()
	}
	first := len(w.edges)
	for _, total := range totals(roll.Dice) {
		answer, i := roll.Scale.Read(total.Value), len(w.edges)
		if roll.Scale.n > 0 {
			for i = first; i < len(w.edges) && w.edges[i].Answer != answer; {
				i++
			}
		}
		if i == len(w.edges) {
			w.edges = append(w.edges, Edge{Answer: answer})
		}
		w.edges[i].P += total.P
	}
	return w.branch(first, -1)
}

func (w *walk) Choose(choice Choice) int {
	switch {
	case w.merged:
		return 0 // the first option is to do nothing, which is the shortest way out of a loop
	case w.open == nil || len(choice.Options) == 1 || !w.open(choice):
		return choice.Default
	case w.depth < len(w.path):
		return w.follow()
	}
	first := len(w.edges)
	for option := range choice.Options {
		w.edges = append(w.edges, Edge{Answer: option})
	}
	w.edges[first+choice.Default].P = 1
	w.choices = append(w.choices, choice)
	return w.branch(first, len(w.choices)-1)
}

func (w *walk) Merge(point Point) {
	if w.merged {
		return
	}
	if w.depth < len(w.path) {
		w.depth++
		return
	}
	if node, known := w.points[point]; known {
		w.link(node)
		w.merged = true
		return
	}
	if w.points == nil {
		w.points = map[Point]Ref{}
	}
	w.points[point] = Ref(len(w.nodes))
	w.edges = append(w.edges, Edge{P: 1})
	w.branch(len(w.edges)-1, -1)
}

func (w *walk) follow() int {
	w.depth++
	return w.edges[w.path[w.depth-1].edge].Answer
}

// branch makes a node of the edges from first on, and takes the first of them.
func (w *walk) branch(first, choice int) int {
	node := Ref(len(w.nodes))
	w.link(node)
	w.nodes = append(w.nodes, Node{First: int32(first), End: int32(len(w.edges)), Choice: int32(choice)})
	w.path = append(w.path, turn{node: node, edge: int32(first)})
	return w.follow()
}

// link says where the end of the path leads.
func (w *walk) link(to Ref) {
	if len(w.path) == 0 {
		w.root = to
	} else {
		w.edges[w.path[len(w.path)-1].edge].To = to
	}
}

// backtrack moves the path to the next answer not yet tried, if there is one.
func (w *walk) backtrack() bool {
	w.depth, w.merged = 0, false
	for len(w.path) > 0 {
		last := &w.path[len(w.path)-1]
		if last.edge++; last.edge < w.nodes[last.node].End {
			return true
		}
		w.order = append(w.order, last.node)
		w.path = w.path[:len(w.path)-1]
	}
	return false
}
