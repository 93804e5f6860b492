package dice

import (
	"math/bits"
	"math/rand/v2"
)

// Source says what each die shows, from 1 to sides. It is asked once for each die, from left to right: first the
// dice of a pool, then the rerolls and explosions of each modifier in turn. So real dice can answer as well as a
// generator. A Source may panic to stop a roll.
type Source interface{ Face(sides int) int }

// Rand is a seeded Source. It is not safe for concurrent use.
type Rand struct{ pcg rand.PCG }

// NewRand returns a Source that gives the same faces for the same seed, on every platform.
func NewRand(seed uint64) *Rand {
	r := &Rand{}
	r.pcg.Seed(seed, seed^0x9E3779B97F4A7C15)
	return r
}

// Face rolls one fair die, by Lemire's method.
func (r *Rand) Face(sides int) int {
	n := uint64(sides)
	for {
		if face, rest := bits.Mul64(r.pcg.Uint64(), n); rest >= n || rest >= -n%n {
			return int(face) + 1
		}
	}
}
