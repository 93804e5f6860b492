package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/scarbook/scarbook/houserules"
)

// benchSimulate sets one worker, start-up and tables included, beside the loop alone of a simulator in C.
func benchSimulate(l *lab) {
	const fights = 2_000_000
	baseline := cmp.Or(os.Getenv("SCARBOOK_BASELINE"), "scarbook-baseline")
	installed := l.has(baseline)
	logSum, least, count := 0.0, math.Inf(1), 0.0
	for _, path := range []string{
		known("duel.yaml"), known("skirmish.yaml"), known("battle.yaml"),
		"bench/fights/mercenaries.yaml", "bench/fights/giants.yaml", "bench/fights/dragon.yaml",
	} {
		for _, system := range houserules.Default().Names() {
			r := row{work: fmt.Sprintf("%s, `%s`", filepath.Base(path), system), ours: l.race(l.simulation(path, system, fights, 1))[0]}
			if installed {
				var theirs struct{ Seconds float64 }
				l.check(json.Unmarshal(l.output(command{baseline, path, "--rules", system, "--fights", strconv.Itoa(fights)}), &theirs))
				r.peer, r.theirs, r.goal = "C", time.Duration(theirs.Seconds*float64(time.Second)), "2×"
				ratio := float64(r.theirs) / float64(r.ours)
				logSum, least, count = logSum+math.Log(ratio), min(least, ratio), count+1
			}
			l.add(r)
		}
	}
	for _, system := range []string{"hp", "locations"} {
		times := l.race(l.simulation(known("skirmish.yaml"), system, 5*fights, 2), l.simulation(known("skirmish.yaml"), system, 5*fights, 1))
		l.add(row{work: fmt.Sprintf("skirmish.yaml, `%s`, two workers, 10 million fights", system), ours: times[0], peer: "one worker", theirs: times[1], goal: "1.8×"})
	}
	l.note("Two million fights on one worker. Scarbook's time is the whole process; that of the C is its loop alone.")
	if installed {
		l.note("Beside C, the geometric mean is %.2f× and the least %.2f×.", math.Exp(logSum/count), least)
	}
}

func (l *lab) simulation(path, system string, fights, workers int) command {
	return l.scarbook("odds", path, "--rules", system, "--method", "simulate", "--seed", "1", "--fights", strconv.Itoa(fights), "--workers", strconv.Itoa(workers))
}
