package main

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
)

// benchGrowth times each command and the API's main calls at a usual size and at ten times that.
func benchGrowth(l *lab) {
	for _, job := range commandJobs(l) {
		times := l.race(l.scarbook(job.args(1)...), l.scarbook(job.args(10)...))
		l.addGrowth(job.work, times[0], times[1])
	}
	l.serving("growth", func(server *servertest.Process) error { return benchAPIGrowth(l, server.Client) })
	l.note("Here the ratio is growth: ten times the job should take no more than ten times as long. Commands are timed as whole processes.")
}

func (l *lab) addGrowth(work string, usual, tenfold time.Duration) {
	l.add(row{work: work, ours: usual, peer: "ten times that", theirs: tenfold})
}

// warband is a fight of 5 against 7, times n.
func warband(n int) string {
	return fmt.Sprintf(`{"rules": "soak", "sides": [
{"name": "Guards", "members": [{"name": "Guard", "count": %d, "level": 2, "attack": 2, "armor": "chain", "weapon": "halberd"}]},
{"name": "Orcs", "members": [{"monster": "orc", "count": %d}]}]}`, 5*n, 7*n)
}

type commandJob struct {
	work string
	args func(n int) []string
}

func commandJobs(l *lab) []commandJob {
	times := func(usual, n int) string { return strconv.Itoa(usual * n) }
	onFile := func(command string, text func(n int) string, flags ...string) func(int) []string {
		return func(n int) []string {
			return append([]string{command, l.file(fmt.Sprintf("%s%d.yaml", command, n), text(n))}, flags...)
		}
	}
	party := "members: [{name: Guard, count: 4, level: 3, attack: 3, con: 4, armor: chain, weapon: sword}]\n"
	return []commandJob{
		{"`roll 3d6`, 1,000 times", func(n int) []string { return []string{"roll", "3d6", "-n", times(1000, n)} }},
		{"`dist 20d8`", func(n int) []string { return []string{"dist", times(20, n) + "d8"} }},
		{"`fight`, 5 against 7", onFile("fight", warband, "--seed", "1")},
		{"`odds`, 5 against 7", onFile("odds", warband, "--seed", "1")},
		{"`compare`, 5 against 7", onFile("compare", warband, "--seed", "1", "--fights", "50000")},
		{"`advise`, 5 against 7", onFile("advise", warband, "--seed", "1")},
		{"`balance`, 5 against orcs", onFile("balance", warband, "--seed", "1", "--win", "50%")},
		{"`rest`, 30 nights at level 5", func(n int) []string { return []string{"rest", "--level", "5", "--nights", times(30, n)} }},
		{"`trip`, 30 hexes", onFile("trip", func(n int) string {
			return party + "route: [" + strings.Repeat("3 road, 2 forest, 1 hills, ", 5*n) + "]"
		})},
		{"`expedition`, 6 hexes and a fight, 1,000 times", onFile("expedition", func(n int) string {
			return party + "orders: {turn_back_when: never}\nlegs: [" + strings.Repeat("{travel: 6 road}, {fight: 1 goblin}, ", n) + "]"
		}, "--seed", "1", "--runs", "1000")},
		{"`bestiary`, 300 monsters", func(n int) []string {
			var monsters strings.Builder
			for i := range 300 * n {
				fmt.Fprintf(&monsters, blockLayouts[0].block, i, 11+i%9, 1+i%12)
			}
			return []string{"bestiary", "--rules", "called", "--bestiary", l.file(fmt.Sprintf("monsters%d.txt", n), monsters.String())}
		}},
		{"`campaign show`, 6 foes", func(n int) []string {
			data := filepath.Join(l.dir, "shown"+strconv.Itoa(n))
			l.output(l.scarbook("campaign", "new", "Bench", "--example", "--data", data))
			l.output(l.scarbook("campaign", "start-fight", "--foes", "monster: orc, count: "+times(6, n), "--roll", "--data", data))
			return []string{"campaign", "show", "--data", data}
		}},
	}
}

func benchAPIGrowth(l *lab, referee servertest.Client) error {
	type call struct{ work, method, path, body string }
	var calls [2][]call
	for i, n := range []int{1, 10} {
		made, err := servertest.Call[store.Summary](referee, http.MethodPost, "/api/campaigns", `{"rules": "locations", "example": true}`)
		if err != nil {
			return err
		}
		at := "/api/campaigns/" + made.ID
		if _, err := servertest.Call[struct{}](referee, http.MethodPost, at+"/commands/start-fight", fmt.Sprintf(`{"foes": [{"monster": "orc", "count": %d}]}`, 6*n)); err != nil {
			return err
		}
		calls[i] = []call{
			{"API: the view, 6 foes", http.MethodGet, at, ""},
			{"API: an export, 6 foes", http.MethodGet, at + "/export", ""},
			{"API: a live fight's odds, 6 foes", http.MethodGet, at + "/odds", ""},
			{"API: an attack, 6 foes", http.MethodPost, at + "/commands/attack?overrule=true", `{"who": "Orc 1", "target": "Brannoc", "outcome": "miss"}`},
			{"API: an encounter's odds, 5 against 7", http.MethodPost, "/api/odds", warband(n)},
		}
	}
	measure := func(c call) time.Duration {
		times := make([]time.Duration, 9) // few enough to stay under the limit on requests
		for i := range times {
			start := time.Now()
			_, err := servertest.Call[struct{}](referee, c.method, c.path, c.body)
			times[i] = time.Since(start)
			l.check(err)
		}
		return median(times)
	}
	for i, usual := range calls[0] {
		l.addGrowth(usual.work, measure(usual), measure(calls[1][i]))
	}
	return nil
}
