package dice

import "strconv"

// modifiers reads what follows dice or a group.
func (p *parser) modifiers(n *node) {
	for {
		var m modifier
		switch p.sign {
		case 'k':
			m = p.selection(keepHighest, keepLowest, "keep")
		case 'd':
			m = p.selection(dropHighest, dropLowest, "drop")
		case 'r':
			m = p.reroll()
		case '!':
			m = p.explosion()
		case 'c':
			if p.advance(); !p.take('s') {
				p.fail("c is not a modifier: to count successes, write cs>=7")
			}
			m = p.condition(countSuccesses, "cs>=7")
		case '<', '>', '=', '≤', '≥':
			test := p.conditionText()
			p.fail("rollers disagree on a bare %s: to count the dice that succeed, write cs%[1]s (< and > are strict; <= and >= are not)", test)
		default:
			return
		}
		p.addModifier(n, m)
	}
}

func (p *parser) addModifier(n *node, m modifier) {
	if n.kind == group && !m.action.selects() && m.action != countSuccesses {
		p.fail("a group takes kh, kl, dh, dl and cs: put %s on the dice inside it", spellings[m.action])
	}
	for _, earlier := range n.modifiers() {
		if earlier.action == countSuccesses {
			p.fail("cs turns dice into a count, so it must be the last modifier")
		} else if earlier.action == explode && m.action == explode {
			p.fail("dice explode only once over: write one !, as in 1d6! or 1d6!>=5")
		}
	}
	n.extras().modifiers = append(n.extras().modifiers, m)
}

func (p *parser) selection(highest, lowest action, verb string) modifier {
	p.advance()
	m := modifier{action: highest, n: 1}
	said := p.take('h')
	if !said {
		m.action, said = lowest, p.take('l')
	}
	if p.atDigit() {
		m.n = p.number()
	}
	if !said {
		p.fail("rollers disagree on a bare %c: write %s%d to %s the highest, or %s%[3]d the lowest",
			verb[0], spellings[highest], m.n, verb, spellings[lowest])
	}
	return m
}

func (p *parser) reroll() modifier {
	p.advance()
	if p.take('o') {
		return p.condition(rerollOnce, "ro1 or ro<=2")
	}
	if p.take('r') {
		return p.condition(rerollUntil, "rr1 or rr<=2")
	}
	test := "1"
	if p.atCondition() {
		test = p.conditionText()
	}
	p.fail("rollers disagree on a bare r: write ro%s to reroll once, or rr%[1]s to reroll until it stops", test)
	return modifier{}
}

func (p *parser) explosion() modifier {
	if p.advance(); p.atCondition() {
		return p.condition(explode, "!>=5")
	}
	return modifier{action: explode, compare: highestFace}
}

func (p *parser) atCondition() bool {
	return p.atDigit() || p.sign == '<' || p.sign == '>' || p.sign == '=' || p.sign == '≤' || p.sign == '≥'
}

// condition reads which faces a modifier acts on.
func (p *parser) condition(a action, example string) modifier {
	m := modifier{action: a, compare: equal}
	switch {
	case p.take('≤'):
		m.compare = atMost
	case p.take('≥'):
		m.compare = atLeast
	case p.take('<'):
		if m.compare = below; p.take('=') {
			m.compare = atMost
		}
	case p.take('>'):
		if m.compare = above; p.take('=') {
			m.compare = atLeast
		}
	default:
		p.take('=')
	}
	if !p.atDigit() {
		p.expected("which faces, as in " + example)
		return m
	}
	m.n = p.number()
	return m
}

// conditionText reads a condition only to repeat it in a message.
func (p *parser) conditionText() string {
	m := p.condition(countSuccesses, "cs>=7")
	if m.compare == equal {
		return strconv.Itoa(m.n)
	}
	return comparisonSigns[m.compare] + strconv.Itoa(m.n)
}
