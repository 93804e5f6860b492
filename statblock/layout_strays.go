package statblock

import (
	"strings"

	"github.com/scarbook/scarbook/input"
)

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
		case listed && (l.kind == proseLine || l.kind == fieldLine), p.startsBlock(i):
			p.skip(i+1, "", input.Quote(l.text)+" is not a stat block; one needs an armour class and Hit Dice")
		case l.kind == breakLine || l.kind == headingLine && levels[l.level] && !strings.EqualFold(l.text, "contents"):
			if first, empty := p.stretch(i, taken); empty {
				p.skip(first+1, p.lines[first].text, "no stat block was found here; one needs an armour class and Hit Dice")
			}
		}
	}
}

// startsBlock reports whether a line gives a vital statistic under a title of its own, as a stat block's first would.
func (p *page) startsBlock(i int) bool {
	if l := &p.lines[i]; l.kind != fieldLine || l.bullet || !l.fields[0].key.isVital() || !startsWithNumber(l.fields[0].text) {
		return false
	}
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
