package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// page reads text and Markdown: runs of labelled lines, stat blocks on one line, tables, and fenced blocks.
type page struct {
	*file
	lines   []line
	entries []entry
	free    int // the first line that no stat block has used
	heading int // the latest heading, or -1
}

// entry is where on the page some stat blocks lie. Their description runs on to the next entry.
type entry struct {
	start, end int
	blocks     []*block
	level      int  // of the heading that names it
	listed     bool // one line, name and all
}

func (f *file) readText(text string) {
	const mostLines = 2_000_000
	count := strings.Count(text, "\n") + 1
	if count > mostLines {
		f.refuse(0, fmt.Sprintf("the file is longer than the limit of %d lines; split it", mostLines))
		return
	}
	p := &page{file: f, heading: -1, lines: make([]line, 0, count)}
	for raw := range strings.SplitSeq(text, "\n") {
		p.lines = append(p.lines, classify(raw))
	}
	for i := p.readFrontMatter(); i < len(p.lines) && f.refusal == nil; {
		i = p.readAt(i)
	}
	p.dropVariants()
	for i := range p.entries {
		p.describe(i)
	}
	if len(p.entries) > 0 {
		p.reportStrays()
	}
}

// readAt reads whatever starts on a line, and returns the line after it.
func (p *page) readAt(i int) int {
	switch l := &p.lines[i]; l.kind {
	case headingLine:
		p.heading = i
	case fenceLine:
		if strings.EqualFold(l.text, "statblock") {
			return p.readFenced(i, fenceLine)
		}
	case headerLine:
		return p.readTable(i)
	case wholeLine, fieldLine:
		if !p.isAside(i) {
			return p.readRun(i)
		}
	}
	return i + 1
}

// isAside reports whether a line only mentions statistics, in the description of a block that was set out in full.
func (p *page) isAside(i int) bool {
	l := &p.lines[i]
	if len(p.entries) == 0 || l.kind != wholeLine || l.before == "" || p.heading >= p.free {
		return false
	}
	return p.entries[len(p.entries)-1].isSetOut() && (!isName(l.before) || !strings.ContainsAny(l.before, ":-–—") && len(l.fields) < 4)
}

// readRun reads labelled lines until one repeats a label or the description begins.
func (p *page) readRun(start int) int {
	b, last, end := &block{line: start + 1}, keyNone, start
	for i := start; i < len(p.lines); i++ {
		l := &p.lines[i]
		if l.kind == blankLine {
			continue
		}
		if i == start || b.continuedBy(l) {
			for _, f := range l.fields {
				b.set(f.key, f.text)
				last = f.key
			}
		} else if l.kind != proseLine || !p.wraps(b, last, i, end) {
			break
		}
		end = i + 1
	}
	first := &p.lines[start]
	if first.cairn {
		b.fromCairn()
	} else if !b.isStatBlock() {
		return end
	}
	p.checkOneBlock(start)
	e := entry{start: start, end: end, blocks: []*block{b}}
	p.name(&e, nameIn(first.before))
	e.blocks = p.columns(b, &e, start)
	p.keep(e)
	return end
}

func (b *block) continuedBy(l *line) bool {
	if _, isTrait := l.trait(); l.kind != fieldLine && l.kind != wholeLine || l.cairn || l.before != "" || isTrait && l.fields[0].key == keySpecial {
		return false
	}
	return !slices.ContainsFunc(l.fields, func(f field) bool {
		return f.key < keySpecial && b.has(f.key) || f.key == keyName && b.given != 0
	})
}

// wraps takes a line with no label as more of the last field, if it is the value or the block goes on below it.
func (p *page) wraps(b *block, last key, i, end int) bool {
	const reach = 3
	l := &p.lines[i]
	goesOn := false
	for j := i + 1; j < min(i+1+reach, len(p.lines)) && !goesOn && p.lines[j].kind != blankLine; j++ {
		if goesOn = b.continuedBy(&p.lines[j]); !goesOn && p.lines[j].kind != proseLine {
			break
		}
	}
	text := plainMarks(l.text)
	switch label, _, labelled := strings.Cut(strings.ReplaceAll(text, "\t", ":"), ":"); {
	case last < keySpecial && b.fields[last] == "" && !labelled && isName(text) && (goesOn || startsWithNumber(text)):
		b.set(last, text)
	case i != end || !goesOn:
		return false
	case labelled && isName(label) && !isLowerRune(rune(at(label, 0))) || last >= keySpecial || last == keyName:
		// a field that a sheet has no use for
	case len(b.fields[last]) <= MaxField:
		b.fields[last] += " " + text
	}
	return true
}

