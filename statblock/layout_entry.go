package statblock

import (
	"cmp"
	"strings"
)

// name names an entry: by its own words, the line above it, the heading over it, or the last thing like a title.
func (p *page) name(e *entry, own string) {
	b, above := e.blocks[0], e.start-1
	title := func(i int) bool {
		l := &p.lines[i]
		return l.kind == proseLine && isName(l.text) && !strings.Contains(strings.TrimSpace(l.text), "\t")
	}
	take := func(i int) {
		e.start, e.level = i, p.lines[i].level
		b.set(keyName, strings.Trim(p.lines[i].text, ": \t"))
	}
	for above > p.free && p.lines[above].isStrayField() {
		above--
	}
	switch opener := p.opener(above); {
	case b.fields[keyName] != "":
		return
	case isName(own):
		b.set(keyName, own)
		e.listed = e.end == e.start+1
		return
	case own != "" && p.heading < p.free:
		said := strings.Fields(own)
		b.set(keyName, strings.Join(said[max(0, len(said)-3):], " "))
		b.roughName = true
		return
	case opener >= 0:
		take(opener)
		return
	case above >= p.free && title(above) && (p.heading < 0 || p.heading != above-1):
		take(above)
		return
	case p.heading >= p.free:
		take(p.heading)
		return
	}
	for i := above; i >= p.free && p.lines[i].kind != breakLine; i-- {
		if title(i) && !p.lines[i].bullet && (i == p.free || p.lines[i-1].kind != proseLine) {
			take(i)
			return
		}
	}
	if p.heading >= 0 {
		b.set(keyName, p.lines[p.heading].text)
	}
}

// opener returns the first line after a separator, if it and at most a subtitle are all that stand above a block; or else -1.
func (p *page) opener(above int) int {
	if !p.parted || p.heading >= p.free || p.section < p.free && len(p.entries) > 0 {
		return -1
	}
	first := p.section + 1
	for first <= above && p.lines[first].kind == blankLine {
		first++
	}
	for above > first && p.lines[above].kind == blankLine {
		above--
	}
	if first > above || above-first > 1 || p.section < 0 && above > first && !strings.HasPrefix(p.lines[above].text, "(") || p.lines[first].text == "" {
		return -1
	}
	return first
}

// isStrayField reports whether a line is a number under a label that is unknown, or misspelt.
func (l *line) isStrayField() bool {
	_, value, found := strings.Cut(l.text, ":")
	return found && l.kind == proseLine && startsWithNumber(strings.TrimSpace(value))
}

// describe gives an entry's blocks their text, and the traits that are listed in it.
func (p *page) describe(n int) {
	e, end := p.entries[n], len(p.lines)
	if n+1 < len(p.entries) {
		end = p.entries[n+1].start
	}
	var source strings.Builder
	for i := e.start; i < end && source.Len() <= MaxSource; i++ {
		l := &p.lines[i]
		if i >= e.end && (l.kind == breakLine || l.kind == headingLine && l.level <= cmp.Or(e.level, l.level)) {
			break
		}
		source.WriteString(l.raw)
		source.WriteByte('\n')
		if title, ok := l.trait(); ok && i >= e.end {
			for _, b := range e.blocks {
				b.note(title)
			}
		}
	}
	for _, b := range e.blocks {
		b.source = source.String()
	}
}
