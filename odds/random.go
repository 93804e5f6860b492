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

// oddsBits is the precision of the chances that [random.thin] takes.
const oddsBits = 5

// thin drops each of some lanes with chance n / 2^oddsBits. It compares a random fraction with that one
// a binary digit at a time, from the last, in 64 lanes at once.
func (r *random) thin(set *lanes, n uint) {
	if n == 1<<oddsBits {
		*set = lanes{}
		return
	}
	state := *r
	var drop lanes
	for bit := bits.TrailingZeros(n); bit < oddsBits; bit++ {
		or := -uint64(n >> bit & 1)
		digit := func(sofar uint64) (flips uint64) {
			state, flips = state.next()
			return sofar&flips | (sofar|flips)&or
		}
		drop[0], drop[1], drop[2], drop[3] = digit(drop[0]), digit(drop[1]), digit(drop[2]), digit(drop[3])
	}
	*r = state
	set.exclude(&drop)
}

// Face rolls a die.
func (r *random) Face(sides int) int {
	face, _ := bits.Mul64(r.uint64(), uint64(sides))
	return int(face) + 1
}
