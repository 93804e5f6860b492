// Package travel is the road: hexes paid for in Fatigue, rests, mounts and vehicles, chases,
// and the quickest way to make a journey.
package travel

import (
	"cmp"
	"maps"
	"slices"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Settings are the rules of the road.
type Settings struct {
	Goings    map[string]int     `json:"goings" minimum:"1" maximum:"100" doc:"The Fatigue that each going costs a hex."`
	Terrains  map[string]Terrain `json:"terrains" doc:"The going of each terrain."`
	HexMiles  int                `json:"hex_miles" ours:"true" minimum:"1" maximum:"100" doc:"Miles across a hex."`
	PointTime int                `json:"minutes_per_fatigue" ours:"true" minimum:"1" maximum:"1440" doc:"The minutes that a hex takes for each point of its terrain's cost."`

	BlockHours  int `json:"rest_hours" minimum:"1" maximum:"24" doc:"The unbroken hours of a proper rest."`
	BlockClears int `json:"rest_clears" minimum:"1" maximum:"100" doc:"The Fatigue that a proper rest removes."`
	BreatherDie int `json:"breather_die" minimum:"1" maximum:"100" doc:"A 10-minute rest removes 1 Fatigue when this die shows 1."`
	HavenDays   int `json:"haven_days" minimum:"1" maximum:"365" doc:"The days in a safe haven that remove all Fatigue."`
	NightHours  int `json:"night_hours" ours:"true" minimum:"1" maximum:"24" doc:"The hours of a night in camp."`

	Reading   Reading            `json:"mounts" enum:"by_pace,literal" ours:"true" doc:"by_pace: an animal's limit and its rests are multiplied as its Fatigue is. literal: they are not."`
	Animals   map[string]Animal  `json:"animals" doc:"Mounts and pack animals."`
	StrainDie int                `json:"strain_die" minimum:"1" maximum:"100" doc:"The die of damage for each point of Fatigue past an animal's limit."`
	Vehicles  map[string]Vehicle `json:"vehicles" doc:"Carts and wagons."`

	ChaseFeet int `json:"chase_feet" minimum:"1" maximum:"1000" doc:"The feet of an enemy's movement rate that one point matches in a chase."`
}

// Reading is how the rules for mounts are read.
type Reading string

// The values of the mounts setting.
const (
	ByPace  Reading = "by_pace"
	Literal Reading = "literal"
)

// Terrain is a kind of hex.
type Terrain struct {
	Going string `json:"going" doc:"How hard it is to cross."`
	Road  bool   `json:"road" doc:"Vehicles can enter it."`
}

// Animal is a kind of mount or pack animal.
type Animal struct {
	Slots   int            `json:"slots" minimum:"1" maximum:"1000" doc:"What it can carry."`
	Times   int            `json:"times" minimum:"1" maximum:"20" doc:"What the Fatigue of a hex is multiplied by."`
	TimesIn map[string]int `json:"times_in" minimum:"1" maximum:"20" doc:"Terrains where that differs."`
	Limit   int            `json:"limit" minimum:"0" maximum:"1000" doc:"The Fatigue past which it takes damage. 0 is no limit."`
	HD      int            `json:"hd" minimum:"0" maximum:"100" ours:"true" doc:"The Hit Dice of a new one."`
}

// Vehicle is a kind of cart or wagon.
type Vehicle struct {
	Slots int            `json:"slots" minimum:"1" maximum:"1000" doc:"What it can carry."`
	Extra int            `json:"extra" minimum:"0" maximum:"1000" doc:"The Fatigue that it adds to each hex."`
	Teams map[string]int `json:"teams" minimum:"1" maximum:"20" doc:"How many of each animal it takes to pull it."`
}

// DefaultSettings returns the rules as written.
func DefaultSettings() Settings {
	average, moderate, difficult := Terrain{Going: "average"}, Terrain{Going: "moderate"}, Terrain{Going: "difficult"}
	return Settings{
		Goings: map[string]int{"easy": 2, "average": 3, "moderate": 4, "difficult": 6},
		Terrains: map[string]Terrain{
			"road":  {Going: "easy", Road: true},
			"clear": average, "grassland": average, "trail": average,
			"forest": moderate, "hills": moderate, "desert": moderate,
			"mountains": difficult, "jungle": difficult, "swamp": difficult,
		},
		HexMiles: 6, PointTime: 40,
		BlockHours: 2, BlockClears: 3, BreatherDie: 4, HavenDays: 7, NightHours: 8,
		Reading: ByPace,
		Animals: map[string]Animal{
			"camel":        {Slots: 60, Times: 3, TimesIn: map[string]int{"desert": 1}, HD: 2},
			"riding horse": {Slots: 60, Times: 2, Limit: 12, HD: 2},
			"draft horse":  {Slots: 90, Times: 6, HD: 3},
			"war horse":    {Slots: 80, Times: 4, HD: 3},
			"mule":         {Slots: 40, Times: 2, HD: 2},
		},
		StrainDie: 6,
		Vehicles: map[string]Vehicle{
			"cart":  {Slots: 90, Extra: 20, Teams: map[string]int{"mule": 2, "draft horse": 1}},
			"wagon": {Slots: 300, Extra: 70, Teams: map[string]int{"mule": 4, "draft horse": 2}},
		},
		ChaseFeet: 10,
	}
}

func names[V any](table map[string]V) []string { return slices.Sorted(maps.Keys(table)) }

// lookUp returns the entry that a word means, however it is spelled.
func lookUp[V any](table map[string]V, word string) V {
	if entry, ok := table[word]; ok || len(table) == 0 {
		return entry
	}
	word, _ = input.Find(word, names(table))
	return table[word]
}

// AnimalNames lists the animals in alphabetical order.
func (s *Settings) AnimalNames() []string { return names(s.Animals) }

// VehicleNames lists the vehicles in alphabetical order.
func (s *Settings) VehicleNames() []string { return names(s.Vehicles) }

// Beast returns the sheet of a new animal: the bestiary's, if it has one, with its slots left to the table.
func (s *Settings) Beast(animal string) sheet.Sheet {
	beast, err := sheet.Lookup(animal, sheet.Bestiary())
	if err != nil {
		beast = sheet.Sheet{Name: animal, Size: "horse"}
	}
	beast.Level, beast.HD, beast.Slots = nil, &sheet.HitDice{Whole: s.Animals[animal].HD}, 0
	return beast
}

// Block returns the length of a proper rest.
func (s *Settings) Block() clock.Duration { return clock.Duration(s.BlockHours) * clock.Hour }

// Night returns the length of a night in camp.
func (s *Settings) Night() clock.Duration { return clock.Duration(s.NightHours) * clock.Hour }

// Stay returns the time in a safe haven that removes all Fatigue.
func (s *Settings) Stay() clock.Duration { return clock.Duration(s.HavenDays) * clock.Day }

// Check refuses tables that the rules could not use.
func (s *Settings) Check() error {
	for _, name := range names(s.Terrains) {
		if _, err := input.OneOf("going", s.Terrains[name].Going, names(s.Goings)); err != nil {
			return input.At(err, "terrains", name)
		}
	}
	for _, name := range names(s.Animals) {
		animal := s.Animals[name]
		err := cmp.Or(given(animal.Slots, "slots"), given(animal.Times, "times"), allOf("terrain", animal.TimesIn, names(s.Terrains)))
		if err != nil {
			return input.At(err, "animals", name)
		}
	}
	for _, name := range names(s.Vehicles) {
		vehicle := s.Vehicles[name]
		err := cmp.Or(given(vehicle.Slots, "slots"), given(len(vehicle.Teams), "teams"), allOf("animal", vehicle.Teams, names(s.Animals)))
		if err != nil {
			return input.At(err, "vehicles", name)
		}
	}
	return nil
}

func given(value int, key string) error {
	if value == 0 {
		return input.Errorf("give its %s", key)
	}
	return nil
}

func allOf(what string, table map[string]int, known []string) error {
	for _, name := range names(table) {
		if _, err := input.OneOf(what, name, known); err != nil {
			return err
		}
	}
	return nil
}
