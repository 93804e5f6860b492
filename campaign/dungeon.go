package campaign

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dungeon"
	"github.com/scarbook/scarbook/input"
)

// DungeonTurn rolls the encounter die, when the party moves to another place, lingers or makes noise.
type DungeonTurn struct {
	Treasure *bool `json:"treasure,omitempty" doc:"The party is hauling treasure. Default: as at the last turn."`
	RollDice bool  `json:"roll_dice,omitempty" doc:"Scarbook rolls the dice, and still asks whether a party that tires will rest."`
}

// delve is what the dungeon remembers.
type delve struct {
	Treasure bool        `json:"treasure,omitempty"`
	Last     TurnOutcome `json:"last,omitzero"`
}

// TurnOutcome is what a dungeon turn brought.
type TurnOutcome struct {
	Brings    string     `json:"brings"` // "a clue, and an encounter"
	Encounter bool       `json:"encounter,omitempty"`
	Ended     clock.Time `json:"ended"`
}

// selfRolling has Scarbook roll without asking, and leaves the choices to the table.
type selfRolling struct {
	chance.Asker
	t *tx
}

func (s selfRolling) Roll(roll chance.Roll) int {
	s.t.rolled = true
	defer func() { s.t.rolled = false }()
	return s.Asker.Roll(roll)
}

var delves = newKind[delve]("delve")

// delvers returns what the encounter die needs to know, and who is in heavy armour.
func (t *tx) delvers(treasure bool) (party dungeon.Party, noisy []string) {
	rules := t.rules()
	for c := range t.eachLiving {
		if rules.Dungeon.Noisy(&rules.Common.Tables, &c.Sheet) {
			noisy = append(noisy, c.String())
		}
	}
	return dungeon.Party{Noisy: len(noisy) > 0, Treasure: treasure, Burden: rules.Burden.Rule}, noisy
}

func (d DungeonTurn) run(t *tx) error {
	_, err := d.spend(t)
	return err
}

// spend reports whether the turn brought an encounter.
func (d DungeonTurn) spend(t *tx) (encounter bool, err error) {
	t.titlef("A dungeon turn")
	treasure := delves.one(t).Treasure
	if d.Treasure != nil {
		treasure = *d.Treasure
	}
	// Refuse before any die is thrown, if even one turn cannot pass.
	oneTurn := t.rules().Time.Of(1, clock.Turn)
	if err := t.pass(oneTurn, active); err != nil {
		return false, err
	}
	party, _ := t.delvers(treasure)
	ask := t.ask
	if d.RollDice {
		ask = selfRolling{ask, t}
	}
	turn := t.rules().Dungeon.Turn(ask, party)
	brings := turn.Face.Name
	if turn.Encounter && !turn.Face.Encounter {
		brings += ", and an encounter"
	}
	t.titlef("A dungeon turn%s", veil(": "+brings, " passes"))
	if kind, found := input.Find(turn.Face.PutsOut, t.rules().Dungeon.LightNames()); found {
		t.gutter(kind)
	}
	for c := range t.eachLiving {
		if t.wayfarer(c.ID).IsPerson() && turn.Tired > 0 {
			t.tire(c.carrier(), turn.Tired)
		}
	}
	if turn.Rested {
		t.sayf("The party rests for a turn.")
		err = t.pass(oneTurn, active)
	}
	delves.put(t, "", delve{Treasure: treasure, Last: TurnOutcome{Brings: brings, Encounter: turn.Encounter, Ended: t.now()}})
	return turn.Encounter, err
}
