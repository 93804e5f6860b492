// Package sheet describes creatures, their weapons and their armour. One sheet serves every harm system,
// and each ignores what it does not use.
package sheet

import (
	"github.com/scarbook/scarbook/dice"
)

// Sheet is a character or a monster. A field left at its zero value takes its default.
// [Tables.Resolve] checks a sheet and looks up its weapons; rules expect one that has been through it.
type Sheet struct {
	Name   string    `json:"name,omitempty" doc:"What the creature is called."`
	Level  *int      `json:"level,omitempty" minimum:"0" maximum:"100" doc:"A character's level. Default 1."`
	HD     *HitDice  `json:"hd,omitempty" doc:"A monster's Hit Dice, in place of a level: 2, 4+1, 1-1 or 1/2."`
	Attack int       `json:"attack,omitempty" minimum:"-100" maximum:"100" doc:"Attack bonus."`
	Save   *int      `json:"save,omitempty" minimum:"-100" maximum:"100" doc:"Save bonus. Default: the level or whole Hit Dice."`
	HP     dice.Expr `json:"hp,omitzero" doc:"Hit points: a number or dice. Default: rolled by level."`
	IP     dice.Expr `json:"ip,omitzero" doc:"Injury Points: a number or dice. Default: rolled by size."`
	IPDice int       `json:"ip_bonus_dice,omitempty" minimum:"-10" maximum:"10" doc:"Extra dice on the roll for Injury Points, of which the best are kept; or the worst, if negative."`

	Armor  *Armor `json:"armor,omitempty" doc:"One grade for the whole set, or a grade for each part."`
	Shield bool   `json:"shield,omitempty" doc:"Carries a shield."`
	AC     *int   `json:"ac,omitempty" minimum:"-100" maximum:"100" doc:"Ascending armour class. Default: from the torso's armour and the shield."`

	Size  Size    `json:"size,omitempty" doc:"How large the body is. Default human."`
	Mass  float64 `json:"mass,omitempty" minimum:"0.001" maximum:"5000000" doc:"Kilograms, in place of a size."`
	Named bool    `json:"named,omitempty" doc:"Has a name in the story, which is worth a level of hit points."`

	Weapon  *Weapon  `json:"weapon,omitempty" doc:"A name from the catalogue, or a weapon spelled out. Default unarmed."`
	Attacks []Weapon `json:"attacks,omitempty" doc:"Several attacks a go, in place of one weapon."`

	Fighter   bool     `json:"fighter,omitempty" doc:"May spend Hit Dice to twist the blade."`
	HitDie    int      `json:"hit_die,omitempty" minimum:"1" maximum:"100" doc:"Sides of the Hit Die that soaks and twists. Default 6."`
	Wounds    int      `json:"wounds,omitempty" minimum:"2" maximum:"1000" doc:"The Wounds that kill it. Default 4."`
	Mook      bool     `json:"mook,omitempty" doc:"Goes down at its first Injury."`
	Immune    []Kind   `json:"immune,omitempty" doc:"Kinds of harm that do nothing to it."`
	WeakSpots []string `json:"weak_spots,omitempty" doc:"Unarmoured places that a called shot can aim at."`
	Morale    int      `json:"morale,omitempty" minimum:"2" maximum:"12" doc:"Flees when 2d6 comes to more."`
	Move      int      `json:"move,omitempty" minimum:"0" maximum:"10000" doc:"Feet a turn."`
	Special   []string `json:"special,omitempty" doc:"Spells and special attacks: for the referee, and left out of the odds."`

	Con   *int   `json:"con,omitempty" minimum:"-10" maximum:"30" doc:"Constitution bonus. Default 1."`
	Str   int    `json:"str,omitempty" minimum:"-10" maximum:"30" doc:"Strength bonus."`
	Slots int    `json:"slots,omitempty" minimum:"1" maximum:"1000" doc:"Inventory slots. Default 10 + con."`
	Gear  []Item `json:"gear,omitempty" doc:"What is in the pack."`
	Coins int    `json:"coins,omitempty" minimum:"0" maximum:"10000000" doc:"Coins carried."`

	Tactics Tactics `json:"tactics,omitempty" doc:"How it chooses when nobody chooses for it."`
	Notes   string  `json:"notes,omitempty" doc:"Anything else."`
}

// Tactics holds a creature's habits by name, such as soak: all. Each harm system describes its own.
type Tactics map[string]string

// Rank returns a character's level or a monster's whole Hit Dice.
func (s *Sheet) Rank() int {
	switch {
	case s.HD != nil:
		return s.HD.Whole
	case s.Level != nil:
		return *s.Level
	}
	return 1
}

// SaveBonus returns what the creature adds to a save.
func (s *Sheet) SaveBonus() int {
	if s.Save != nil {
		return *s.Save
	}
	return s.Rank()
}

// ConBonus returns the Constitution bonus.
func (s *Sheet) ConBonus() int {
	if s.Con != nil {
		return *s.Con
	}
	return 1
}

// Routine returns the attacks of one go, in order. There is always at least one.
func (s *Sheet) Routine() []Weapon {
	switch {
	case len(s.Attacks) > 0:
		return s.Attacks
	case s.Weapon != nil:
		return []Weapon{*s.Weapon}
	}
	return []Weapon{Unarmed()}
}

// Wears returns the armour that the sheet declares on a part.
func (s *Sheet) Wears(part Part) Grade {
	if s.Armor == nil {
		return NoArmor
	}
	return s.Armor[part]
}
