package dice

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"sync"
	"sync/atomic"
)

// Number returns the constant n. Like the other constructors it is cached, so that rules can call it for
// every blow, and it panics as MustParse does if its arguments are past the limits.
func Number(n int) Expr { return recipe{a: n}.build() }

// Of returns count dice of so many sides, added up.
func Of(count, sides int) Expr { return recipe{format: sumOf, a: count, b: sides}.build() }

// Lowest returns the lowest one of count dice.
func Lowest(count, sides int) Expr { return oneOf(lowestOf, count, sides) }

// Highest returns the highest one of count dice.
func Highest(count, sides int) Expr { return oneOf(highestOf, count, sides) }

func oneOf(which format, count, sides int) Expr {
	if count == 1 {
		which = singleDie
	}
	return recipe{format: which, a: count, b: sides}.build()
}

// Plus returns e with k added. A number that e already ends with absorbs k: 1d6+1 plus 2 is 1d6+3.
func (e Expr) Plus(k int) Expr {
	if k == 0 && !e.IsZero() {
		return e
	}
	return recipe{format: shifted, base: e.formula(), a: k, b: e.Min()}.build()
}

type format int

const (
	constant format = iota
	singleDie
	sumOf
	lowestOf
	highestOf
	shifted
)

// recipe is a call of a constructor.
type recipe struct {
	format format
	a, b   int
	base   *formula
}

type built struct {
	recipe recipe
	expr   Expr
}

// cache is an open-addressed table that is read without locks. It is bounded: a crowded neighbourhood loses an entry.
var (
	cache       [1 << cacheBits]atomic.Pointer[built]
	cacheWriter sync.Mutex
)

const (
	cacheBits = 13
	probes    = 8
)

func (r recipe) build() Expr {
	const golden = 0x9E3779B97F4A7C15
	home := ((uint64(r.a)<<24 + uint64(r.b)<<3 + uint64(r.format)) * golden) >> (64 - cacheBits)
	for i := range uint64(probes) {
		if entry := cache[(home+i)%(1<<cacheBits)].Load(); entry != nil && entry.recipe == r {
			return entry.expr
		}
	}
	return r.store(home)
}

func (r recipe) store(home uint64) Expr {
	fresh := &built{r, MustParse(r.notation())}
	cacheWriter.Lock()
	defer cacheWriter.Unlock()
	for i := range uint64(probes) {
		slot := &cache[(home+i)%(1<<cacheBits)]
		if slot.CompareAndSwap(nil, fresh) || slot.Load().recipe == r {
			return slot.Load().expr
		}
	}
	cache[(home+uint64(rand.IntN(probes)))%(1<<cacheBits)].Store(fresh)
	return fresh.expr
}

func (r recipe) notation() string {
	switch r.format {
	case singleDie:
		return fmt.Sprintf("d%d", r.b)
	case sumOf:
		return fmt.Sprintf("%dd%d", r.a, r.b)
	case lowestOf:
		return fmt.Sprintf("%dd%dkl1", r.a, r.b)
	case highestOf:
		return fmt.Sprintf("%dd%dkh1", r.a, r.b)
	case shifted:
		return plusText(r.base.root, r.a)
	default:
		return strconv.Itoa(r.a)
	}
}

func plusText(n *node, k int) string {
	if value, ok := n.bareNumber(); ok {
		return strconv.Itoa(value + k)
	}
	if n.kind == add || n.kind == subtract {
		if value, ok := n.right.bareNumber(); ok {
			n, k = n.left, k+n.kind.apply(0, value)
		}
	}
	if k == 0 {
		return n.String()
	}
	return fmt.Sprintf("%s%+d", n, k)
}
