package odds

import "math"

// column is one column of a Walker alias table: a random fraction under the cut gives low, and otherwise high.
type column struct {
	cut       uint32
	low, high uint32
}

// aliasBuilder keeps its lists from one table to the next.
type aliasBuilder struct {
	values       []uint32
	weights      []float64
	small, large []int
}

func (b *aliasBuilder) add(value uint32, weight float64) {
	if weight > 0 {
		b.values, b.weights = append(b.values, value), append(b.weights, weight)
	}
}

// build appends a column for each value added, by Vose's method, and forgets them.
func (b *aliasBuilder) build(columns []column) []column {
	sum := 0.0
	for _, weight := range b.weights {
		sum += weight
	}
	first, scale, small, large := len(columns), float64(len(b.weights))/sum, b.small[:0], b.large[:0]
	for i, value := range b.values {
		columns = append(columns, column{low: value, high: value})
		if b.weights[i] *= scale; b.weights[i] < 1 {
			small = append(small, i)
		} else {
			large = append(large, i)
		}
	}
	for len(small) > 0 && len(large) > 0 {
		poor, rich := small[len(small)-1], large[len(large)-1]
		columns[first+poor].cut, columns[first+poor].high = uint32(b.weights[poor]*math.MaxUint32), b.values[rich]
		small = small[:len(small)-1]
		if b.weights[rich] -= 1 - b.weights[poor]; b.weights[rich] < 1 {
			small, large = append(small, rich), large[:len(large)-1]
		}
	}
	b.values, b.weights, b.small, b.large = b.values[:0], b.weights[:0], small, large
	return columns
}

// span is one table's columns.
type span struct{ first, width uint32 }

// draw is a random column in its high half, and in its low half a random fraction.
type draw uint64

func (s span) draw(random uint32) draw { return draw(s.first)<<32 + draw(random)*draw(s.width) }

// from loads both values first, which lets the compiler avoid a branch.
func (d draw) from(columns []column) uint32 {
	c := &columns[d>>32]
	value, low := c.high, c.low
	if uint32(d) < c.cut {
		value = low
	}
	return value
}
