package odds

import (
	"encoding/binary"
	"math"
	"slices"
)

// spreadID numbers a spread, from 1: the odds of a swing given that it is no miss.
// Attackers who differ only in how often they miss have the same spread, and so share their alias tables.
type spreadID uint32

type spreads struct {
	strokes [][]stroke // by spread
	byName  map[string]spreadID
	name    []byte // scratch
}

func newSpreads() spreads {
	return spreads{strokes: make([][]stroke, 1), byName: map[string]spreadID{}}
}

// number returns the spread of some strokes whose chances have this sum.
// It rounds each to 24 binary digits, so that rounding errors do not tell two spreads apart.
func (s *spreads) number(strokes []stroke, sum float64) spreadID {
	strokes, s.name = slices.Clone(strokes), s.name[:0]
	for i, stroke := range strokes {
		p := float32(stroke.p / sum)
		strokes[i].p = float64(p)
		s.name = binary.LittleEndian.AppendUint32(s.name, math.Float32bits(p))
		s.name = binary.LittleEndian.AppendUint64(s.name, uint64(stroke.impact)<<16|uint64(stroke.change))
	}
	id, known := s.byName[string(s.name)]
	if !known {
		id = spreadID(len(s.strokes))
		s.strokes, s.byName[string(s.name)] = append(s.strokes, strokes), id
	}
	return id
}
