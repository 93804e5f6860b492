package dice

// Result is one roll.
type Result struct {
	Total int `json:"total"`
	// Detail is the expression with each pool's faces after it, as in "4d6kh3 (6, ~1~, 3, 5) + 2".
	// A face that was dropped or rerolled is struck ~out~, one that exploded has a !, and a success has a *.
	Detail string `json:"detail"`
}

// Total rolls e. It does not allocate, unless modifiers act on more than 64 dice.
func (e Expr) Total(source Source) int {
	return quickTotal(e.formula().root, source)
}

// quickTotal rolls the plain dice and sums that most expressions are made of, and leaves the rest to a roller.
func quickTotal(n *node, source Source) (total int) {
	for ; n.kind == add && n.right.kind == number; n = n.left {
		total += n.right.value
	}
	if n.kind != pool || n.left != nil || n.right != nil || n.more != nil {
		r := roller{source: source}
		return total + r.roll(n)
	}
	for range n.value {
		total += source.Face(int(n.sides))
	}
	return total
}

// Roll rolls e as Total does, and shows the dice.
func (e Expr) Roll(source Source) Result {
	r := roller{source: source, shows: true, detail: make([]byte, 0, 48)}
	total := r.roll(e.formula().root)
	return Result{total, string(r.detail)}
}

type roller struct {
	source Source
	shows  bool
	detail []byte
}

func (r *roller) write(text string) {
	if r.shows {
		r.detail = append(r.detail, text...)
	}
}

func (r *roller) roll(n *node) (total int) {
	switch n.kind {
	case number:
		if total = n.value; r.shows {
			r.detail = appendInt(r.detail, total)
		}
	case pool:
		total = r.pool(n)
	case group:
		total = r.group(n)
	case brackets:
		r.write("(")
		total = r.roll(n.left)
		r.write(")")
	case negate:
		r.write("-")
		total = -r.roll(n.left)
	default:
		if total = r.roll(n.left); r.shows {
			r.detail = append(r.detail, ' ', byte(n.kind), ' ')
		}
		total = n.kind.apply(total, r.roll(n.right))
	}
	if r.shows && n.more != nil && n.more.label != "" {
		r.detail = n.appendLabel(append(r.detail, ' '))
	}
	return total
}

func (r *roller) pool(n *node) (total int) {
	count, sides := r.size(n)
	switch {
	case !r.shows && len(n.modifiers()) == 0:
		for range count {
			total += r.source.Face(sides)
		}
		return total
	case count <= fewDice/2:
		var room [fewDice]die
		return r.throw(room[:0], n, count, sides)
	default:
		var room [manyDice]die
		return r.throw(room[:0], n, count, sides)
	}
}

// size works out how many dice a pool has, and of how many sides.
func (r *roller) size(n *node) (count, sides int) {
	count, sides = n.value, int(n.sides)
	if n.left == nil && n.right == nil {
		if r.shows {
			r.detail = n.appendDice(r.detail)
		}
		return count, sides
	}
	if n.left != nil {
		count = r.roll(n.left)
	} else if r.shows && !n.noCount {
		r.detail = appendInt(r.detail, count)
	}
	if r.write("d"); n.right != nil {
		sides = r.roll(n.right)
	} else if r.shows {
		r.detail = appendInt(r.detail, sides)
	}
	return count, sides
}

func (r *roller) throw(h hand, n *node, count, sides int) int {
	for range count {
		h = append(h, die{face: r.source.Face(sides)})
	}
	return r.settle(h, n, sides)
}

func (r *roller) group(n *node) int {
	var room [manyDice]die
	h := hand(room[:0])
	separator := "{"
	for _, member := range n.more.members {
		r.write(separator)
		h = append(h, die{face: r.roll(member)})
		separator = ", "
	}
	r.write("}")
	return r.settle(h, n, 0)
}

// settle applies the modifiers of a pool or group to what was thrown.
func (r *roller) settle(h hand, n *node, sides int) int {
	counts := false
	for _, m := range n.modifiers() {
		switch {
		case m.action.selects():
			h.drop(m)
		case m.action == countSuccesses:
			h.markSuccesses(m.faces(sides))
			counts = true
		default:
			h = h.throwAgain(m, sides, r.source)
		}
	}
	if r.shows {
		r.detail = h.appendTo(n.appendModifiers(r.detail))
	}
	return h.total(counts)
}
