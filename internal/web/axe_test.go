package web_test

import (
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/web"
	"github.com/scarbook/scarbook/internal/web/browsertest"
	"github.com/scarbook/scarbook/sheet"
)

// bloodied is a game in the thick of it: wounds, someone dying, a hidden foe, and a fight prepared for later.
func bloodied(t *testing.T, system string) *game {
	t.Helper()
	g := newGame(t, system, "burden", "fatigue")
	start := fightWith("Goblin", 4)
	start.Unseen = 1
	g.do(campaign.ImportMonsters{Text: pastedMonsters}, campaign.PrepareFight{Name: "The bridge", Foes: []campaign.Foes{{Monster: "Ogre"}}}, start)
	for who, severity := range map[campaign.Ref]sheet.Severity{"Pell": sheet.Serious, "Brannoc": sheet.Light, "Goblin 2": sheet.Incurable} {
		hazard := campaign.Hazard{Who: []campaign.Ref{who}, Severity: severity}
		if _, err := g.table().Do(campaign.Request{Who: campaign.Referee, Command: hazard, Roll: true, Dice: dice.NewRand(3)}); err != nil {
			t.Fatal(err)
		}
	}
	g.do(campaign.Ruling{Who: "Maud", Condition: "dying"})
	return g
}

// addressOf gives a page what its query needs to show something.
func (g *game) addressOf(path string) string {
	query := map[string]string{
		"sheet": "?who=Pell", "edit": "?who=Pell", "clock": "?for=5+minutes",
		"import": "?import=2", "monster": "?name=Bog+Ogre", "edit-monster": "?name=Bog+Ogre", "rule-table": "?at=armor",
		"chase": "?move=90", "trip": "?route=2+road,+1+forest",
	}[path]
	return g.url(strings.TrimSuffix("/"+path, "/") + query)
}

func TestAxeFindsNothingSeriousOnAnyPage(t *testing.T) {
	axe, g, b := browsertest.Axe(t), bloodied(t, "locations"), browsertest.Start(t)
	referee, player := g.referee(b, browsertest.Laptop), g.player(b, "Pell")
	player.Dark(true)
	audit := func(p *browsertest.Page, name, url string) {
		p.Go(url)
		p.Text() // waits for the odds
		p.Shot(name)
		p.Audit(axe)
	}
	audit(referee, "page-campaigns", g.URL)
	audit(referee, "page-encounter", g.url("/prep?fight="+string(g.view().Fights[0].ID)))
	for _, path := range web.ScreenPaths(access.Referee) {
		audit(referee, "page-"+path, g.addressOf(path))
	}
	for _, path := range web.ScreenPaths(access.Player) {
		audit(player, "phone-"+path, g.addressOf(path))
	}
	g.do(campaign.EndFight{})
	audit(referee, "page-aftermath", g.url(""))
	g.do(campaign.CloseFight{})
	audit(referee, "page-lull", g.url(""))
	audit(player, "phone-lull", g.url(""))
}

func TestAxeFindsNothingSeriousInAFightUnderAnySystem(t *testing.T) {
	axe := browsertest.Axe(t)
	for i, system := range houserules.Default().Names() {
		t.Run(system, func(t *testing.T) {
			g := bloodied(t, system)
			g.do(campaign.Attack{Who: "Goblin 1", Target: "Ysolde"})
			p := g.referee(browsertest.Start(t), []browsertest.Screen{browsertest.Laptop, browsertest.Phone}[i%2])
			p.Dark(i%4 > 1)
			p.Shot("thick-" + system)
			p.Audit(axe)
		})
	}
}