func (p *page) checkOneBlock(i int) {
	vital := 0
	for _, f := range p.lines[i].fields {
		if f.key == keyAC || f.key == keyHD {
			vital++
		}
	}
	if vital >= 4 {
		p.skip(i+1, "", "this line holds more than one stat block, and only the first was read; give each a line of its own")
	}
}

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
	switch {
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
	case above >= p.free && title(above) && p.heading != above-1:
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

func (p *page) keep(e entry) {
	for _, b := range e.blocks {
		p.add(b)
	}
	p.entries, p.free = append(p.entries, e), e.end
}

// dropVariants reports the part blocks in the bullet points of a page that sets its monsters out in full.
// They adjust those monsters, and are not whole ones.
func (p *page) dropVariants() {
	if !slices.ContainsFunc(p.entries, entry.isSetOut) {
		return
	}
	dropped := map[*block]bool{}
	p.entries = slices.DeleteFunc(p.entries, func(e entry) bool {
		b := e.blocks[0]
		if dropped[b] = e.listed && p.lines[e.start].bullet && !b.has(keyMove) && !b.keepsBest; dropped[b] {
			p.skip(b.line, b.fields[keyName], "this is part of a stat block, in a note on other monsters; import the line by itself to make a monster of it")
		}
		return dropped[b]
	})
	p.blocks = slices.DeleteFunc(p.blocks, func(b *block) bool { return dropped[b] })
}

// isSetOut reports whether the entry has a line for each field.
func (e entry) isSetOut() bool { return e.end-e.start > 3 && e.end-e.blocks[0].line > 2 }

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

// reportStrays reports what stands where an entry would, but has no stat block:
// a line in a list of one-line blocks, or a stretch under a heading or a separator like those of the monsters.
func (p *page) reportStrays() {
	levels, taken := map[int]bool{}, make([]bool, len(p.lines))
	listed := true
	for _, e := range p.entries {
		levels[e.level], listed = true, listed && e.listed
		for i := e.start; i < e.end; i++ {
			taken[i] = true
		}
	}
	for i := range p.lines {
		l := &p.lines[i]
		switch {
		case taken[i] || p.refusal != nil:
		case listed && (l.kind == proseLine || l.kind == fieldLine), l.kind == fieldLine && l.fields[0].key.isVital() && startsWithNumber(l.fields[0].text) && !l.bullet && p.standsAlone(i):
			p.skip(i+1, "", input.Quote(l.text)+" is not a stat block; one needs an armour class and Hit Dice")
		case l.kind == breakLine || l.kind == headingLine && levels[l.level] && !strings.EqualFold(l.text, "contents"):
			if first, empty := p.stretch(i, taken); empty {
				p.skip(first+1, p.lines[first].text, "no stat block was found here; one needs an armour class and Hit Dice")
			}
		}
	}
}

// standsAlone reports whether a line is set under a title of its own, as a stat block's first would be.
func (p *page) standsAlone(i int) bool {
	return i > 0 && p.lines[i-1].kind == proseLine && isName(p.lines[i-1].text) && (i == 1 || p.lines[i-2].kind == blankLine)
}

// stretch returns the first line with words after a heading or a separator, and whether no stat block comes before the next.
func (p *page) stretch(from int, taken []bool) (first int, empty bool) {
	opener := &p.lines[from]
	first = -1
	for i := from; i < len(p.lines); i++ {
		l := &p.lines[i]
		if i > from && l.kind == opener.kind && l.level <= opener.level {
			break
		}
		if taken[i] {
			return 0, false
		}
		if first < 0 && l.text != "" {
			first = i
		}
	}
	return first, first >= 0
}
