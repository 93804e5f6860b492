package clock

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
)

// Longest is the longest span that can be written.
const Longest = 1000 * Year

// Span is a length of time as a rule gives it: "3 days", or "2d6 weeks" until someone rolls.
// [Lengths.Of] says how long that is.
type Span struct {
	Count dice.Expr
	Unit  Duration
}

// Exactly returns a span that needs no roll.
func Exactly(count int, unit Duration) Span { return Span{Count: dice.Number(count), Unit: unit} }

// ParseSpan reads a number or dice, and then a unit.
func ParseSpan(text string) (Span, error) {
	count := strings.TrimRightFunc(strings.TrimSpace(text), unicode.IsLetter)
	word := strings.TrimPrefix(strings.TrimSpace(text), count)
	if count == "" || word == "" {
		return Span{}, input.Errorf("%s is not a length of time; write it like \"3 days\" or \"2d6 weeks\"", input.Quote(text))
	}
	units := map[string]Duration{}
	for unit := range unitNames {
		units[unitName(unit, "1")], units[unitName(unit, "")] = unit, unit
	}
	word, err := input.OneOf("unit of time", word, slices.Sorted(maps.Keys(units)))
	if err != nil {
		return Span{}, err
	}
	expr, err := dice.Parse(count)
	if err != nil {
		return Span{}, err
	}
	if most, ends := expr.Max(); expr.Min() < 1 || !ends || Duration(most) > Longest/units[word] {
		return Span{}, input.Errorf("%s must always come to at least 1, and to no more than 1,000 years", input.Quote(text))
	}
	return Span{Count: expr, Unit: units[word]}, nil
}

// IsZero reports whether no span is given.
func (s Span) IsZero() bool { return s.Count.IsZero() }

func (s Span) String() string {
	if s.IsZero() {
		return ""
	}
	return s.Count.String() + " " + unitName(s.Unit, s.Count.String())
}

// MarshalText writes the span as [ParseSpan] reads it.
func (s Span) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a span. Empty text is no span.
func (s *Span) UnmarshalText(text []byte) (err error) {
	if *s = (Span{}); len(text) > 0 {
		*s, err = ParseSpan(string(text))
	}
	return err
}
