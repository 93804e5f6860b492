package main

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/trip"
)

func benchBetween(l *lab) {
	for _, system := range houserules.Default().Names() {
		benchYear(l, system)
	}
	benchTrip(l)
}

// benchYear skips a year of rest for twelve, all wounded and exhausted.
func benchYear(l *lab, system string) {
	c, source := campaign.New(new(campaign.Memory)), dice.NewRand(1)
	request := func(command campaign.Command) campaign.Request {
		return campaign.Request{Who: campaign.Referee, Command: command, Dice: source, Roll: true}
	}
	commands := []campaign.Command{campaign.Create{Rules: system}}
	for i := range 12 {
		name := fmt.Sprint("Traveller ", i+1)
		commands = append(commands,
			campaign.AddCharacter{Sheet: sheet.Sheet{Name: name, Level: new(2 + i%5), HP: dice.Number(20)}},
			campaign.Hazard{Who: []campaign.Ref{campaign.Ref(name)}, Severity: sheet.Light})
	}
	for _, command := range append(commands, campaign.Exhaust{Cause: "illness", Times: 9}, campaign.Light{}) {
		_, err := c.Do(request(command))
		l.check(err)
	}
	year := request(campaign.Skip{For: clock.Exactly(1, clock.Year), Resting: true, LetDie: true})
	l.add(row{work: fmt.Sprintf("Skip a year of rest for 12, under `%s`", system), goal: "50 ms", ours: inProcess(func() {
		_, err := c.Run(year)
		l.check(err)
	})})
}

func benchTrip(l *lab) {
	var file strings.Builder
	file.WriteString("members:\n  - {animal: mule, gear: [{name: rations, count: 20}]}\n  - {animal: camel, coins: 1500}\n")
	for i := range 10 {
		fmt.Fprintf(&file, "  - {con: %d, coins: 80, gear: [{name: armour, slots: %d}, sword, {name: torch, count: 2}]}\n", 3+i%4, 1+i%3)
	}
	file.WriteString("route:\n" + strings.Repeat("  - 8 road (haven)\n  - 5 forest\n  - 4 desert\n  - 3 mountains\n", 10))
	journey, err := trip.Reader{}.Read("trip.yaml", strings.NewReader(file.String()))
	if l.check(err); err != nil {
		return
	}
	if plan := journey.Plan(); !plan.Possible {
		l.check(fmt.Errorf("the trip cannot be made: %v", plan.Obstacles))
	}
	l.add(row{work: "Plan a 200-hex trip for 12, with what would help", goal: "50 ms", ours: inProcess(func() { journey.Plan() })})
	l.add(row{work: "`trip` on the same, whole process", ours: l.race(l.scarbook("trip", l.file("trip.yaml", file.String())))[0]})
	l.add(row{work: "`rest --level 20 --nights 365`, whole process", ours: l.race(l.scarbook("rest", "--level", "20", "--nights", "365"))[0]})
}
