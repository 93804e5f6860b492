package dungeon

import (
	"fmt"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/handout"
)

// Handout puts the rules into words.
func (s *Settings) Handout() []handout.Section {
	die := handout.Table{Title: "The encounter die", Ours: true, Columns: []string{fmt.Sprint("d", len(s.Faces)), "Brings"}}
	for i, face := range s.Faces {
		die.Add(fmt.Sprint(i+1), face.Name+handout.Either(face.Tires > 0, fmt.Sprintf(": rest a turn, or take %d Fatigue or exhaustion", face.Tires), ""))
	}
	rules := []handout.Rule{
		handout.Theirs("Distances are not counted. The encounter die is rolled whenever you move to another place, linger or make noise."),
		handout.Ours("Each roll is a turn. A d%d adds an encounter on a 1 if anyone wears %s or better or you haul treasure, and on 1 or 2 for both.", s.RiskDie, s.NoisyArmor),
	}
	for _, kind := range s.LightNames() {
		rules = append(rules, handout.Ours("Left alone, a %s lasts %s.", kind, clock.Exactly(s.Lights[kind], clock.Turn)))
	}
	return []handout.Section{{Title: "The dungeon", Rules: rules, Tables: []handout.Table{die}}}
}
