package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/internal/web/browsertest"
	"github.com/scarbook/scarbook/odds"
)

func TestTheFirstFightOnOfferIsFairUnderEverySystem(t *testing.T) {
	chromium := browsertest.Start(t)
	for _, system := range houserules.Default().Systems {
		name := system.About().Name
		t.Run(name, func(t *testing.T) {
			g := newGame(t, name)
			p := g.referee(chromium, browsertest.Laptop)
			p.Tap("Start")
			p.Sees("Goblin ×3")
			matchup, err := g.table().Now().Matchup(campaign.Referee, "")
			if err != nil {
				t.Fatal(err)
			}
			result, err := odds.Compute(t.Context(), matchup.Fight, odds.Options{Method: odds.Simulate, Fights: 2000, Seed: 1})
			if err != nil {
				t.Fatal(err)
			}
			if result.Sides[0].Win < 0.75 {
				t.Errorf("the party wins %.2f of the time", result.Sides[0].Win)
			}
		})
	}
}

func TestALargeBestiaryIsSearchedRatherThanListed(t *testing.T) {
	g := newGame(t, "hp")
	var blocks strings.Builder
	for i := range 200 {
		fmt.Fprintf(&blocks, "Lurker %d: AC 6 [13], HD 2, Att 1 × claw (1d6), MV 90' (30'), ML 8\n", i+1)
	}
	g.do(campaign.ImportMonsters{Text: blocks.String()})
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Lacks("Lurker 177")
	p.Fill("Monster", "Lurker 177")
	p.Tap("Start")
	p.Sees("Round 1", "Lurker 177 ×3")
	options := browsertest.Eval[string](p, `fetch("`+g.url("/monster-names?q=zomb")+`").then((r) => r.text())`)
	same(t, "the suggestions", options, `<option value="Zombie">2 HD</option>`)
}
