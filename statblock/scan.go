package statblock

import (
	"strconv"
	"strings"
	"unicode"
)

// at returns the byte at a position, or 0 outside the text.
func at(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

func isDigit(c byte) bool     { return c >= '0' && c <= '9' }
func isLetter(c byte) bool    { return c|0x20 >= 'a' && c|0x20 <= 'z' }
func isLowerRune(r rune) bool { return r >= 'a' && r <= 'z' }

func lower(c byte) byte {
	if isLetter(c) {
		return c | 0x20
	}
	return c
}

// nesting returns how a byte changes the depth of brackets.
func nesting(c byte) int {
	switch c {
	case '(', '[':
		return 1
	case ')', ']':
		return -1
	}
	return 0
}

func startsWord(text string, i int) bool {
	previous := at(text, i-1)
	return (isLetter(text[i]) || text[i] == '#') && !isLetter(previous) && !isDigit(previous) && previous != '#' && previous != '\'' && previous < 0x80
}

func startsWithNumber(text string) bool {
	return isDigit(at(strings.TrimLeft(text, "+-"), 0))
}

// number reads the digits that text starts with. One too long to be a statistic comes out as merely huge.
func number(text string) (n int, rest string, ok bool) {
	const huge = 1_000_000
	i := 0
	for ; isDigit(at(text, i)); i++ {
		n = min(n*10+int(text[i]-'0'), huge)
	}
	return n, text[i:], i > 0
}

// plainNumber rewrites a value that a program has written as 2.0 or 1.0E+01. It leaves any other as it is.
func plainNumber(text string) string {
	if !strings.HasSuffix(text, ".0") && !strings.Contains(text, "E+") && !strings.Contains(text, "e+") {
		return text
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return text
	}
	return strconv.FormatFloat(n, 'f', -1, 64)
}

// firstNumber finds the first number in text. It is negative if a minus touches it.
func firstNumber(text string) (n int, rest string, ok bool) {
	i := strings.IndexAny(text, "0123456789")
	if i < 0 {
		return 0, "", false
	}
	n, rest, _ = number(text[i:])
	if at(text, i-1) == '-' && !isLetter(at(text, i-2)) {
		n = -n
	}
	return n, rest, true
}

// after returns what follows the first of some prefixes that text starts with, spaces and case aside.
func after(text string, prefixes ...string) (string, bool) {
	trimmed := strings.TrimLeft(text, " ")
	for _, prefix := range prefixes {
		if len(trimmed) >= len(prefix) && strings.EqualFold(trimmed[:len(prefix)], prefix) {
			return strings.TrimLeft(trimmed[len(prefix):], " "), true
		}
	}
	return text, false
}

// words returns the words of text, in lower case and singular.
func words(text string) []string {
	found := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	for i, word := range found {
		found[i] = singular(word)
	}
	return found
}

func singular(word string) string {
	for _, ending := range [...][2]string{
		{"ooves", "oof"}, {"nives", "nife"}, {"olves", "olf"}, {"teeth", "tooth"}, {"feet", "foot"}, {"ches", "ch"}, {"shes", "sh"},
		{"sses", "ss"}, {"ss", "ss"}, {"us", "us"}, {"is", "is"}, {"s", ""},
	} {
		if stem, found := strings.CutSuffix(word, ending[0]); found && len(word) > 3 {
			return stem + ending[1]
		}
	}
	return word
}

// outsideBrackets returns text less whatever it has in brackets.
func outsideBrackets(text string) string {
	if !strings.ContainsAny(text, "()[]") {
		return text
	}
	kept, depth := make([]byte, 0, len(text)), 0
	for i := range len(text) {
		if depth = max(0, depth+nesting(text[i])); depth == 0 && nesting(text[i]) == 0 {
			kept = append(kept, text[i])
		}
	}
	return string(kept)
}

// saysNone reports whether a value is one of the ways in which books leave a field blank.
func saysNone(text string) bool {
	switch strings.ToLower(strings.Trim(text, " .-'")) {
	case "", "0", "none", "nil", "n/a", "na", "no", "null":
		return true
	}
	return false
}
