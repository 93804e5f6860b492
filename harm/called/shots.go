package called

import (
	"maps"
	"slices"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Shot is a place to aim at.
type Shot struct {
	AC       int        `json:"ac" minimum:"0" maximum:"100" doc:"Before armour."`
	Part     sheet.Part `json:"part" doc:"The part whose armour covers it."`
	Bare     bool       `json:"bare" doc:"No armour covers it."`
	Graze    Effect     `json:"graze" doc:"What a graze there does." enum:"scratch,wound,hampered,down_or_hampered,down,down_scarred,dying_scarred,dead"`
	Hit      Effect     `json:"hit" doc:"What a hit there does." enum:"scratch,wound,hampered,down_or_hampered,down,down_scarred,dying_scarred,dead"`
	Critical Effect     `json:"critical" doc:"What a critical there does." enum:"scratch,wound,hampered,down_or_hampered,down,down_scarred,dying_scarred,dead"`
}

// Effect is what a blow does.
type Effect string

// The effects. A scratch and a wound do not affect the fight.
const (
	Scratch      Effect = "scratch"
	Wound        Effect = "wound"
	Hamper       Effect = "hampered"
	DownOrHamper Effect = "down_or_hampered"
	Down         Effect = "down"
	DownScarred  Effect = "down_scarred"
	DyingScarred Effect = "dying_scarred"
	Dead         Effect = "dead"
)

// weakSpot is the shot that stands for any of a monster's own weak spots.
const weakSpot = "weak-spot"

// order is that in which ties for the deadliest shot are settled.
var order = []string{"torso", "weapon-arm", "off-arm", "right-leg", "left-leg", "head", "hand", "eyes"}

func defaultShots() map[string]Shot {
	limb := func(part sheet.Part) Shot {
		return Shot{AC: 3, Part: part, Graze: Scratch, Hit: Wound, Critical: DyingScarred}
	}
	return map[string]Shot{
		"torso":      {AC: 0, Part: sheet.Torso, Graze: Scratch, Hit: DownOrHamper, Critical: Dead},
		"weapon-arm": {AC: 3, Part: sheet.WeaponArm, Graze: Scratch, Hit: Hamper, Critical: DyingScarred},
		"off-arm":    limb(sheet.OffArm),
		"right-leg":  limb(sheet.RightLeg),
		"left-leg":   limb(sheet.LeftLeg),
		"head":       {AC: 5, Part: sheet.Head, Graze: Hamper, Hit: Down, Critical: Dead},
		"hand":       {AC: 10, Part: sheet.WeaponArm, Graze: Hamper, Hit: Hamper, Critical: DownScarred},
		"eyes":       {AC: 10, Part: sheet.Head, Bare: true, Graze: Hamper, Hit: Dead, Critical: Dead},
		weakSpot:     {AC: 10, Part: sheet.Torso, Bare: true, Graze: Hamper, Hit: Dead, Critical: Dead},
	}
}

// places lists where one can aim: the usual places, those that a group added, and then the weak spots.
func (s *System) places(weakSpots []string) []string {
	places := order
	if len(s.Shots) > len(order)+1 {
		weakSpots = slices.Concat(slices.Sorted(maps.Keys(s.Shots)), weakSpots)
	}
	for _, place := range weakSpots {
		if place != weakSpot && !slices.Contains(places, place) {
			places = append(slices.Clip(places), place)
		}
	}
	return places
}

// Shot returns a place on a victim, with the victim's armour in its AC.
func (s *System) Shot(victim *sheet.Sheet, place string) Shot {
	shot, listed := s.Shots[place]
	if !listed || slices.Contains(victim.WeakSpots, place) {
		shot = s.Shots[weakSpot]
	}
	if !shot.Bare {
		shot.AC += s.Armor[s.Hide(victim, shot.Part)].Worth
	}
	return shot
}

func (s Shot) effect(r result) Effect {
	return [...]Effect{Scratch, s.Graze, s.Hit, s.Critical}[r]
}

// Check refuses a place that a group added without saying what a blow there does.
func (s *System) Check() error {
	for _, place := range slices.Sorted(maps.Keys(s.Shots)) {
		if shot := s.Shots[place]; shot.Graze == "" || shot.Hit == "" || shot.Critical == "" {
			return input.At(input.Errorf("give its ac, its part, and what a graze, a hit and a critical do"), "shots", place)
		}
	}
	if s.CriticalMargin < s.HitMargin {
		return input.At(input.Errorf("a critical cannot need less than hit_margin, which is %d", s.HitMargin), "critical_margin")
	}
	return nil
}
