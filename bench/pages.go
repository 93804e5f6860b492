package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
)

// benchPages times each page in a campaign of the usual size, and in one that is ten times that.
func benchPages(l *lab) {
	l.serving("pages", func(server *servertest.Process) error {
		for _, scale := range []int{1, 10} {
			if err := timePages(l, server.Client, scale); err != nil {
				return err
			}
		}
		return nil
	})
	l.note("×1 is 4 characters, 6 foes and 500 monsters; ×10 is 40, 60 and 5,000. Everyone is wounded. " +
		"A time is the median from the request to the last byte, on loopback; a size is before gzip.")
}

// visit is a page to time.
type visit struct{ title, path string }

var pagesBetween = []visit{
	{"Table", ""}, {"Party", "/party"}, {"Clock, previewing three weeks", "/clock?for=3+weeks&resting=true"}, {"Packs", "/packs"},
	{"Road", "/road"}, {"Camp", "/camp"}, {"Chase", "/chase?move=90"}, {"Prep", "/prep"}, {"Bestiary", "/bestiary"},
	{"Bestiary, searched", "/bestiary?q=lurker+42"}, {"Names for a foe", "/monster-names?q=lurk"},
	{"Rules", "/rules"}, {"Odds, before its figures", "/odds"}, {"Log", "/log"},
}

func timePages(l *lab, referee servertest.Client, scale int) error {
	table, err := growCampaign(referee, scale)
	if err != nil {
		return err
	}
	phone, err := table.invite(store.PlayerLink, "Hero 1")
	if err != nil {
		return err
	}
	timeVisits := func(viewer servertest.Client, visits ...visit) {
		for _, v := range visits {
			size := 0
			took := timeRequests(l, func() error {
				reply, err := viewer.Send(http.MethodGet, "/c/"+table.id+v.path, "")
				if size = len(reply.Body); err == nil && reply.Status != http.StatusOK {
					err = fmt.Errorf("%s: status %d", v.title, reply.Status)
				}
				return err
			})
			l.add(row{work: fmt.Sprintf("×%d %s (%d KB)", scale, v.title, size/1000), ours: took})
		}
	}
	timeVisits(referee, visit{"The fight", ""})
	timeVisits(phone, visit{"The fight, for a player", ""})
	l.add(row{work: fmt.Sprintf("×%d A tap in the fight", scale), ours: timeRequests(l, func() error { return table.post("next-round", "{}") })})
	l.check(table.give(campaign.EndFight{}, campaign.RollOwed{}, campaign.CloseFight{}))
	timeVisits(referee, pagesBetween...)
	return nil
}

func timeRequests(l *lab, request func() error) time.Duration {
	times := make([]time.Duration, 15)
	for i := range times {
		began := time.Now()
		l.check(request())
		times[i] = time.Since(began)
	}
	return median(times)
}

// growCampaign makes a campaign in the middle of a fight.
func growCampaign(referee servertest.Client, scale int) (*playedTable, error) {
	made, err := servertest.Call[store.Summary](referee, http.MethodPost, "/api/campaigns", `{"rules": "locations", "settings": {"burden": "fatigue"}}`)
	if err != nil {
		return nil, err
	}
	commands := []campaign.Command{campaign.ImportMonsters{Text: lurkers(500 * scale)}}
	for i := range 4 * scale {
		var hero campaign.AddCharacter
		text := fmt.Sprintf(`{"name": "Hero %d", "level": 2, "weapon": "sword", "armor": "leather", "coins": 40, "gear": ["sword", "bedroll", "rations", "rope"]}`, i+1)
		if err := json.Unmarshal([]byte(text), &hero.Sheet); err != nil {
			return nil, err
		}
		commands = append(commands, hero)
	}
	commands = append(commands, campaign.StartFight{PrepareFight: campaign.PrepareFight{Foes: []campaign.Foes{{Monster: "bandit", Count: 6 * scale}}}})
	for i := range 6 * scale {
		hero, foe := campaign.Ref(fmt.Sprint("Hero ", 1+i%(4*scale))), campaign.Ref(fmt.Sprint("Bandit ", i+1))
		commands = append(commands, campaign.Attack{Who: hero, Target: foe, Outcome: "hit"})
		if i < 4*scale {
			commands = append(commands, campaign.Attack{Who: foe, Target: hero, Outcome: "hit"})
		}
	}
	table := &playedTable{referee: referee, id: made.ID}
	return table, table.give(commands...)
}

// lurkers returns so many stat blocks.
func lurkers(count int) string {
	var blocks strings.Builder
	for i := range count {
		fmt.Fprintf(&blocks, "Lurker %d: AC 6 [13], HD %d, Att 1 × claw (1d6), MV 90' (30'), ML 8\n", i+1, 1+i%9)
	}
	return blocks.String()
}

// give sends commands through the API, with their dice rolled.
func (t *playedTable) give(commands ...campaign.Command) error {
	for _, command := range commands {
		keys, err := json.Marshal(command)
		if err == nil {
			path := "/api/campaigns/" + t.id + "/commands/" + campaign.SpecOf(command).Name + "?roll=true&overrule=true"
			_, err = servertest.Call[struct{}](t.referee, http.MethodPost, path, string(keys))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
