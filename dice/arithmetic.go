package dice

import (
	"math"
	"math/big"
)

// arithmetic is what tables need of their weights, so that each algorithm is written once for floats and for fractions.
// Nothing is ever subtracted, which is why tiny probabilities keep their relative accuracy.
type arithmetic[W comparable] interface {
	One() W
	Add(a, b W) W
	Mul(a, b W) W
	Quo(a, b W) W
	// Common returns the least common multiple of the totals of two tables.
	Common(a, b W) W
	// AddScaled adds k times src to dst. The zero W is a weight of nothing.
	AddScaled(dst, src []W, k W)
	// Reduce rescales weights, which it may change, and returns their new total.
	Reduce(weights []W, total W) W
	Probability(weight, total W) float64
	// Words is the size of a weight in memory; Cost is the effort of one multiply-and-add.
	Words(W) int
	Cost(a, b W) effort
	// Squares reports whether many dice are added faster by doubling than one at a time.
	Squares() bool
}

// floats holds every table at a total of 2^511, and every weight at 2^-511 or more. So no product overflows, or
// underflows into a slow denormal or a zero that would hide a possible value.
type floats struct{}

const (
	floatTotal = 0x1p511
	floatFloor = 0x1p-1022
)

func (floats) One() float64                { return 1 }
func (floats) Add(a, b float64) float64    { return a + b }
func (floats) Mul(a, b float64) float64    { return a * b }
func (floats) Quo(a, b float64) float64    { return a / b }
func (floats) Common(a, _ float64) float64 { return a }
func (floats) Words(float64) int           { return 1 }
func (floats) Cost(_, _ float64) effort    { return 1 }
func (floats) Squares() bool               { return true }

func (floats) Probability(weight, total float64) float64 { return weight / total }

// AddScaled is where the time goes. The conversions forbid fused multiply-adds, so every platform gives the same bits.
func (floats) AddScaled(dst, src []float64, k float64) {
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

func (floats) Reduce(weights []float64, total float64) float64 {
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

func (*integers) One() *big.Int              { return big.NewInt(1) }
func (*integers) Add(a, b *big.Int) *big.Int { return new(big.Int).Add(a, b) }
func (*integers) Mul(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }
func (*integers) Quo(a, b *big.Int) *big.Int { return new(big.Int).Quo(a, b) }
func (*integers) Words(w *big.Int) int       { return len(w.Bits()) + 8 }
func (*integers) Squares() bool              { return false }

func (*integers) Cost(a, b *big.Int) effort {
	return 30 + effort(len(a.Bits()))*effort(len(b.Bits()))
}

func (z *integers) Common(a, b *big.Int) *big.Int {
	return z.Mul(a, z.Quo(b, new(big.Int).GCD(nil, nil, a, b)))
}

func (z *integers) AddScaled(dst, src []*big.Int, k *big.Int) {
	for i, w := range src {
		if dst[i] == nil {
			dst[i] = z.Mul(w, k)
		} else {
			dst[i].Add(dst[i], z.product.Mul(w, k))
		}
	}
}

func (z *integers) Reduce(weights []*big.Int, total *big.Int) *big.Int {
	divisor := new(big.Int).Set(total)
	for _, w := range weights {
		if divisor.GCD(nil, nil, divisor, w).BitLen() == 1 {
			return total
		}
	}
	for i, w := range weights {
		weights[i] = z.Quo(w, divisor)
	}
	return z.Quo(total, divisor)
}

func (*integers) Probability(weight, total *big.Int) float64 {
	var w, t big.Float
	p, _ := new(big.Float).SetPrec(53).Quo(w.SetInt(weight), t.SetInt(total)).Float64()
	return max(p, math.SmallestNonzeroFloat64)
}
