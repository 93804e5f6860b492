package dungeon

import (
	"fmt"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
)

// Party is what matters of the party to a turn.
type Party struct {
	Noisy    bool // someone is in heavy armour
	Treasure bool // they are hauling it
	Burden   burden.Rule
}

// Turn is what came of one roll of the encounter die.
type Turn struct {
	Face      Face
	Encounter bool // by either die: there is at most one
	Rested    bool // the party sat for a turn more, rather than tire
	Tired     int  // the points that everyone takes
}

var quietOrNot = []string{"nothing", "an encounter"}

// Turn rolls for a party that moves to another place, lingers or makes noise.
func (s *Settings) Turn(ask chance.Asker, party Party) Turn {
	names := make([]string, len(s.Faces))
	for i, face := range s.Faces {
		names[i] = face.Name
	}
	face := s.Faces[ask.Roll(chance.Roll{Label: "encounter die", Dice: dice.Of(1, len(names)), Scale: chance.Faces(names)})]
	turn := Turn{Face: face, Encounter: face.Encounter}
	if risks := party.risks(); risks > 0 && !turn.Encounter {
		turn.Encounter = ask.Roll(chance.Roll{Label: "armour and treasure", Dice: dice.Of(1, s.RiskDie), Scale: chance.AtMost(risks, quietOrNot)}) > 0
	}
	if face.Tires > 0 && party.Burden != burden.None {
		pressOn := fmt.Sprintf("take %d %s", face.Tires, party.Burden.Word())
		if turn.Rested = ask.Choose(chance.Choice{Label: face.Name, Options: []string{"rest a turn", pressOn}}) == 0; !turn.Rested {
			turn.Tired = face.Tires
		}
	}
	return turn
}

func (p Party) risks() (risks int) {
	for _, risk := range []bool{p.Noisy, p.Treasure} {
		if risk {
			risks++
		}
	}
	return risks
}

// EncounterOdds returns the chance that a turn brings an encounter.
func (s *Settings) EncounterOdds(party Party) float64 {
	for _, ending := range chance.Odds(func(ask chance.Asker) bool { return s.Turn(ask, party).Encounter }) {
		if ending.Result {
			return ending.P
		}
	}
	return 0
}

// Lasts returns how long a kind of light burns if it is left alone.
func (s *Settings) Lasts(kind string, lengths clock.Lengths) clock.Duration {
	return lengths.Of(s.Lights[kind], clock.Turn)
}
