package travel

import (
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// Limits on a route, far above real use.
const (
	MaxHexes  = 1000
	MaxHavens = 30
)

// Route is a journey as people write it.
type Route []Leg

// Leg is a run of hexes of one terrain.
type Leg struct {
	Terrain string `json:"terrain" doc:"A terrain, or a going."`
	Hexes   int    `json:"hexes,omitempty" minimum:"1" maximum:"1000" doc:"How many. Default 1."`
	To      string `json:"to,omitempty" doc:"What is in the last of them."`
	Haven   bool   `json:"haven,omitempty" doc:"The last of them is a safe haven."`
}

// DecodeInput reads a leg spelled out, or in the words that [ParseLeg] takes.
func (l *Leg) DecodeInput(v input.Value) error {
	if v.IsMap() {
		return input.DecodeFields(v, input.Fields(l))
	}
	text, err := v.Text()
	if err == nil {
		*l, err = ParseLeg(text)
	}
	return err
}

// ParseLeg reads "forest", "3 forest", "3 forest to the ford" or "3 forest to Ashby (haven)".
func ParseLeg(text string) (leg Leg, err error) {
	text, leg.Haven = strings.CutSuffix(strings.TrimSpace(text), "(haven)")
	text, leg.To, _ = strings.Cut(text, " to ")
	leg.Terrain, leg.To = strings.TrimSpace(text), strings.TrimSpace(leg.To)
	if count, terrain, found := strings.Cut(leg.Terrain, " "); found && strings.ContainsAny(count[:1], "-0123456789") {
		leg.Terrain = terrain
		err = input.Decode(input.Value{}.With([]string{"hexes"}, input.Scalar(count)), (*plainLeg)(&leg))
	}
	return leg, err
}

// plainLeg is a [Leg] that is read key by key.
type plainLeg Leg

// ParseRoute reads legs parted by commas or lines.
func ParseRoute(text string) (route Route, err error) {
	for words := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		if strings.TrimSpace(words) == "" {
			continue
		}
		leg, err := ParseLeg(words)
		if err != nil {
			return nil, err
		}
		route = append(route, leg)
	}
	return route, nil
}

// Stages lists a route hex by hex.
func (s *Settings) Stages(route Route) (stages []Stage, err error) {
	if len(route) == 0 {
		return nil, input.Errorf("the route is empty; list its hexes, such as \"3 road\" and \"forest\"")
	}
	havens := 0
	for i, leg := range route {
		hex, err := s.Hex(leg.Terrain)
		if leg.Haven {
			havens++
		}
		if err == nil && (leg.Hexes > MaxHexes || len(stages)+max(1, leg.Hexes) > MaxHexes || havens > MaxHavens) {
			err = input.Errorf("a route has at most %d hexes and %d havens; plan it in parts", MaxHexes, MaxHavens)
		}
		if err != nil {
			return nil, input.At(err, strconv.Itoa(i))
		}
		for range leg.Hexes - 1 {
			stages = append(stages, Stage{Hex: hex})
		}
		stages = append(stages, Stage{Hex: hex, Place: input.Printable(input.Shorten(leg.To)), Haven: leg.Haven})
	}
	return stages, nil
}
