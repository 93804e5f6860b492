package dice

import "math"

// kind is what a node is. Operators are their own symbols.
type kind byte

const (
	number   kind = 0
	pool     kind = 'd'
	group    kind = '{'
	brackets kind = '('
	negate   kind = '~'
	add      kind = '+'
	subtract kind = '-'
	multiply kind = '*'
	divide   kind = '/'
)

// node is a part of an expression.
type node struct {
	kind        kind
	noCount     bool  // written d20 rather than 1d20
	percent     bool  // written d%
	sides       int32 // of a pool
	value       int   // a number, or how many dice are in a pool
	left, right *node // operands; for a pool, a count and sides that are themselves worked out
	more        *extras
}

// extras are the parts that most nodes lack.
type extras struct {
	members   []*node
	modifiers []modifier
	label     string
	room      [1]modifier
}

func (n *node) extras() *extras {
	if n.more == nil {
		n.more = &extras{}
		n.more.modifiers = n.more.room[:0]
	}
	return n.more
}

func (n *node) modifiers() []modifier {
	if n.more == nil {
		return nil
	}
	return n.more.modifiers
}

// bareNumber returns the value of a number, or of a negated one, that has no label.
func (n *node) bareNumber() (int, bool) {
	if n.kind == negate {
		value, ok := n.left.bareNumber()
		return -value, ok
	}
	return n.value, n.kind == number && n.more == nil
}

// apply works out a binary operator. Division rounds down, also below zero.
func (k kind) apply(a, b int) int {
	switch k {
	case add:
		return a + b
	case subtract:
		return a - b
	case multiply:
		return a * b
	}
	if a%b != 0 && (a < 0) != (b < 0) {
		return a/b - 1
	}
	return a / b
}

// action is what a modifier does.
type action byte

const (
	keepHighest action = iota
	keepLowest
	dropHighest
	dropLowest
	rerollOnce
	rerollUntil
	explode
	countSuccesses
)

var spellings = [...]string{"kh", "kl", "dh", "dl", "ro", "rr", "!", "cs"}

// selects reports whether the action keeps or drops dice by their rank.
func (a action) selects() bool { return a <= dropLowest }

// comparison is how a modifier picks the faces that it acts on.
type comparison byte

const (
	atMost comparison = iota
	atLeast
	below
	above
	equal
	highestFace // a bare "!"
)

var comparisonSigns = [...]string{"<=", ">=", "<", ">", "="}

type modifier struct {
	action  action
	compare comparison
	n       int // how many dice to keep or drop, or the number to compare with
}

// span is the whole numbers from lo to hi.
type span struct{ lo, hi int }

func (s span) has(n int) bool      { return s.lo <= n && n <= s.hi }
func (s span) shared(t span) int   { return max(0, min(s.hi, t.hi)-max(s.lo, t.lo)+1) }
func (s span) touches(t span) bool { return max(s.lo, t.lo) <= min(s.hi, t.hi) }

// faces returns what the modifier acts on, for a die of so many sides.
func (m modifier) faces(sides int) span {
	switch m.compare {
	case atMost:
		return span{math.MinInt, m.n}
	case atLeast:
		return span{m.n, math.MaxInt}
	case below:
		return span{math.MinInt, m.n - 1}
	case above:
		return span{m.n + 1, math.MaxInt}
	case equal:
		return span{m.n, m.n}
	default:
		return span{sides, sides}
	}
}

// drops returns how many of the lowest and of the highest dice a keep or drop takes out of count dice.
func (m modifier) drops(count int) (lowest, highest int) {
	n := min(m.n, count)
	switch m.action {
	case keepHighest:
		return count - n, 0
	case keepLowest:
		return 0, count - n
	case dropHighest:
		return 0, n
	default:
		return n, 0
	}
}
