// Package ip has hit points for drama over Injury Points for the body.
package ip

import (
	"fmt"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// The tracks.
const (
	HP          harm.Track = iota // left
	IP                            // left
	Lost                          // IP lost in all
	PenaltyDice                   // one for each injury whose IP is not yet back
	Shocked                       // the goes that it has yet to lose
)

// System is the ip rules and their settings.
type System struct {
	*harm.Common

	Injuries     Injuries   `json:"injuries" enum:"each,one_per_blow" ours:"true" doc:"Whether one blow can cause several injuries."`
	ShockGoes    int        `json:"shock_goes" ours:"true" minimum:"1" maximum:"10" doc:"How many goes shock costs."`
	AttackRoll   AttackRoll `json:"attack_roll" enum:"d20,tn" doc:"A d20 against armour class, or a d6 under a target number."`
	BaseTN       int        `json:"base_tn" ours:"true" minimum:"-1" maximum:"6" doc:"The target number before circumstances."`
	MaxTN        int        `json:"max_tn" ours:"true" minimum:"1" maximum:"6" doc:"The highest target number."`
	DieAtZero    int        `json:"tn_0_die" ours:"true" minimum:"2" maximum:"100" doc:"At target number 0, only a 1 on a die of so many sides hits."`
	DieBelowZero int        `json:"tn_below_0_die" ours:"true" minimum:"2" maximum:"100" doc:"Below target number 0, only a 1 on a die of so many sides hits."`
	Die          int        `json:"ip_hp_die" minimum:"1" maximum:"100" doc:"Sides of the die rolled for hit points, one a level."`
	IPReturns    clock.Span `json:"ip_returns" doc:"How long one Injury Point takes to return."`
}

// Injuries is how many injuries a blow can cause.
type Injuries string

// AttackRoll is how an attack is rolled.
type AttackRoll string

// The values of the injuries and attack_roll settings.
const (
	Each       Injuries   = "each"
	OnePerBlow Injuries   = "one_per_blow"
	D20        AttackRoll = "d20"
	TN         AttackRoll = "tn"
)

// New returns the system at its defaults.
func New(common *harm.Common) *System {
	return &System{
		Common: common, Injuries: Each, ShockGoes: 1, AttackRoll: D20, BaseTN: 3, MaxTN: 5, DieAtZero: 8, DieBelowZero: 10,
		Die: 6, IPReturns: clock.Exactly(1, clock.Day),
	}
}

// About describes the system.
func (s *System) About() harm.About {
	about := harm.About{
		Name:  "ip",
		Title: "Hit points over Injury Points",
		Pitch: [2]string{
			"HP is how much the story favours you. Under it is a body, whose Injury Points come from its size.",
			"Heroes last, big beasts are hard to kill, and every injury drags on every roll.",
		},
		Rulings: []string{
			"What is left of a blow after HP spills into IP.",
			"A penalty die is one more die, of which the worst is kept.",
			"Shock costs all the attacks of the victim's next " + s.shockLasts() + ".",
		},
		Tracks: []harm.TrackInfo{
			{Track: HP, Name: "HP"}, {Track: IP, Name: "IP"}, {Track: Lost, Name: "IP lost"},
			{Track: PenaltyDice, Name: "Penalty dice"}, {Track: Shocked, Name: "Goes of shock"},
		},
		Terms: harm.Terms{Damage: true, Kind: true},
	}
	if s.AttackRoll == TN {
		about.Rulings = append(about.Rulings, "The odds use the plain target number, with no circumstance ticked.")
		for _, tick := range ticks {
			about.Circumstances = append(about.Circumstances, tick.Circumstance)
		}
	}
	return about
}

// Build is what a sheet comes to under these rules.
type Build struct {
	IP        dice.Expr `json:"ip"`        // of the species
	Threshold int       `json:"threshold"` // the IP lost to each injury
	Level     int       `json:"level"`     // the dice of hit points
	SizeDice  int       `json:"-"`         // the Hit Dice that are mere size
}

// Build works out a creature's body, and converts Hit Dice to a level: mere size earns no hit points.
func (s *System) Build(c *sheet.Sheet) Build {
	frame := s.Frame(c)
	most, _ := frame.Max()
	build := Build{IP: frame, Threshold: max(1, (most+5)/6), Level: c.Rank()}
	if _, flat := frame.Constant(); c.HD != nil && !flat {
		build.SizeDice = build.Threshold
		build.Level = max(0, build.Level-build.SizeDice)
	}
	if c.Named {
		build.Level = max(1, build.Level)
	}
	return build
}

// HPDice returns the roll for the hit points of so many levels.
func (s *System) HPDice(level int) dice.Expr { return dice.Of(level, s.Die) }

// Muster rolls hit points and Injury Points.
func (s *System) Muster(ask chance.Asker, f *harm.Fighter) (state harm.State) {
	build := s.Build(f.Sheet)
	hp := s.hitPoints(f.Sheet, build)
	state.Set(HP, max(0, ask.Roll(chance.Roll{Label: "hit points", Owner: f.ID, Dice: hp})))
	state.Set(IP, max(1, ask.Roll(chance.Roll{Label: "Injury Points", Owner: f.ID, Dice: ipDice(f.Sheet, build)})))
	return state
}

func (s *System) hitPoints(c *sheet.Sheet, build Build) dice.Expr {
	if c.HP.IsZero() || c.HD != nil {
		return s.HPDice(build.Level)
	}
	return c.HP
}

// ipDice adds any bonus or penalty dice to a roll of d6s.
func ipDice(c *sheet.Sheet, build Build) dice.Expr {
	count := build.Threshold
	switch {
	case !c.IP.IsZero():
		return c.IP
	case c.IPDice == 0 || build.IP.String() != dice.Of(count, 6).String():
		return build.IP
	case c.IPDice > 0:
		return dice.MustParse(fmt.Sprintf("%dd6kh%d", count+c.IPDice, count))
	}
	return dice.MustParse(fmt.Sprintf("%dd6kl%d", count-c.IPDice, count))
}

// SizesUp is false: injuries make nobody easier to hit.
func (*System) SizesUp(*sheet.Sheet) bool { return false }

// Brings is the attacker's penalty dice.
func (*System) Brings(f *harm.Fighter, _ *sheet.Weapon) (state harm.State) {
	state.Set(PenaltyDice, f.Get(PenaltyDice))
	return state
}

// BeginGo spends a go on getting over shock.
func (*System) BeginGo(state harm.State) (harm.State, bool) {
	shocked := state.Has(Shocked)
	state.Set(Shocked, max(0, state.Get(Shocked)-1))
	return state, !shocked
}

func (s *System) shockLasts() string {
	if s.ShockGoes == 1 {
		return "go"
	}
	return fmt.Sprintf("%d goes", s.ShockGoes)
}

// Hindrance is a penalty die for each injury.
func (*System) Hindrance(state harm.State, _ []sheet.Part) harm.Hindrance {
	return harm.Hindrance{ExtraDice: penaltyDice(&state)}
}

// penaltyDice stops at a number past which nobody could tell the difference, so that the roll stays one that can be made.
func penaltyDice(state *harm.State) int { return min(max(state.Get(PenaltyDice), 0), 200) }

// LevelUp adds a die of hit points.
func (s *System) LevelUp(ask chance.Asker, f *harm.Fighter, b *harm.Body) {
	b.Grow(HP, ask.Roll(chance.Roll{Label: "hit points", Owner: f.ID, Dice: s.HPDice(1)}))
}

// HP returns the track of hit points.
func (*System) HP() harm.Track { return HP }

// RestLevel is the level. At level 0 sleep restores no hit points.
func (s *System) RestLevel(c *sheet.Sheet) int { return s.Build(c).Level }
