package odds

import (
	"math/bits"
	"math/rand/v2"
)

// random is Wang Yi's wyrand generator. It is here because its state is one word that a hot loop can keep in a register,
// which those of math/rand/v2 are not.
type random uint64

func newRandom(seed, block uint64) random {
	return random(rand.NewPCG(seed, block).Uint64())
}

func (r random) next() (random, uint64) {
	r += 0xa0761d6478bd642f
	high, low := bits.Mul64(uint64(r), uint64(r)^0xe7037ed1a0b428db)
	return r, high ^ low
}

func (r *random) uint64() (n uint64) {
	*r, n = r.next()
	return n
}

// float returns a number from 0 up to but not including 1.
func (r *random) float() float64 { return float64(r.uint64()>>11) / (1 << 53) }

// oddsBits is the precision of the chances that [random.coins] takes.
const oddsBits = 5

// coins returns 64 bits, each of which is set with chance n / 2^oddsBits.
func (r *random) coins(n uint) (set uint64) {
	if n == 1<<oddsBits {
		return ^set
	}
	state, flips := *r, uint64(0)
	for bit := bits.TrailingZeros(n); bit < oddsBits; bit++ {
		state, flips = state.next()
		or := -uint64(n >> bit & 1)
		set = set&flips | (set|flips)&or
	}
	*r = state
	return set
}
