package odds

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// laneCount is how many fights a worker plays side by side. A byte names a lane, so indexing by one needs no check.
const laneCount = 256

// lanes is a set of lanes, a bit each.
type lanes [laneCount / 64]uint64

func (s *lanes) add(lane uint8)      { s[lane/64] |= 1 << (lane % 64) }
func (s *lanes) remove(lane uint8)   { s[lane/64] &^= 1 << (lane % 64) }
func (s *lanes) has(lane uint8) bool { return s[lane/64]>>(lane%64)&1 != 0 }
func (s *lanes) isEmpty() bool       { return s[0]|s[1]|s[2]|s[3] == 0 }

func (s *lanes) and(t *lanes) lanes { return lanes{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3]} }
func (s *lanes) or(t *lanes) lanes  { return lanes{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3]} }
func (s *lanes) less(t *lanes) lanes {
	return lanes{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3]}
}

func (s *lanes) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s lanes) all() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for w, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(uint8(w*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// laneList has room for every lane, and for what [lanes.list] writes past the last.
type laneList [laneCount + 8]uint8

// setBits holds, for each byte, the positions of its set bits, a byte each, and how many there are.
var setBits = func() (table struct {
	positions [256]uint64
	count     [256]uint8
},
) {
	for b := 1; b < 256; b++ {
		rest := b & (b - 1)
		table.positions[b] = table.positions[rest]<<8 | uint64(bits.TrailingZeros(uint(b)))
		table.count[b] = table.count[rest] + 1
	}
	return table
}()

// list writes the lanes out in order. Unlike a loop over the bits, it has no branch for the processor to guess.
func (s *lanes) list(into *laneList) []uint8 {
	const everyByte = 0x0101010101010101
	n, base := 0, uint64(0)
	put := func(b uint8) {
		binary.LittleEndian.PutUint64(into[uint8(n):], setBits.positions[b]+base)
		n, base = n+int(setBits.count[b]), base+8*everyByte
	}
	for _, word := range s {
		put(uint8(word))
		put(uint8(word >> 8))
		put(uint8(word >> 16))
		put(uint8(word >> 24))
		put(uint8(word >> 32))
		put(uint8(word >> 40))
		put(uint8(word >> 48))
		put(uint8(word >> 56))
	}
	return into[:n]
}
