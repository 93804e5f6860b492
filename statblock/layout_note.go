package statblock

import (
	"strconv"
	"strings"
)

// readFrontMatter reads the keys that head a note, and returns the first line after them.
func (p *page) readFrontMatter() int {
	if len(p.lines) < 2 || strings.TrimSpace(p.lines[0].raw) != "---" || !isKeyLine(p.lines[1].raw) {
		return 0
	}
	// A note with a fenced block repeats some of it in its front matter, for searches.
	fenced := false
	for i := range p.lines {
		fenced = fenced || p.lines[i].kind == fenceLine && strings.EqualFold(p.lines[i].text, "statblock")
	}
	b, end := p.keyLines(0, ruleLine)
	if !fenced && b.isStatBlock() {
		p.keep(entry{start: 0, end: end, blocks: []*block{b}, level: -1})
	}
	if p.free = end; end == len(p.lines) && len(p.entries) == 0 {
		p.free = 0
	}
	return p.free
}

func isKeyLine(raw string) bool {
	label, _, found := strings.Cut(raw, ":")
	return found && label != "" && !strings.ContainsAny(strings.TrimSpace(label), " *|")
}

// readFenced reads a block of Obsidian's Fantasy Statblocks.
func (p *page) readFenced(start int, closer lineKind) int {
	b, end := p.keyLines(start, closer)
	e := entry{start: start, end: end, blocks: []*block{b}}
	p.name(&e, "")
	p.keep(e)
	return end
}

// keyLines reads the "key: value" lines after start, up to a closing line. They are meant as YAML,
// but the plugin is lenient and so are the notes, so no more is asked of them than a key at the margin.
func (p *page) keyLines(start int, closer lineKind) (b *block, end int) {
	b = &block{line: start + 1}
	var actions []string
	under, margin := "", -1
	for end = start + 1; end < len(p.lines) && p.lines[end].kind != closer; end++ {
		text := strings.TrimLeft(p.lines[end].raw, " \t")
		label, value, _ := strings.Cut(text, ":")
		indent := len(p.lines[end].raw) - len(text)
		if margin < 0 && text != "" {
			margin = indent
		}
		switch label, value = strings.ToLower(strings.TrimSpace(label)), unquote(value); {
		case indent == margin && !strings.HasPrefix(label, "-"):
			under = label
			b.setRaw(keyOf(label), value)
		case keyOf(under) == keySpecial && label == "- name":
			b.note(tidy(value))
		case under == "actions" && label == "- name":
			actions = append(actions, value)
		case under == "actions" && label == "desc" && len(actions) > 0:
			_, damage, _ := strings.Cut(value, "hit")
			actions[len(actions)-1] += " (" + strings.Trim(damage, ", .:") + ")"
		}
	}
	if saysNone(b.fields[keyAttacks]) && saysNone(b.fields[keyDamage]) && len(actions) > 0 {
		b.fields[keyAttacks] = tidy(strings.Join(actions, ", "))
	}
	return b, min(end+1, len(p.lines))
}

func unquote(value string) string {
	value = strings.TrimSpace(value)
	if text, err := strconv.Unquote(value); err == nil {
		return text
	}
	if at(value, 0) == '\'' {
		return strings.ReplaceAll(strings.TrimSuffix(value[1:], "'"), "''", "'")
	}
	return strings.Trim(value, `"“”`)
}
