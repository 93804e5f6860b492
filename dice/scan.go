package dice

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scarbook/scarbook/input"
)

// scanner reads notation a sign at a time. After the first fault it is at the end of the text, so parsing unwinds by itself.
type scanner struct {
	text      string
	pos, next int  // where the current sign starts and ends
	sign      rune // in lower case, with its other spellings folded in
	err       error
}

const end rune = -1

func (s *scanner) advance() {
	if s.pos = s.next; s.pos == len(s.text) {
		s.sign = end
	} else if c := s.text[s.pos]; c > ' ' && c < 'A' || c >= 'a' && c < 'x' {
		s.sign, s.next = rune(c), s.pos+1
	} else {
		s.advanceAndFold()
	}
}

func (s *scanner) advanceAndFold() {
	for ; s.pos < len(s.text); s.pos = s.next {
		r, size := utf8.DecodeRuneInString(s.text[s.pos:])
		s.sign, s.next = fold(r), s.pos+size
		if !unicode.IsSpace(r) {
			return
		}
	}
	s.sign = end
}

func fold(r rune) rune {
	switch r {
	case 'x', 'X', '×':
		return '*'
	case '−', '–':
		return '-'
	case '÷':
		return '/'
	}
	if 'A' <= r && r <= 'Z' {
		return unicode.ToLower(r)
	}
	return r
}

// take steps over the current sign if it is the one given.
func (s *scanner) take(sign rune) bool {
	if s.sign != sign {
		return false
	}
	s.advance()
	return true
}

func (s *scanner) atDigit() bool { return '0' <= s.sign && s.sign <= '9' }

// number reads digits. A space ends them, so that "2 3d6" is a fault and not 23d6.
func (s *scanner) number() int {
	var n int64
	text, i := s.text, s.pos
	for ; i < len(text) && text[i]-'0' <= 9; i++ {
		if n = n*10 + int64(text[i]-'0'); n > maxTotal {
			s.fail("a number is too large: the limit is %s", maxTotalText)
			return 0
		}
	}
	s.next = i
	s.advance()
	return int(n)
}

// label reads the text in square brackets, as it was typed.
func (s *scanner) label() string {
	label, _, closed := strings.Cut(s.text[s.next:], "]")
	if !closed {
		s.fail("a label is not closed: add ]")
		return ""
	}
	s.next += len(label) + 1
	s.advance()
	return strings.TrimSpace(input.Printable(label))
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = input.Errorf("dice %s: %s", input.Quote(s.text), fmt.Sprintf(format, args...))
	}
	s.pos, s.next, s.sign = len(s.text), len(s.text), end
}

// expected fails because something else stands where what should be.
func (s *scanner) expected(what string) {
	switch s.sign {
	case end:
		s.fail("it ends too soon: add %s", what)
	case '.':
		s.fail("numbers are whole: for a half, write /2")
	default:
		s.fail("expected %s at %s", what, input.Quote(s.text[s.pos:]))
	}
}
