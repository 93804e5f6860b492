package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/travel"
)

// The forecasts in this file say what a command would cost before it is given. They are for the referee alone.

// HexForecast is what entering a hex would take.
type HexForecast struct {
	travel.Hex
	Tolls     []burden.Toll `json:"tolls,omitempty"`
	Obstacles []string      `json:"obstacles,omitempty"` // who cannot pay, and what dropping would fix it
	Warnings  []string      `json:"warnings,omitempty"`  // who would have to be carried, and mounts that would be hurt
	// Carry and Spur say which of [Hex.Carry] and [Hex.Spur] the warnings call for.
	Carry bool `json:"carry,omitempty"`
	Spur  bool `json:"spur,omitempty"`
	// DropsFix means that [Hex.MakeRoom] would clear every obstacle.
	DropsFix bool `json:"drops_fix,omitempty"`
	// Rest is the least that would let everyone pay with no mount hurt, if they cannot now and resting is enough.
	Rest clock.Duration `json:"rest,omitempty"`
}

// Road returns a forecast for each terrain, easiest first, and the travel done since the last night's sleep.
func (c *Campaign) Road() (hexes []HexForecast, today burden.Day) {
	t := c.look(Referee)
	party := t.caravan()
	for _, hex := range party.Rules.Hexes() {
		x := t.crossing(party, hex, Hex{})
		forecast := HexForecast{Hex: hex, Tolls: x.tolls, Obstacles: x.obstacles, Warnings: slices.Concat(x.fallen, x.warnings)}
		forecast.Takes, forecast.Carry, forecast.Spur = x.takes, len(x.fallen) > 0, len(x.warnings) > 0
		forecast.Rest = x.restBefore(party, hex)
		fixed := slices.DeleteFunc(x.fares, func(f travel.Fare) bool { return f.Sheds == nil || f.Barred != "" })
		forecast.DropsFix = len(fixed) > 0 && len(fixed) == len(x.obstacles)
		hexes = append(hexes, forecast)
	}
	return hexes, marchingDays.one(t)
}

// Trip plans a journey for the party as it stands.
func (c *Campaign) Trip(route travel.Route) (travel.Plan, error) {
	party := c.look(Referee).caravan()
	stages, err := party.Rules.Stages(route)
	if err != nil {
		return travel.Plan{}, err
	}
	return party.Plan(stages), nil
}

// Runner is what a chase would take from one character.
type Runner struct {
	Pack      PackView       `json:"pack"`
	Condition harm.Condition `json:"condition"`
	Runs      []travel.Run   `json:"runs"`
	Best      travel.Result  `json:"best"` // with nothing dropped
}

// Runners returns the enemy's movement rate in a chase, and what each would pay and drop to get away.
func (c *Campaign) Runners(chase Chase) (move int, runners []Runner, err error) {
	t := c.look(Referee)
	move, err = chase.rate(t)
	people, whoErr := t.people(chase.Who)
	if err := cmp.Or(err, whoErr); err != nil {
		return 0, nil, refusalFor(Referee, err)
	}
	for _, person := range people {
		runner := Runner{Pack: *t.viewPack(person.carrier()), Condition: t.body(person.ID).Condition}
		runner.Runs = t.runs(person, move)
		runner.Best = travel.Best(runner.Runs, false)
		runners = append(runners, runner)
	}
	return move, runners, nil
}

// DelveForecast is the next dungeon turn.
type DelveForecast struct {
	Noisy    []string `json:"noisy,omitempty"` // who is in heavy armour
	Treasure bool     `json:"treasure"`        // as at the last turn
	// The chance of an encounter without treasure, and with it.
	Odds         float64 `json:"odds"`
	TreasureOdds float64 `json:"treasure_odds"`
	// Last is what the last turn brought, until more time passes.
	Last TurnOutcome `json:"last,omitzero"`
}

// Delve returns the odds of the next dungeon turn.
func (c *Campaign) Delve() DelveForecast {
	t := c.look(Referee)
	light, noisy := t.delvers(false)
	laden, _ := t.delvers(true)
	rules := &t.rules().Dungeon
	kept := delves.one(t)
	next := DelveForecast{Noisy: noisy, Treasure: kept.Treasure, Odds: rules.EncounterOdds(light), TreasureOdds: rules.EncounterOdds(laden)}
	if kept.Last.Ended == t.now() {
		next.Last = kept.Last
	}
	return next
}
