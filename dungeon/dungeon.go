// Package dungeon is a turn underground: the overloaded encounter die, and the lights that it puts out.
package dungeon

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Settings are the rules of the dungeon.
type Settings struct {
	Faces      []Face         `json:"encounter_die" ours:"true" doc:"What each face of the encounter die brings, from 1 up."`
	Lights     map[string]int `json:"lights" ours:"true" minimum:"1" maximum:"10000" doc:"The turns that each kind of light lasts if it is left alone."`
	RiskDie    int            `json:"risk_die" ours:"true" minimum:"2" maximum:"100" doc:"The second die: an encounter on 1 for heavy armour or treasure, and on 1 or 2 for both."`
	NoisyArmor sheet.Grade    `json:"noisy_armor" ours:"true" doc:"The lightest armour that draws encounters."`
}

// Face is one face of the encounter die.
type Face struct {
	Name      string `json:"name" doc:"What happens."`
	Encounter bool   `json:"encounter" doc:"It is an encounter."`
	Tires     int    `json:"tires" minimum:"0" maximum:"100" doc:"The party rests a turn or takes this much Fatigue or exhaustion."`
	PutsOut   string `json:"puts_out" doc:"The kind of light that goes out."`
}

// DefaultSettings returns the rules as written.
func DefaultSettings() Settings {
	return Settings{
		Faces: []Face{
			{Name: "an encounter", Encounter: true},
			{Name: "a clue"},
			{Name: "a local event"},
			{Name: "the party tires", Tires: 1},
			{Name: "a lantern needs oil", PutsOut: "lantern"},
			{Name: "a torch goes out", PutsOut: "torch"},
		},
		Lights:     map[string]int{"torch": 6, "lantern": 24},
		RiskDie:    6,
		NoisyArmor: sheet.Chain,
	}
}

// LightNames lists the kinds of light, the shortest-lived first.
func (s *Settings) LightNames() []string {
	kinds := slices.Sorted(maps.Keys(s.Lights))
	slices.SortStableFunc(kinds, func(a, b string) int { return s.Lights[a] - s.Lights[b] })
	return kinds
}

// Check refuses tables that the rules could not use.
func (s *Settings) Check(tables *sheet.Tables) error {
	const mostFaces = 100
	if len(s.Faces) < 2 || len(s.Faces) > mostFaces {
		return input.At(input.Errorf("list from 2 to %d faces", mostFaces), "encounter_die")
	}
	for i, face := range s.Faces {
		if err := s.checkFace(face); err != nil {
			return input.At(err, "encounter_die", strconv.Itoa(i))
		}
	}
	_, err := input.OneOf("armour", string(s.NoisyArmor), tables.Grades())
	return input.At(err, "noisy_armor")
}

func (s *Settings) checkFace(face Face) error {
	switch {
	case strings.TrimSpace(face.Name) == "" || face.Name != input.Printable(face.Name):
		return input.Errorf("give each face a name, on one line")
	case slices.ContainsFunc(s.Faces, func(other Face) bool { return other.Name == face.Name && other != face }):
		return input.Errorf("two faces called %s do different things; rename one", input.Quote(face.Name))
	case face.PutsOut != "":
		_, err := input.OneOf("light", face.PutsOut, s.LightNames())
		return err
	}
	return nil
}

// Noisy reports whether a creature wears armour heavy enough to draw encounters, on any part.
func (s *Settings) Noisy(tables *sheet.Tables, c *sheet.Sheet) bool {
	lightest, _ := input.Find(string(s.NoisyArmor), tables.Grades())
	return slices.ContainsFunc(sheet.Parts[:], func(part sheet.Part) bool {
		return tables.Armor[c.Wears(part)].Worth >= tables.Armor[lightest].Worth
	})
}
