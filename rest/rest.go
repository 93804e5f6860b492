// Package rest is a night's sleep: the rest die, what moves it, and the hit points and exhaustion that it gives back.
package rest

import (
	"cmp"
	"maps"
	"slices"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Rule is how sleep heals.
type Rule string

// The values of the rest setting.
const (
	Resty   Rule = "resty"
	Classic Rule = "classic"
)

// Settings are the rules of rest.
type Settings struct {
	Rule       Rule                 `json:"rest" enum:"resty,classic" doc:"resty: roll a rest die a level each night, and keep the total if it beats your hit points. classic: a night with a meal heals a die, up to your maximum."`
	Die        int                  `json:"rest_die" minimum:"1" maximum:"100" doc:"Sides of the rest die before any condition moves it."`
	Ladder     []int                `json:"rest_ladder" minimum:"1" maximum:"100" doc:"The dice that the rest die moves along, smallest first."`
	Conditions map[string]Condition `json:"rest_conditions" doc:"What moves the rest die, and what in a pack suggests it."`
	Supplies   map[string][]string  `json:"camp_supplies" ours:"true" doc:"The words in an item's name that make it a supply for camp."`
	HPCap      int                  `json:"hp_cap" ours:"true" minimum:"0" maximum:"10000" doc:"The most hit points that the rest dice can give. 0 is no limit."`

	ClassicHeals  dice.Expr `json:"classic_heals" doc:"What a classic night with a meal heals, before the Constitution bonus."`
	ClassicClears dice.Expr `json:"classic_clears" ours:"true" doc:"The exhaustion that such a night clears."`
}

// Condition is something about a night that moves the rest die.
type Condition struct {
	Steps   int      `json:"steps" minimum:"-20" maximum:"20" doc:"Steps up the ladder, or down if negative."`
	Without string   `json:"without" doc:"Suggested when the party lacks this supply."`
	Each    bool     `json:"each" doc:"Every sleeper needs one of that supply."`
	With    []string `json:"with" doc:"Suggested when the party has all of these supplies."`
}

// The conditions that other rules read.
const (
	Hungry           = "hungry"            // no meal, so a classic night heals nothing
	InArmor          = "in-armor"          // offered to those who wear any
	SeriouslyWounded = "seriously-wounded" // suggested by a lasting wound
)

// DefaultSettings returns the rules as written.
func DefaultSettings() Settings {
	return Settings{
		Rule:   Resty,
		Die:    8,
		Ladder: []int{1, 2, 4, 6, 8, 10, 12, 20},
		Conditions: map[string]Condition{
			"wet":            {Steps: -1},
			"cold":           {Steps: -1, Without: "fire"},
			"exposed":        {Steps: -1, Without: "tent"},
			Hungry:           {Steps: -1, Without: "rations"},
			"thirsty":        {Steps: -1, Without: "water"},
			"sick":           {Steps: -1},
			InArmor:          {Steps: -1},
			"no-bedroll":     {Steps: -1, Without: "bedroll", Each: true},
			SeriouslyWounded: {Steps: -1},
			"hot-meal":       {Steps: 1, With: []string{"mess kit", "fire", "rations"}},
			"bed":            {Steps: 1},
			"clean":          {Steps: 1},
		},
		Supplies: map[string][]string{
			"bedroll":  {"bedroll", "blanket"},
			"tent":     {"tent"},
			"mess kit": {"mess kit", "cooking pot", "cookpot"},
			"fire":     {"tinderbox", "firewood", "flint"},
			"water":    {"waterskin", "water", "canteen"},
			"rations":  {"ration", "food"},
		},
		ClassicHeals:  dice.Of(1, 8),
		ClassicClears: dice.Of(1, 8),
	}
}

// ConditionNames lists the conditions: hardships first, and then comforts.
func (s *Settings) ConditionNames() []string {
	return slices.SortedFunc(maps.Keys(s.Conditions), func(a, b string) int {
		return cmp.Or(s.Conditions[a].Steps-s.Conditions[b].Steps, cmp.Compare(a, b))
	})
}

// Counts reports whether a condition changes anything: a classic night asks only whether there was a meal.
func (s *Settings) Counts(condition string) bool { return s.Rule == Resty || condition == Hungry }

// Check refuses settings that the rules could not use.
func (s *Settings) Check() error {
	for i := 1; i < len(s.Ladder); i++ {
		if s.Ladder[i] <= s.Ladder[i-1] {
			return input.At(input.Errorf("list each die once, smallest first"), "rest_ladder")
		}
	}
	if !slices.Contains(s.Ladder, s.Die) {
		return input.At(input.Errorf("rest_ladder %v does not hold the rest_die, a d%d; change one of them", s.Ladder, s.Die), "rest_die")
	}
	supplies := slices.Sorted(maps.Keys(s.Supplies))
	for _, name := range s.ConditionNames() {
		for _, supply := range append([]string{s.Conditions[name].Without}, s.Conditions[name].With...) {
			if _, err := input.OneOf("supply", supply, supplies); supply != "" && err != nil {
				return input.At(err, "rest_conditions", name)
			}
		}
	}
	return cmp.Or(
		input.At(sheet.CheckAmount(s.ClassicHeals), "classic_heals"),
		input.At(sheet.CheckAmount(s.ClassicClears), "classic_clears"),
	)
}
