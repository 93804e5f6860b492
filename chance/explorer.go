package chance

import "slices"

// Ending is one result of a rule, and its probability.
type Ending[R any] struct {
	Result R
	P      float64
}

// Odds returns every result that a rule can have when its choices follow the tactics, each once.
func Odds[R comparable](rule func(Asker) R) []Ending[R] {
	var merged []Ending[R]
	seen := map[R]int{}
	for _, ending := range new(Explorer[R]).Endings(rule) {
		i, known := seen[ending.Result]
		if !known {
			i, seen[ending.Result] = len(merged), len(merged)
			merged = append(merged, Ending[R]{Result: ending.Result})
		}
		merged[i].P += ending.P
	}
	return merged
}

// Explorer runs a rule once for each way to answer it. The zero value is ready.
// It reuses its memory, so what a method returns holds only until the next call.
type Explorer[R any] struct {
	walk    walk
	endings []Ending[R]
	mass    []float64
}

// Tree is every way through a rule. Ways that merge share their nodes.
type Tree[R any] struct {
	Root  Ref
	Nodes []Node
	Edges []Edge
	// Order lists the nodes so that each comes after all that it leads to.
	Order []Ref
	// Endings are the leaves, with their probabilities when choices follow the tactics.
	Endings []Ending[R]
	// Choices are the open choices that nodes refer to.
	Choices []Choice
}

// Ref is the position of a node or, if negative, the complement of the position of an ending.
type Ref int32

// Node is a question. Its answers are Edges[First:End].
type Node struct {
	First, End int32
	Choice     int32 // a position in Choices, or -1 if chance decides
}

// Edge is an answer. That of an open choice has probability 1 if the tactics would give it, and otherwise 0.
type Edge struct {
	Answer int
	P      float64
	To     Ref
}

// Endings returns the results of a rule whose choices follow the tactics. The same result may come more than once.
func (e *Explorer[R]) Endings(rule func(Asker) R) []Ending[R] {
	e.explore(rule, nil)
	return e.endings
}

// Tree explores a rule, trying every option of the choices that open accepts.
func (e *Explorer[R]) Tree(rule func(Asker) R, open func(Choice) bool) Tree[R] {
	e.explore(rule, open)
	w := &e.walk
	return Tree[R]{Root: w.root, Nodes: w.nodes, Edges: w.edges, Order: w.order, Endings: e.endings, Choices: w.choices}
}

func (e *Explorer[R]) explore(rule func(Asker) R, open func(Choice) bool) {
	w := &e.walk
	w.reset(open)
	e.endings = e.endings[:0]
	for more := true; more; more = w.backtrack() {
		if result := rule(w); !w.merged {
			w.link(^Ref(len(e.endings)))
			e.endings = append(e.endings, Ending[R]{Result: result})
		}
	}
	e.weigh()
}

// weigh sends the probability 1 down from the root to the endings.
func (e *Explorer[R]) weigh() {
	w := &e.walk
	e.mass = append(e.mass[:0], make([]float64, len(w.nodes))...)
	add := func(to Ref, p float64) {
		if to < 0 {
			e.endings[^to].P += p
		} else {
			e.mass[to] += p
		}
	}
	add(w.root, 1)
	for _, at := range slices.Backward(w.order) {
		for _, edge := range w.edges[w.nodes[at].First:w.nodes[at].End] {
			add(edge.To, e.mass[at]*edge.P)
		}
	}
}
