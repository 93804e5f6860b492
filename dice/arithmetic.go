package dice

import (
	"math"
	"math/big"
)

// arithmetic is what tables need of their weights, so that each algorithm is written once for floats and for fractions.
// Nothing is ever subtracted, which is why tiny probabilities keep their relative accuracy.
type arithmetic[W comparable] interface {
	one() W
	add(a, b W) W
	mul(a, b W) W
	quo(a, b W) W
	// common returns the least common multiple of the totals of two tables.
	common(a, b W) W
	// addScaled adds k times src to dst. The zero W is a weight of nothing.
	addScaled(dst, src []W, k W)
	// reduce rescales weights, which it may change, and returns their new total.
	reduce(weights []W, total W) W
	probability(weight, total W) float64
	// words is the size of a weight in memory; cost is the effort of one multiply-and-add.
	words(W) int
	cost(a, b W) effort
	// squares reports whether many dice are added faster by doubling than one at a time.
	squares() bool
}

// floats holds every table at a total of 2^511, and every weight at 2^-511 or more. So no product overflows, or
// underflows into a slow denormal or a zero that would hide a possible value.
type floats struct{}

const (
	floatTotal = 0x1p511
	floatFloor = 0x1p-1022
)

func (floats) one() float64                { return 1 }
func (floats) add(a, b float64) float64    { return a + b }
func (floats) mul(a, b float64) float64    { return a * b }
func (floats) quo(a, b float64) float64    { return a / b }
func (floats) common(a, _ float64) float64 { return a }
func (floats) words(float64) int           { return 1 }
func (floats) cost(_, _ float64) effort    { return 1 }
func (floats) squares() bool               { return true }

func (floats) probability(weight, total float64) float64 { return weight / total }

// addScaled is where the time goes. The conversions forbid fused multiply-adds, so every platform gives the same bits.
func (floats) addScaled(dst, src []float64, k float64) {
	dst = dst[:len(src)]
	i := 0
	for ; i+4 <= len(src); i += 4 {
		d, s := dst[i:i+4:i+4], src[i:i+4:i+4]
		d[0] += float64(k * s[0])
		d[1] += float64(k * s[1])
		d[2] += float64(k * s[2])
		d[3] += float64(k * s[3])
	}
	for ; i < len(src); i++ {
		dst[i] += float64(k * src[i])
	}
}

func (floats) reduce(weights []float64, total float64) float64 {
	least := total * floatFloor
	for i, w := range weights {
		if w > least {
			weights[i] = w / total * floatTotal
		} else {
			weights[i] = floatFloor * floatTotal
		}
	}
	return floatTotal
}

// integers counts the ways that each value can be rolled. A weight is not changed once it is in a table.
type integers struct{ product big.Int }

func (*integers) one() *big.Int              { return big.NewInt(1) }
func (*integers) add(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }
func (*integers) mul(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }
func (*integers) quo(a, b *big.Int) *big.Int { return new(big.Int).Quo(a, b) }
func (*integers) words(w *big.Int) int       { return len(w.Bits()) + 8 }
func (*integers) squares() bool              { return false }

func (*integers) cost(a, b *big.Int) effort {
	return 30 + effort(len(a.Bits()))*effort(len(b.Bits()))
}

func (z *integers) common(a, b *big.Int) *big.Int {
	return z.mul(a, z.quo(b, new(big.Int).GCD(nil, nil, a, b)))
}

func (z *integers) addScaled(dst, src []*big.Int, k *big.Int) {
	for i, w := range src {
		if dst[i] == nil {
			dst[i] = z.mul(w, k)
		} else {
			dst[i].Add(dst[i], z.product.Mul(w, k))
		}
	}
}

func (z *integers) reduce(weights []*big.Int, total *big.Int) *big.Int {
	divisor := new(big.Int).Set(total)
	for _, w := range weights {
		if divisor.GCD(nil, nil, divisor, w).BitLen() == 1 {
			return total
		}
	}
	for i, w := range weights {
		weights[i] = z.quo(w, divisor)
	}
	return z.quo(total, divisor)
}

func (*integers) probability(weight, total *big.Int) float64 {
	var w, t big.Float
	p, _ := new(big.Float).SetPrec(53).Quo(w.SetInt(weight), t.SetInt(total)).Float64()
	return max(p, math.SmallestNonzeroFloat64)
}
