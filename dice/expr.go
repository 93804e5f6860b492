// Package dice parses dice notation, rolls it, and gives its exact odds.
//
// Whatever [Parse] accepts can be rolled: an expression that might divide by zero, overflow or never end is refused there.
package dice

import (
	"encoding/json"
	"math"
	"strings"
	"sync/atomic"
)

// Expr is a dice expression, such as 4d6kh3+2. It is immutable, one pointer wide, and safe for concurrent use.
// The zero Expr means "not given": it prints as nothing and rolls 0. Compare expressions by their String.
type Expr struct{ f *formula }

type formula struct {
	root   *node
	totals span
	odds   atomic.Pointer[answer]
	room   [2]node // the first nodes, so that 1d20+5 takes one allocation
}

var nothing = formula{root: &node{}}

func (e Expr) formula() *formula {
	if e.f == nil {
		return &nothing
	}
	return e.f
}

// IsZero reports whether e is the zero Expr, which is not the same as the number 0.
func (e Expr) IsZero() bool { return e.f == nil }

// String returns e in tidy notation that Parse accepts.
func (e Expr) String() string {
	if e.IsZero() {
		return ""
	}
	return e.f.root.String()
}

// Min returns the lowest total, or math.MinInt if there is none, as for -1d6!.
// For a few odd mixes of modifiers, such as 4d6!kl3, Min and Max are bounds that no roll quite reaches.
func (e Expr) Min() int { return e.formula().totals.lo }

// Max returns the highest total, or math.MaxInt and false if e explodes without end.
func (e Expr) Max() (int, bool) {
	hi := e.formula().totals.hi
	return hi, hi != math.MaxInt
}

// Constant returns the total, if only one is possible.
func (e Expr) Constant() (int, bool) {
	if totals := e.formula().totals; totals.lo == totals.hi {
		return totals.lo, true
	}
	return 0, false
}

// MarshalText implements encoding.TextMarshaler.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. Empty text is the zero Expr.
func (e *Expr) UnmarshalText(text []byte) error {
	if strings.TrimSpace(string(text)) == "" {
		*e = Expr{}
		return nil
	}
	parsed, err := Parse(string(text))
	if err == nil {
		*e = parsed
	}
	return err
}

// UnmarshalJSON accepts a number as well as a string.
func (e *Expr) UnmarshalJSON(data []byte) error {
	var text string
	switch {
	case string(data) == "null":
		return nil
	case json.Unmarshal(data, &text) == nil:
		return e.UnmarshalText([]byte(text))
	default:
		return e.UnmarshalText(data)
	}
}
