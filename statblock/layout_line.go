package statblock

import (
	"strings"
)

// lineKind is what a line of text or Markdown is for.
type lineKind uint8

const (
	blankLine   lineKind = iota
	proseLine            // anything else
	headingLine          // ## Ogre
	ruleLine             // ---
	breakLine            // @@ or a form feed, between entries
	fenceLine            // ```
	fieldLine            // starts with a label
	wholeLine            // has a whole stat block's vital fields, perhaps after a name
	headerLine           // labels alone, over a table's columns
)

// line is one line of text, classified.
type line struct {
	kind   lineKind
	raw    string
	text   string // unmarked, less any bullet; a table's cells are parted by tabs
	before string // the words ahead of its fields
	fields []field
	level  int // of a heading
	bullet bool
	cairn  bool
}

func classify(raw string) line {
	const longest = 20_000 // no stat line is anywhere near, so a longer one is not searched
	l := line{raw: raw, kind: proseLine}
	text := strings.TrimLeft(strings.TrimSpace(raw), "> ")
	switch {
	case text == "" || strings.Contains(text, "|") && strings.Trim(text, "|-: ") == "":
		l.kind = blankLine
	case strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~"):
		l.kind, l.text = fenceLine, strings.Trim(text, "`~ ")
	case len(text) > 1 && strings.Trim(text, "@") == "":
		l.kind = breakLine
	case len(text) > 2 && strings.Trim(text, "-_*= ") == "":
		l.kind = ruleLine
	case len(text) <= longest:
		l.readWords(text, strings.HasPrefix(raw, "\t"))
	}
	return l
}

func (l *line) readWords(text string, indented bool) {
	if l.text = unmark(text); strings.Contains(l.text, "|") {
		cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(l.text, "|"), "|"), "|")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		l.text = strings.Join(cells, "\t")
	} else if indented && strings.Contains(l.text, "\t") {
		l.text = "\t" + l.text
	}
	if title := strings.TrimLeft(l.text, "#"); title != l.text && (len(l.text)-len(title) > 1 || !startsWithLabel(l.text) && !isDigit(at(title, 0))) {
		l.kind, l.level, l.text = headingLine, len(l.text)-len(title), strings.Trim(title, "# \t")
	}
	for _, bullet := range [...]string{"- ", "* ", "+ ", "•", "▶"} {
		if rest, found := strings.CutPrefix(l.text, bullet); found {
			l.text, l.bullet = strings.TrimSpace(rest), true
		}
	}
	if strings.TrimSpace(l.text) == "" {
		l.kind = blankLine
		return
	}
	l.readFields(plainMarks(l.text))
}

func (l *line) readFields(text string) {
	if strings.Contains(text, "\t") && isHeader(strings.Split(text, "\t")) {
		l.kind = headerLine
		return
	}
	before, fields := splitFields(text)
	if b := labelsOf(fields); b.isStatBlock() {
		l.kind, l.before, l.fields = wholeLine, before, fields
	} else if name, stats, ok := cairnFields(text); ok {
		l.kind, l.before, l.fields, l.cairn = wholeLine, name, stats, true
	} else if len(fields) > 0 && l.kind != headingLine {
		if l.before, l.fields = before, fields; before == "" || isName(before) && strings.ContainsAny(before, ":(") && len(fields) > 1 {
			l.kind = fieldLine
		}
	}
	// A name keeps its own apostrophes and dashes.
	if letters := len([]rune(l.before)); l.before != "" && letters <= len([]rune(l.text)) {
		if own := string([]rune(l.text)[:letters]); plainMarks(own) == l.before {
			l.before = own
		}
	}
}

// labelsOf returns a block that knows which fields are given, but not what they say.
func labelsOf(fields []field) (b block) {
	for _, f := range fields {
		b.given |= 1 << f.key
	}
	return b
}

func startsWithLabel(text string) bool {
	k, _ := labelAt(text, 0)
	return k != keyNone
}

// isHeader reports whether cells are the headings of a table of monsters.
func isHeader(cells []string) bool {
	if len(cells) == 2 { // "Save As | Hit Dice" is a field, and its value
		if k := keyOf(tidy(cells[0])); k > keyName && !k.isVital() {
			return false
		}
	}
	labelled, vital := 0, false
	for _, cell := range cells {
		if startsWithNumber(strings.TrimSpace(cell)) {
			return false
		}
		if k := keyOf(tidy(cell)); k != keyNone && k < keySpecial { // "Hit Dice | Special" is a field
			labelled, vital = labelled+1, vital || k.isVital()
		}
	}
	return vital && labelled >= 2
}

// isName reports whether text could be a monster's name rather than a sentence.
func isName(text string) bool {
	const mostWords = 9
	text = strings.TrimSpace(text)
	return text != "" && len(text) <= 100 && strings.Count(text, " ") < mostWords && !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "!")
}

// nameIn returns the name in the words ahead of a stat line: "3. Ogre (2):", "Snake: Has".
func nameIn(before string) string {
	name, _, _ := strings.Cut(before, ":")
	if _, rest, ok := number(name); ok && (strings.HasPrefix(rest, ". ") || strings.HasPrefix(rest, ") ")) {
		name = rest[2:]
	}
	return strings.Trim(name, " \t([,;.-–—\"")
}

// trait returns the title of a line such as "- Regeneration: Heals 3hp a round."
func (l *line) trait() (string, bool) {
	const mostWords = 5
	title, text, found := strings.Cut(l.text, ":")
	marked := l.bullet || strings.HasPrefix(l.raw, "**")
	return title, found && marked && text != "" && strings.Count(title, " ") < mostWords
}
