package statblock

import "strings"

// A description can quote statistics: a leader's, a table by age, a variant's. This file tells those from entries of their own.

// inDescription reports whether the page has not moved on, by a heading or a separator, from a block that was set out in full.
func (p *page) inDescription() bool {
	return len(p.entries) > 0 && p.entries[len(p.entries)-1].isSetOut() && p.heading < p.free && p.section < p.free
}

// isVariant reports whether a line's statistics adjust, or go with, the monsters that the page sets out in full.
func (p *page) isVariant(i int) bool {
	l := &p.lines[i]
	if !p.setsOut || l.kind != wholeLine || l.cairn {
		return false
	}
	b := labelsOf(l.fields)
	return l.bullet && !b.isComplete() || p.parted && p.inDescription()
}

// isAside reports whether a line only mentions statistics, in the description of a block that was set out in full.
func (p *page) isAside(i int) bool {
	l := &p.lines[i]
	if len(p.entries) == 0 || l.kind != wholeLine || p.heading >= p.free {
		return false
	}
	last := p.entries[len(p.entries)-1]
	switch {
	case l.cairn:
		return l.bullet && !last.listed
	case !last.isSetOut():
		return false
	case p.continuesSentence(i):
		return true
	}
	b := labelsOf(l.fields)
	return l.before != "" && (!isName(l.before) || !b.hasAC() || !b.has(keyHD) || !strings.ContainsAny(l.before, ":-–—") && len(l.fields) < 4)
}

// continuesSentence reports whether a line is the rest of a sentence that was wrapped.
func (p *page) continuesSentence(i int) bool {
	above := &p.lines[i-1]
	return above.kind == proseLine && !isName(above.text) && (isLowerRune(rune(at(above.text, len(above.text)-1))) || strings.HasSuffix(above.text, ","))
}

// isScrap reports whether a run of labels in a description falls short of a stat block of its own.
func (p *page) isScrap(b *block, start int) bool {
	if !p.inDescription() {
		return false
	}
	if p.lines[start].bullet && !p.lines[p.entries[len(p.entries)-1].blocks[0].line-1].bullet {
		return !b.isComplete()
	}
	return b.fields[keyHD]+b.fields[keyAC]+b.fields[keyAAC]+b.fields[keyDAC] == "" || p.parted && !b.isComplete()
}

// isSideTable reports whether a table gives figures for a monster that the page sets out in full, such as its attacks by Hit Dice.
func (p *page) isSideTable(t table) bool {
	var b block
	for _, k := range t.keys {
		b.given |= 1 << k
	}
	return p.setsOut && (!b.has(keyName) || !b.hasAC() || !b.has(keyHD) || p.inDescription() && keyOf(t.header[0]) != keyName && !b.isComplete())
}
