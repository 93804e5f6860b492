package main

import (
	_ "embed"
	"fmt"
	"strings"
	"time"

	"github.com/scarbook/scarbook/dice"
)

//go:embed dice_peers.cjs
var dicePeers string

func benchDice(l *lab) {
	benchDist(l)
	benchRoll(l)
}

func benchDist(l *lab) {
	dicelab := l.has("dicelab")
	for _, c := range []struct{ expr, inDicelab, goal string }{
		{"1000d6", "sum(1000#d6)", "2×"},
		{"100d20", "sum(100#d20)", "1×"},
		{"50d20kh25", "", "25 ms"},
		{"100d100kh50", "", "1 s"},
	} {
		commands := []command{l.scarbook("dist", c.expr), l.scarbook("dist", c.expr, "--json")}
		r := row{goal: c.goal}
		if dicelab && c.inDicelab != "" {
			commands = append(commands, command{"dicelab", "-c", "-f", l.file("dicelab.txt", c.inDicelab+"\n")})
		}
		times := l.race(commands...)
		if len(times) > 2 {
			r.peer, r.theirs = "`dicelab -c`", times[2]
		}
		for i, flag := range []string{"", " --json"} {
			r.work, r.ours = fmt.Sprintf("`dist %s%s`, whole process", c.expr, flag), times[i]
			l.add(r)
		}
	}
	l.add(row{work: "`roll d6`, whole process (the cost of starting)", ours: l.race(l.scarbook("roll", "d6"))[0]})
}

func benchRoll(l *lab) {
	installed := l.npm("droll@0.2.1", "@dice-roller/rpg-dice-roller@5.5.1")
	script, source := l.file("dice_peers.cjs", dicePeers), dice.NewRand(1)
	for _, c := range []struct{ expr, peer, goal string }{
		{"1d20+5", "droll", "2×"},
		{"4d6kh3+2", "@dice-roller/rpg-dice-roller", "20×"},
	} {
		r := row{goal: c.goal}
		if installed {
			theirs, err := time.ParseDuration(strings.TrimSpace(string(l.output(command{"node", script, c.peer, c.expr}))))
			l.check(err)
			r.peer, r.theirs = "`"+c.peer+"`", theirs
		}
		r.work, r.ours = "Parse and roll `"+c.expr+"`", inProcess(func() { dice.MustParse(c.expr).Total(source) })
		l.add(r)
		r.work, r.ours = "The same, with the dice written out", inProcess(func() { dice.MustParse(c.expr).Roll(source) })
		r.goal = ""
		l.add(r)
	}
	l.note("Each roll parses its text afresh. The peers return a total and the dice, but do not write them out.")
}
