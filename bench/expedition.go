package main

import (
	"fmt"

	"github.com/scarbook/scarbook/houserules"
)

func benchExpedition(l *lab) {
	measure := func(what, goal, path, system string) {
		took := l.race(l.scarbook("expedition", path, "--rules", system, "--runs", "10000", "--seed", "1"))[0]
		l.add(row{work: fmt.Sprintf("10,000 expeditions of %s under `%s`, whole process", what, system), goal: goal, ours: took})
	}
	for _, system := range houserules.Default().Names() {
		measure("10 hexes and 3 fights", "2 s", "bench/fights/expedition.yaml", system)
	}
	measure("the example", "", "examples/expedition.yaml", "soak")
	l.note("The party of four never turns back, and each expedition ends with its healing.")
}
