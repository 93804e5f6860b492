package dice

import (
	"github.com/scarbook/scarbook/input"
)

// Parse reads dice notation. Its errors are [input.Error] values that name the cause and the fix.
//
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed}
//	signed  = {"+" | "-"} (atom | dice | group) ["[" label "]"]
//	atom    = number | "(" sum ")"
//	dice    = [atom] "d" (atom | "%") {modifier}
//	group   = "{" sum {"," sum} "}" {modifier}
func Parse(text string) (Expr, error) {
	if len(text) > maxLength {
		return Expr{}, input.Errorf("dice %s: too long: the limit is %d characters", input.Quote(text), maxLength)
	}
	p := parser{scanner: scanner{text: text}, formula: &formula{}}
	if p.advance(); p.sign == end {
		return Expr{}, input.Errorf("no dice given: write them like 3d6 or 1d20+5")
	}
	root, b := p.sum()
	if p.sign != end {
		p.expected("+, -, * or /")
	}
	if p.err != nil {
		return Expr{}, p.err
	}
	p.formula.root, p.formula.totals = root, b.span()
	return Expr{p.formula}, nil
}

// MustParse is Parse for notation that is known to be right. It panics on a fault.
func MustParse(text string) Expr {
	e, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return e
}

// parser builds nodes and works out their bounds in the same pass.
type parser struct {
	scanner
	formula *formula
	used    int     // of the formula's room
	thrown  float64 // dice that one roll takes, for the largest pools and average luck
	effort  effort  // spent on the odds of divisors
}

func (p *parser) newNode(k kind) *node {
	if p.used == len(p.formula.room) {
		return &node{kind: k}
	}
	n := &p.formula.room[p.used]
	n.kind = k
	p.used++
	return n
}

func (p *parser) sum() (*node, bounds) {
	n, b := p.product()
	for p.sign == '+' || p.sign == '-' {
		operator := p.operator(n)
		var right bounds
		if operator.right, right = p.product(); operator.kind == subtract {
			right = right.negated()
		}
		n, b = operator, p.limited(b.plus(right))
	}
	return n, b
}

func (p *parser) product() (*node, bounds) {
	n, b := p.signed()
	for p.sign == '*' || p.sign == '/' {
		operator := p.operator(n)
		var right bounds
		if operator.right, right = p.signed(); operator.kind == divide {
			b = p.quotient(b, right, operator.right)
		} else {
			b = p.limited(b.times(right))
		}
		n = operator
	}
	return n, b
}

func (p *parser) operator(left *node) *node {
	n := p.newNode(kind(p.sign))
	n.left = left
	p.advance()
	return n
}

func (p *parser) signed() (n *node, b bounds) {
	switch {
	case p.atDigit():
		value := p.number()
		if value < len(smallNumbers) && p.sign != 'd' && p.sign != '[' {
			return &smallNumbers[value], exactly(value)
		}
		n, b = p.newNode(number), exactly(value)
		n.value = value
	case p.sign == 'd':
		n, b = p.newNode(number), exactly(1)
		n.value, n.noCount = 1, true
	case p.take('+'):
		return p.signed()
	case p.take('-'):
		n = p.newNode(negate)
		n.left, b = p.signed()
		return n, b.negated()
	case p.sign == '{':
		n, b = p.group()
	default:
		n, b = p.bracketed("a number or dice, such as 2 or 1d6")
	}
	if p.sign == 'd' { // never after a group, which takes it for a drop
		n, b = p.dice(n, b)
	}
	if p.sign == '[' {
		n.extras().label = p.label()
	}
	return n, b
}

// smallNumbers are shared by all expressions, since allocation is the dearest part of parsing.
var smallNumbers = func() (nodes [32]node) {
	for i := range nodes {
		nodes[i].value = i
	}
	return nodes
}()

// bracketed reads a sum in brackets, which is the last thing that may stand where what is expected.
func (p *parser) bracketed(what string) (n *node, b bounds) {
	n = p.newNode(brackets)
	if !p.take('(') {
		p.expected(what)
	} else if n.left, b = p.sum(); !p.take(')') {
		p.expected("a closing )")
	}
	return n, b
}

// dice reads from the "d" on. n is the number of dice, and becomes the pool.
func (p *parser) dice(n *node, count bounds) (*node, bounds) {
	if n.kind == brackets {
		n = &node{left: n}
	}
	n.kind = pool
	p.advance()
	var sides bounds
	switch {
	case p.atDigit():
		sides = exactly(p.number())
		plain := n.left == nil && (p.sign == '+' || p.sign == '-' || p.sign == end)
		if plain && sides.lo >= 1 && sides.hi <= maxSides { // the usual case, which needs none of what follows
			p.throw(count.hi)
			n.sides = int32(sides.hi)
			return n, bounds{count.lo, count.hi * sides.hi, count.hi * sides.hi}
		}
	case p.take('%'):
		n.percent, sides = true, exactly(100)
	default:
		n.right, sides = p.bracketed("the number of sides, as in d6")
	}
	p.modifiers(n)
	if p.checkPool(count, sides); p.err != nil {
		return n, bounds{}
	}
	n.sides = int32(sides.hi)
	return n, p.poolBounds(n, count, sides)
}

func (p *parser) group() (*node, bounds) {
	n := p.newNode(group)
	var each []bounds
	for more := p.take('{'); more; more = p.take(',') {
		member, b := p.sum()
		n.extras().members = append(n.extras().members, member)
		each = append(each, b)
	}
	if !p.take('}') {
		p.expected("a comma or a closing }")
	}
	if p.modifiers(n); p.err != nil {
		return n, bounds{}
	}
	// Some rollers look inside a group of one, and others do not.
	if len(each) == 1 && len(n.modifiers()) > 0 {
		inner := n.more.members[0]
		if inner.kind != pool || inner.value != 1 || inner.more != nil {
			modifiers := n.appendModifiers(nil)
			p.fail("rollers disagree on a group of one: write 4d6%s to pick among dice, or {2d6,2d6}%[1]s among totals", modifiers)
		}
	}
	return n, p.limited(groupBounds(each, n.modifiers()))
}
