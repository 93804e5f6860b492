package statblock

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/input"
)

func looksLikeJSON(text string) bool {
	s := jsonScanner{text: text}
	s.skipSpace()
	opener := at(text, s.i)
	s.i++
	s.skipSpace()
	return opener == '{' && strings.IndexByte(`"}`, at(text, s.i)) >= 0 || opener == '[' && strings.IndexByte(`{["]`, at(text, s.i)) >= 0 && !strings.HasPrefix(text, "[[") || strings.HasPrefix(text, "[[[")
}

// jsonScanner reads JSON as it is found: with trailing commas, comments, an object a line, or one broken entry.
// encoding/json gives up on the whole file for any of those.
type jsonScanner struct {
	text    string
	i, line int
	values  int
	refusal string
}

func (f *file) readJSON(text string) {
	s := &jsonScanner{text: text, line: 1}
	first, rest, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if first[0] != '{' || !strings.Contains(first, ":") || at(strings.TrimLeft(rest, " \n"), 0) != '{' || strings.HasSuffix(strings.TrimSpace(first), "[") {
		f.readValues(s)
		return
	}
	// With an object a line, one that is cut short does not swallow the next.
	for line := range strings.Lines(text) {
		s.text, s.i = line, 0
		f.readValues(s)
	}
}

func (f *file) readValues(s *jsonScanner) {
	for s.skipSpace(); s.i < len(s.text) && f.refusal == nil; s.skipSpace() {
		n := s.value(0)
		if s.refusal != "" {
			f.refuse(s.line, s.refusal)
			return
		}
		f.readTree(&n, "", true)
	}
}

func (s *jsonScanner) skipSpace() {
	for ; s.i < len(s.text); s.i++ {
		switch c := s.text[s.i]; {
		case c == '\n':
			s.line++
		case c == '/' && at(s.text, s.i+1) == '/':
			comment, _, _ := strings.Cut(s.text[s.i:], "\n")
			s.i += len(comment) - 1
		case c != ' ' && c != '\t' && c != ',':
			return
		}
	}
}

func (s *jsonScanner) value(depth int) node {
	const mostValues = 4_000_000
	n, start := node{line: s.line}, s.i
	switch s.values++; {
	case depth > input.MaxDepth:
		s.refusal, s.i = fmt.Sprintf("values are nested more than %d deep", input.MaxDepth), len(s.text)
	case s.values > mostValues:
		s.refusal, s.i = fmt.Sprintf("the file holds more than %d values; split it", mostValues), len(s.text)
	case at(s.text, s.i) == '{':
		n.isMap = true
		s.members(&n, '}', depth)
	case at(s.text, s.i) == '[':
		n.isList = true
		s.members(&n, ']', depth)
	case at(s.text, s.i) == '"':
		s.quoted(&n)
	default:
		s.bare(&n)
	}
	n.raw = s.text[start:s.i]
	return n
}

func (s *jsonScanner) members(n *node, closer byte, depth int) {
	s.i++
	for s.skipSpace(); at(s.text, s.i) != closer; s.skipSpace() {
		// An object cannot hold another without a key, so that is the next entry, and this one was cut short.
		if c := at(s.text, s.i); c == 0 || c == '}' || c == ']' || n.isMap && c == '{' {
			n.fault = "this entry is never closed; look for a missing " + string(closer)
			return
		}
		child := s.value(depth + 1)
		if s.skipSpace(); n.isMap && at(s.text, s.i) == ':' {
			label := child.text
			s.i++
			s.skipSpace()
			child = s.value(depth + 1)
			child.key = label
		} else if n.isMap {
			child.fault = input.Quote(child.raw) + " has no key; look for a missing quote or colon"
		}
		n.children = append(n.children, child)
	}
	s.i++
}

func (s *jsonScanner) quoted(n *node) {
	start, escaped := s.i, false
	for s.i++; s.i < len(s.text) && s.text[s.i] != '"' && s.text[s.i] != '\n'; s.i++ {
		if s.text[s.i] == '\\' && s.i+1 < len(s.text) && s.text[s.i+1] != '\n' {
			s.i, escaped = s.i+1, true
		}
	}
	if at(s.text, s.i) != '"' {
		n.fault = "a quote is never closed"
		return
	}
	s.i++
	if n.text = s.text[start+1 : s.i-1]; escaped {
		_ = json.Unmarshal([]byte(s.text[start:s.i]), &n.text) // a bad escape stays as it was typed
	}
}

func (s *jsonScanner) bare(n *node) {
	start := s.i
	for s.i < len(s.text) && (s.i == start || strings.IndexByte(",:{}[]\"\n", s.text[s.i]) < 0) {
		s.i++
	}
	if n.text = strings.TrimSpace(s.text[start:s.i]); !json.Valid([]byte(n.text)) {
		n.fault = input.Quote(n.text) + " is not valid JSON; put text in straight double quotes"
	} else if n.text == "null" {
		n.text = ""
	}
}
