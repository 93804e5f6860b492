// Package hp is ordinary hit points, the yardstick for the other harm systems.
package hp

import (
	"fmt"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// HP is the track of hit points left.
const HP harm.Track = 0

// System is the hp rules and their settings.
type System struct {
	*harm.Common

	ZeroHP   ZeroHP `json:"zero_hp" enum:"dead,down" ours:"true" doc:"At exactly 0 HP: dead, or only down as in Knave."`
	GetUpHP  int    `json:"get_up_hp" ours:"true" minimum:"1" maximum:"100" doc:"The hit points with which the down get up, if they had so many."`
	Die      int    `json:"hp_die" ours:"true" minimum:"1" maximum:"100" doc:"Sides of the die rolled for hit points, one a level."`
	SmallDie int    `json:"hp_die_at_0" ours:"true" minimum:"1" maximum:"100" doc:"Sides of the one die rolled at level 0 or half a Hit Die."`
}

// ZeroHP is what happens at exactly 0 HP.
type ZeroHP string

// The values of the zero_hp setting.
const (
	DeadAtZero ZeroHP = "dead"
	DownAtZero ZeroHP = "down"
)

// New returns the system at its defaults.
func New(common *harm.Common) *System {
	return &System{Common: common, ZeroHP: DeadAtZero, GetUpHP: 1, Die: 8, SmallDie: 4}
}

// About describes the system.
func (*System) About() harm.About {
	return harm.About{
		Name:  "hp",
		Title: "Hit points",
		Pitch: [2]string{
			"Damage comes off a pool of points, and at 0 you are dead.",
			"The quickest to run, and the yardstick for the other five.",
		},
		Rulings: []string{"Hit points not on the sheet are rolled anew for each fight and each copy."},
		Tracks:  []harm.TrackInfo{{Track: HP, Name: "HP"}},
		Terms:   harm.Terms{Damage: true},
	}
}

// Muster rolls hit points, unless the sheet states them.
func (s *System) Muster(ask chance.Asker, f *harm.Fighter) (state harm.State) {
	state.Set(HP, max(1, ask.Roll(chance.Roll{Label: "hit points", Owner: f.ID, Dice: s.hitPoints(f.Sheet)})))
	return state
}

func (s *System) hitPoints(c *sheet.Sheet) dice.Expr {
	if !c.HP.IsZero() {
		return c.HP
	}
	roll := dice.Of(1, s.SmallDie)
	if c.Rank() > 0 {
		roll = dice.Of(c.Rank(), s.Die)
	}
	if c.HD != nil {
		return roll.Plus(c.HD.Modifier)
	}
	return roll
}

// Swing rolls to hit, and then damage.
func (s *System) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	if !s.Hits(ask, b, s.AC(b.Victim.Sheet), b.ExtraDice(false)) {
		return harm.Impact{}, false
	}
	return s.Damage(ask, b), true
}

// Suffer rolls a hazard's damage.
func (*System) Suffer(ask chance.Asker, b *harm.Blow, h harm.Hazard) harm.Impact {
	return harm.Impact{Damage: h.Points(ask, b.Victim.Get(HP))}
}

var hurt = chance.Wordings{"%s takes %d damage.", "It lands, and %s takes %d damage.", "That one tells: %s takes %d damage."}

// Land takes damage off hit points.
func (s *System) Land(_ chance.Asker, b *harm.Blow, impact harm.Impact) {
	victim, damage := &b.Victim, impact.Damage
	left := victim.Get(HP) - damage
	victim.Set(HP, max(0, left))
	b.Varyf(hurt, victim, damage)
	switch {
	case left > 0:
		b.Verdict = "hurt"
		b.Tallyf(victim, "%s has %d HP left.", victim, left)
	case left == 0 && s.ZeroHP == DownAtZero:
		b.Fell(harm.Down)
	default:
		b.Fell(harm.Dead)
	}
}

// SizesUp is false: a victim on 1 HP is as hard to hit as ever.
func (*System) SizesUp(*sheet.Sheet) bool { return false }

// Brings is nothing: a fighter on 1 HP hits as hard as ever.
func (*System) Brings(*harm.Fighter, *sheet.Weapon) harm.State { return harm.State{} }

// Timers gets the down up with a few hit points.
func (s *System) Timers(_ *sheet.Sheet, b harm.Body) []harm.Timer {
	timers := s.Aftermath(b)
	if b.Condition == harm.Down && len(timers) > 0 {
		timers[0].Expire = func(b *harm.Body) {
			b.Rise()
			b.Set(HP, max(1, b.Get(HP), min(s.GetUpHP, b.Full.Get(HP))))
		}
	}
	return timers
}

// LevelUp adds a die of hit points.
func (s *System) LevelUp(ask chance.Asker, f *harm.Fighter, b *harm.Body) {
	b.Grow(HP, ask.Roll(chance.Roll{Label: "hit points", Owner: f.ID, Dice: dice.Of(1, s.Die)}))
}

// HP returns the track of hit points.
func (*System) HP() harm.Track { return HP }

// RestLevel is the level, or one die at level 0.
func (*System) RestLevel(c *sheet.Sheet) int { return max(1, c.Rank()) }

// Draw shows a bar of hit points.
func (*System) Draw(_ *sheet.Sheet, b harm.Body) harm.Picture {
	left := b.Get(HP)
	full := max(left, b.Full.Get(HP))
	return harm.Picture{
		Summary: fmt.Sprintf("%d of %d HP", left, full),
		Toll:    harm.Share(full-left, full),
		Gauges:  []harm.Gauge{{Label: "HP", Style: harm.Bar, Value: left, Max: full}},
	}
}
