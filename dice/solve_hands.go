package dice

import (
	"encoding/binary"
	"slices"
)

// hands numbers every sorted hand that turns up, so that a table can be of whole hands. That is slow, but it serves
// for any order of modifiers, and for groups of unlike members.
type hands struct {
	faces [][]int
	ids   map[string]int
	key   []byte
	held  int
}

func (s *solver[W]) handID(sorted []int) int {
	h := &s.hands
	s.spend(entryEffort + effort(len(sorted))*valueEffort)
	h.key = h.key[:0]
	for _, face := range sorted {
		h.key = binary.AppendVarint(h.key, int64(face))
	}
	id, seen := h.ids[string(h.key)]
	if !seen {
		if h.ids == nil {
			h.ids = map[string]int{}
		}
		s.spend(tableEffort)
		h.held += len(sorted) + 12
		require(h.held <= maxHeld)
		id, h.faces = len(h.faces), append(h.faces, slices.Clone(sorted))
		h.ids[string(h.key)] = id
	}
	return id
}

func (m modifier) leave(sorted []int) []int {
	lowest, highest := m.drops(len(sorted))
	return sorted[lowest : len(sorted)-highest]
}

// wholeHands tallies dice as hands that next is about to act on. A keep is applied as dice come in, which gives the
// same result from far fewer hands.
func (s *solver[W]) wholeHands(next modifier) tally[W] {
	var both []int
	merge := func(a, b int) int {
		both = append(append(both[:0], s.hands.faces[a]...), s.hands.faces[b]...)
		slices.Sort(both)
		s.spend(effort(len(both)) * valueEffort)
		if next.action == keepHighest || next.action == keepLowest {
			return s.handID(next.leave(both))
		}
		return s.handID(both)
	}
	return tally[W]{
		of:   func(face int) int { return s.handID([]int{face}) },
		join: func(a, b table[W]) table[W] { return s.paired(a, b, merge) },
	}
}

// handByHand follows every hand of count dice through the modifiers.
func (p poolSolver[W]) handByHand(count int, modifiers []modifier) table[W] {
	next := slices.IndexFunc(modifiers, selects)
	by := p.wholeHands(modifiers[next])
	one := p.each(p.fair, modifiers[:next], by)
	all := one
	for range count - 1 {
		all = by.join(all, one)
	}
	for {
		m := modifiers[next]
		all = p.mapped(all, func(id int) int { return p.handID(m.leave(p.hands.faces[id])) })
		modifiers = modifiers[next+1:]
		if next = slices.IndexFunc(modifiers, selects); next < 0 {
			return p.eachInHand(all, modifiers, p.scores(), 0)
		}
		if next > 0 {
			all = p.eachInHand(all, modifiers[:next], p.wholeHands(modifiers[next]), p.handID(nil))
		}
	}
}

// eachInHand is each, for every die of every hand. empty is the tally of no dice.
func (p poolSolver[W]) eachInHand(all table[W], modifiers []modifier, by tally[W], empty int) table[W] {
	becomes := map[int]table[W]{}
	return p.mix(all, func(id int) table[W] {
		total := p.point(empty)
		for _, face := range p.hands.faces[id] {
			if _, known := becomes[face]; !known {
				becomes[face] = p.each(p.point(face), modifiers, by)
			}
			total = by.join(total, becomes[face])
		}
		return total
	})
}
