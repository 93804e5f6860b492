package statblock

import (
	"fmt"
	"slices"
	"strings"
)

// page reads text and Markdown: runs of labelled lines, stat blocks on one line, tables, and fenced blocks.
type page struct {
	*file
	lines   []line
	entries []entry
	free    int  // the first line that no stat block has used
	heading int  // the latest heading, or -1
	section int  // the latest separator, or -1
	parted  bool // separators stand between its entries
	setsOut bool // it has blocks with a line for each field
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
	p := &page{file: f, heading: -1, section: -1, lines: make([]line, 0, count)}
	for raw := range strings.SplitSeq(text, "\n") {
		l := classify(raw)
		p.lines, p.setsOut = append(p.lines, l), p.setsOut || l.kind == fieldLine && l.fields[0].key.isVital() && !l.bullet
		p.parted = p.parted || l.kind == breakLine
	}
	for i := p.readFrontMatter(); i < len(p.lines) && f.refusal == nil; {
		i = p.readAt(i)
	}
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
	case breakLine:
		p.section = i
	case fenceLine:
		if strings.EqualFold(l.text, "statblock") {
			return p.readFenced(i, fenceLine)
		}
	case headerLine:
		return p.readTable(i)
	case wholeLine, fieldLine:
		if p.isVariant(i) {
			p.skip(i+1, nameIn(l.before), "this is a note on another monster; import the line by itself to make a monster of it")
		} else if !p.isAside(i) {
			return p.readRun(i)
		}
	}
	return i + 1
}

// readRun reads labelled lines until one repeats a label or the description begins.
func (p *page) readRun(start int) int {
	b, last, end := &block{line: start + 1}, keyNone, start
	for i := start; i < len(p.lines); i++ {
		l := &p.lines[i]
		if l.kind == blankLine {
			continue
		}
		if i == start || b.continuedBy(l) || i == end && l.repeatsMinorField() {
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
	} else if !b.isStatBlock() || p.isScrap(b, start) {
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

// repeatsMinorField reports whether a line is one field that a block may well give twice, such as a second movement rate.
func (l *line) repeatsMinorField() bool {
	return l.kind == fieldLine && l.before == "" && len(l.fields) == 1 && l.fields[0].key >= keyMove && l.fields[0].key < keySaveAs
}

// wraps takes a line with no label as more of the last field, if it is the value or the block goes on below it.
func (p *page) wraps(b *block, last key, i, end int) bool {
	const reach = 3
	l := &p.lines[i]
	goesOn := false
	if j := i + 2; j < len(p.lines) && p.lines[i+1].kind == blankLine && !p.lines[j].bullet && i == end && !b.has(keyMorale) {
		goesOn = p.lines[j].kind == fieldLine && b.continuedBy(&p.lines[j])
	}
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

func (p *page) keep(e entry) {
	for _, b := range e.blocks {
		p.add(b)
	}
	p.entries, p.free = append(p.entries, e), e.end
}

// isSetOut reports whether the entry has a line for each field.
func (e entry) isSetOut() bool { return e.end-e.start > 3 && e.end-e.blocks[0].line > 2 }
