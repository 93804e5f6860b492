package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/odds"
)

func known(name string) string { return filepath.Join("odds", "testdata", name) }

func benchOdds(l *lab) {
	systems := houserules.Default().Names()
	line := l.fight(known("line.yaml"), "hp")
	l.add(row{work: "Exact line.yaml, `hp`, in process", goal: "5 ms", ours: inProcess(func() {
		_, err := odds.Compute(context.Background(), line, odds.Options{Method: odds.Exact})
		l.check(err)
	})})
	var oneOnOne, skirmish []row
	for _, system := range systems {
		for _, name := range []string{"duel.yaml", "ogre.yaml", "stalemate.yaml", "bear.yaml"} {
			r := row{work: fmt.Sprintf("Exact %s, `%s`", name, system), ours: l.race(l.scarbook("odds", known(name), "--rules", system, "--method", "exact"))[0]}
			if name == "bear.yaml" && system == "locations" {
				r.work, r.goal = r.work+" (half a million states)", "1 s"
				l.add(r)
			} else {
				oneOnOne = append(oneOnOne, r)
			}
		}
		skirmish = append(skirmish, row{work: fmt.Sprintf("`odds` skirmish.yaml, `%s`, to ±0.2 points", system), ours: l.race(l.scarbook("odds", known("skirmish.yaml"), "--rules", system))[0]})
	}
	l.addSlowest(oneOnOne, "of the other one-on-ones", "100 ms")
	l.addSlowest(skirmish, "system", "0.3 s")
	l.add(row{work: "`advise` line.yaml, `hp`", goal: "0.4 s", ours: l.race(l.scarbook("advise", known("line.yaml")))[0]})
	l.add(row{work: "`advise` skirmish.yaml, `locations`, by simulation", ours: l.race(l.scarbook("advise", known("skirmish.yaml")))[0]})
	l.add(row{work: "Advice on where to aim in skirmish.yaml, `locations`, in process", goal: "150 ms", ours: l.weigh(l.fight(known("skirmish.yaml"), "locations"))})
	l.note("Whole process unless it says otherwise.")
}

func (l *lab) addSlowest(rows []row, among, goal string) {
	slowest := slices.MaxFunc(rows, func(a, b row) int { return cmp.Compare(a.ours, b.ours) })
	slowest.work, slowest.goal = slowest.work+" (the slowest "+among+")", goal
	l.add(slowest)
}

func (l *lab) fight(path, system string) *fight.Fight {
	text, err := os.ReadFile(path)
	l.check(err)
	e, err := encounter.Read(path, bytes.NewReader(text))
	if err == nil {
		e, err = e.Under(system)
	}
	if l.check(err); err != nil {
		return &fight.Fight{System: houserules.Default().System}
	}
	return e.Fight()
}

// weigh times the advice at the first choice of the first blow.
func (l *lab) weigh(f *fight.Fight) time.Duration {
	if l.err != nil {
		return 0
	}
	var fighters [2]harm.Fighter
	for s := range fighters {
		fighters[s] = harm.Fighter{ID: fight.Owner(s, 0), Sheet: f.Sides[s].Members[0].Sheet}
		fighters[s].State = f.System.Muster(chance.Seeded(1), &fighters[s])
	}
	prompt := odds.Prompt{Victim: odds.Seat{Side: 1}, Blow: harm.Blow{Attacker: fighters[0], Victim: fighters[1], Weapon: &fighters[0].Sheet.Routine()[0]}}
	return inProcess(func() {
		_, err := odds.Weigh(context.Background(), f, prompt, odds.Goal{}, 1)
		l.check(err)
	})
}
