package odds

import "slices"

// grid is a table that grows both ways. Its cells are zero until they are filled.
// The hot loops know a row by the position of its first cell.
type grid[T any] struct {
	cells  []T
	stride int // the cells in a row
}

// row returns the position of a row, and makes room for it.
func (g *grid[T]) row(n int) uint32 {
	g.cells = reaching(g.cells, (n+1)*g.stride-1)
	return uint32(n * g.stride)
}

// widen makes room for so many columns, and some more. That moves every row but the first.
func (g *grid[T]) widen(columns int) {
	old := *g
	*g = grid[T]{stride: columns + columns/2}
	rows := len(old.cells) / max(old.stride, 1)
	g.row(max(rows-1, 0))
	for n := range rows {
		copy(g.cells[n*g.stride:], old.cells[n*old.stride:][:old.stride])
	}
}

// reaching returns a list that has a place at an index, with zeros added if need be.
func reaching[T any](list []T, index int) []T {
	if missing := index + 1 - len(list); missing > 0 {
		return append(list, make([]T, missing)...)
	}
	return list
}

// roomy makes room for so many more. It doubles a list, where append would copy a long one four times as often.
func roomy[T any](list []T, more int) []T {
	if len(list)+more > cap(list) {
		return slices.Grow(list, max(more, len(list)))
	}
	return list
}
