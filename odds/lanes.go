package odds

import (
	"encoding/binary"
	"math"
	"math/bits"
)

// laneCount is how many fights a worker plays side by side. A byte names a lane, so indexing by one needs no check.
const laneCount = 256

// lanes is a set of lanes, a bit each.
type lanes [laneCount / 64]uint64

var allLanes = lanes{math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64}

func (s *lanes) add(lane uint8)      { s[lane/64] |= 1 << (lane % 64) }
func (s *lanes) remove(lane uint8)   { s[lane/64] &^= 1 << (lane % 64) }
func (s *lanes) has(lane uint8) bool { return s[lane/64]>>(lane%64)&1 != 0 }

func (s *lanes) include(t *lanes) {
	s[0], s[1], s[2], s[3] = s[0]|t[0], s[1]|t[1], s[2]|t[2], s[3]|t[3]
}
func (s *lanes) exclude(t *lanes) {
	s[0], s[1], s[2], s[3] = s[0]&^t[0], s[1]&^t[1], s[2]&^t[2], s[3]&^t[3]
}

// setBoth makes s the lanes that are in both t and u, and reports whether there are any.
func (s *lanes) setBoth(t, u *lanes) bool {
	s[0], s[1], s[2], s[3] = t[0]&u[0], t[1]&u[1], t[2]&u[2], t[3]&u[3]
	return s[0]|s[1]|s[2]|s[3] != 0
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
	put := func(b uint8, offset uint64) {
		at := int(uint8(n))
		binary.LittleEndian.PutUint64(into[at:at+8], setBits.positions[b]+base+offset*everyByte)
		n += int(setBits.count[b])
	}
	for w := range s {
		if word := s[w]; word != 0 {
			put(uint8(word), 0)
			put(uint8(word>>8), 8)
			put(uint8(word>>16), 16)
			put(uint8(word>>24), 24)
			put(uint8(word>>32), 32)
			put(uint8(word>>40), 40)
			put(uint8(word>>48), 48)
			put(uint8(word>>56), 56)
		}
		base += 64 * everyByte
	}
	return into[:n]
}
