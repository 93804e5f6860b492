package dice

import "slices"

// Hands up to these sizes stay on the stack.
const (
	fewDice  = 8
	manyDice = 64
)

// die is a die on the table, or the total of one member of a group.
type die struct {
	face                   int
	out, exploded, success bool
}

// hand is the dice of one pool, in the order thrown.
type hand []die

// drop applies a keep or drop. Of equal dice, the first thrown goes out.
func (h hand) drop(m modifier) {
	count := 0
	for _, d := range h {
		if !d.out {
			count++
		}
	}
	lowest, highest := m.drops(count)
	h.dropLowest(lowest, 1)
	h.dropLowest(highest, -1)
}

// dropLowest takes out the n dice that are lowest when multiplied by sign.
func (h hand) dropLowest(n, sign int) {
	if n == 0 {
		return
	}
	ranked := make([]int, 0, manyDice)
	for _, d := range h {
		if !d.out {
			ranked = append(ranked, d.face*sign)
		}
	}
	slices.Sort(ranked)
	edge := ranked[n-1]
	ties := n - slices.Index(ranked, edge)
	for i, d := range h {
		if d.out || d.face*sign > edge {
			continue
		}
		if d.face*sign == edge {
			if ties--; ties < 0 {
				continue
			}
		}
		h[i].out = true
	}
}

// throwAgain applies a reroll or an explosion. New dice join the end of the hand.
func (h hand) throwAgain(m modifier, sides int, source Source) hand {
	faces, before := m.faces(sides), len(h)
	for i := 0; i < len(h) && (i < before || m.action != rerollOnce); i++ {
		if h[i].out || !faces.has(h[i].face) {
			continue
		}
		if m.action == explode {
			h[i].exploded = true
		} else {
			h[i].out = true
		}
		h = append(h, die{face: source.Face(sides)})
	}
	return h
}

func (h hand) markSuccesses(faces span) {
	for i, d := range h {
		h[i].success = !d.out && faces.has(d.face)
	}
}

func (h hand) total(countsSuccesses bool) (total int) {
	for _, d := range h {
		if d.success {
			total++
		} else if !d.out && !countsSuccesses {
			total += d.face
		}
	}
	return total
}

func (h hand) appendTo(b []byte) []byte {
	b = append(b, " ("...)
	for i, d := range h {
		b = appendIf(b, i > 0, ", ")
		b = appendInt(appendIf(b, d.out, "~"), d.face)
		b = appendIf(appendIf(appendIf(b, d.exploded, "!"), d.success, "*"), d.out, "~")
	}
	return append(b, ')')
}

func appendIf(b []byte, condition bool, text string) []byte {
	if condition {
		return append(b, text...)
	}
	return b
}
