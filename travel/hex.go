package travel

import (
	"slices"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
)

// Hex is one hex of some terrain.
type Hex struct {
	Terrain string         `json:"terrain"`
	Going   string         `json:"going"`
	Cost    int            `json:"cost"` // in Fatigue, to someone on foot
	Road    bool           `json:"road,omitempty"`
	Takes   clock.Duration `json:"takes"`
}

// Hex returns a hex of a terrain, or of a going if the terrain has no name.
func (s *Settings) Hex(terrain string) (Hex, error) {
	name, err := input.OneOf("terrain", terrain, slices.Concat(names(s.Terrains), names(s.Goings)))
	if err != nil {
		return Hex{}, err
	}
	return s.hex(name), nil
}

func (s *Settings) hex(name string) Hex {
	terrain, named := s.Terrains[name]
	if !named {
		terrain.Going = name
	}
	cost := lookUp(s.Goings, terrain.Going)
	return Hex{Terrain: name, Going: terrain.Going, Cost: cost, Road: terrain.Road, Takes: clock.Duration(cost*s.PointTime) * clock.Minute}
}

// TerrainNames lists the terrains, easiest first.
func (s *Settings) TerrainNames() (terrains []string) {
	for _, hex := range s.Hexes() {
		terrains = append(terrains, hex.Terrain)
	}
	return terrains
}

// Hexes returns a hex of each terrain, easiest first.
func (s *Settings) Hexes() (hexes []Hex) {
	for _, name := range names(s.Terrains) {
		hexes = append(hexes, s.hex(name))
	}
	slices.SortStableFunc(hexes, func(a, b Hex) int { return a.Cost - b.Cost })
	return hexes
}
