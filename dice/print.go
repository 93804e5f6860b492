package dice

import "strconv"

func (n *node) String() string { return string(n.appendTo(nil)) }

func (n *node) appendTo(b []byte) []byte {
	switch n.kind {
	case number:
		b = appendInt(b, n.value)
	case pool:
		b = n.appendModifiers(n.appendDice(b))
	case group:
		separator := byte('{')
		for _, member := range n.more.members {
			b = member.appendTo(append(b, separator))
			separator = ','
		}
		b = n.appendModifiers(append(b, '}'))
	case brackets:
		b = append(n.left.appendTo(append(b, '(')), ')')
	case negate:
		b = n.left.appendTo(append(b, '-'))
	default:
		b = n.right.appendTo(append(n.left.appendTo(b), byte(n.kind)))
	}
	return n.appendLabel(b)
}

func (n *node) appendDice(b []byte) []byte {
	if n.left != nil {
		b = n.left.appendTo(b)
	} else if !n.noCount {
		b = appendInt(b, n.value)
	}
	b = append(b, 'd')
	switch {
	case n.right != nil:
		return n.right.appendTo(b)
	case n.percent:
		return append(b, '%')
	default:
		return appendInt(b, int(n.sides))
	}
}

func (n *node) appendModifiers(b []byte) []byte {
	for _, m := range n.modifiers() {
		b = append(b, spellings[m.action]...)
		switch {
		case m.action.selects(), m.compare == equal:
			b = appendInt(b, m.n)
		case m.compare != highestFace:
			b = appendInt(append(b, comparisonSigns[m.compare]...), m.n)
		}
	}
	return b
}

func (n *node) appendLabel(b []byte) []byte {
	if n.more == nil || n.more.label == "" {
		return b
	}
	return append(append(append(b, '['), n.more.label...), ']')
}

func appendInt(b []byte, n int) []byte { return strconv.AppendInt(b, int64(n), 10) }
