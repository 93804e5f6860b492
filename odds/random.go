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

// fraction is a chance in steps of 2^-fractionBits.
type fraction uint64

const (
	fractionBits          = 32
	certain      fraction = 1 << fractionBits
)

func (f fraction) float() float64 { return float64(f) / float64(certain) }

// thin drops each of some lanes with a chance. It compares a random fraction with that one a binary digit at a time,
// from the last that is set, in 64 lanes at once. So a round number costs less.
func (r *random) thin(set *lanes, n fraction) {
	if n == certain {
		*set = lanes{}
		return
	}
	state := *r
	var drop lanes
	for bit := bits.TrailingZeros64(uint64(n)); bit < fractionBits; bit++ {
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
