package main

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/houserules"
)

// veterans are a party that takes dozens of foes to threaten, which is the balancer's hard case.
const veterans = `
sides:
  - members: [{name: Knight, count: 8, level: 9, attack: 9, armor: plate, shield: true, weapon: sword}]
  - members: [{monster: goblin}]
`

func benchLab(l *lab) {
	const skirmish = "odds/testdata/skirmish.yaml"
	measure := func(goal, command, name, path string, flags ...string) {
		args := append([]string{command, path, "--seed", "1"}, flags...)
		work := strings.Join(append([]string{command, name}, flags...), " ")
		l.add(row{work: fmt.Sprintf("`%s`, whole process", work), goal: goal, ours: l.race(l.scarbook(args...))[0]})
	}
	measure("1 s", "compare", "skirmish.yaml", skirmish)
	measure("", "compare", "skirmish.yaml", skirmish, "--vary", "Goblin.count=1..12")
	for _, system := range houserules.Default().Names() {
		measure("1 s", "balance", "skirmish.yaml", skirmish, "--rules", system)
		measure("1 s", "balance", "veterans.yaml", l.file("veterans.yaml", veterans), "--rules", system, "--win", "50%")
	}
	l.note("veterans.yaml is eight knights of level 9 against goblins.")
}
