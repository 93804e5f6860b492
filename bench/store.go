package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

const longLog = 100_000

// benchLongLog compares a campaign that has been played for years with a new one, each in a store of its own.
func benchLongLog(l *lab) {
	dirs := [2]string{filepath.Join(l.dir, "long"), filepath.Join(l.dir, "new")}
	var tables [2]*live.Table
	for i, entries := range []campaign.Seq{longLog, 0} {
		all, err := live.Open(dirs[i])
		if l.check(err); err != nil {
			return
		}
		defer func() { l.check(all.Close()) }()
		tables[i], err = playFor(all, entries)
		if l.check(err); err != nil {
			return
		}
		began := time.Now()
		l.check(all.Store().BackUpChanged(0))
		if entries > 0 {
			l.add(row{work: "Back up a campaign of 100,000 entries (in the background)", ours: time.Since(began)})
			noteSizes(l, all, tables[i].ID)
		}
	}
	opening := l.race(l.scarbook("campaign", "show", "--data", dirs[0]), l.scarbook("campaign", "show", "--data", dirs[1]))
	l.add(row{work: "Open it: `campaign show`, whole process", ours: opening[0], peer: "a new campaign", theirs: opening[1], goal: "200 ms"})

	var times [2][2][]time.Duration // by command, then table
	source := dice.NewRand(1)
	for range 300 {
		for t, table := range tables {
			for c, command := range []campaign.Command{campaign.Attack{Who: "Goblin 1", Target: "Maud", Outcome: "hit"}, campaign.Undo{}} {
				began := time.Now()
				l.check(playAs(table, source, command))
				times[c][t] = append(times[c][t], time.Since(began))
			}
		}
	}
	for c, work := range []string{"A blow in it, to the disk", "An undo in it, to the disk"} {
		l.add(row{work: work, ours: median(times[c][0]), peer: "a new campaign", theirs: median(times[c][1]), goal: "0.5×"})
	}
}

func noteSizes(l *lab, all *live.Tables, id string) {
	file, errFile := os.Stat(filepath.Join(all.Store().Dir(), store.FileName))
	backups, errBackups := all.Backups(id)
	if l.check(errors.Join(errFile, errBackups)); l.err == nil {
		l.note("The long campaign takes %d MB in the store, and %d MB in a backup.", file.Size()/1e6, backups[0].Size/1e6)
	}
}

func playAs(table *live.Table, source dice.Source, command campaign.Command) error {
	_, err := table.Do(campaign.Request{
		ID: fmt.Sprint(source.Face(1e6), "-", table.Now().Seq()), Who: campaign.Referee, Command: command, Dice: source, Roll: true, Overrule: true,
	})
	return err
}

// playFor plays fights, loot and rest until the log is so long, and leaves a fresh fight running.
func playFor(all *live.Tables, entries campaign.Seq) (*live.Table, error) {
	source := dice.NewRand(1)
	table, err := all.Create(campaign.Request{Who: campaign.Referee, Command: campaign.Create{Rules: "hp", Example: true}, Dice: source})
	if err != nil {
		return nil, err
	}
	ambush := campaign.StartFight{PrepareFight: campaign.PrepareFight{Foes: []campaign.Foes{{Monster: "goblin", Count: 6}}}}
	day := []campaign.Command{ambush}
	for range 4 {
		for i, who := range []campaign.Ref{"Brannoc", "Ysolde", "Pell", "Maud"} {
			goblin := campaign.Ref(fmt.Sprint("Goblin ", i+1))
			day = append(day, campaign.Attack{Who: goblin, Target: who, Outcome: "hit"}, campaign.Undo{},
				campaign.Attack{Who: goblin, Target: who, Outcome: "miss"}, campaign.Attack{Who: who, Target: goblin})
		}
		day = append(day, campaign.NextRound{})
	}
	day = append(day, campaign.CloseFight{}, campaign.Coins{Who: "Pell", Gain: 30}, campaign.Coins{Who: "Pell", Spend: 30}, campaign.Camp{})
	for table.Now().Seq() < entries {
		for _, command := range day {
			if err := playAs(table, source, command); campaign.ReasonOf(err) == "" && err != nil {
				return nil, err // a blow by a dead goblin may be refused
			}
		}
	}
	return table, playAs(table, source, ambush)
}
