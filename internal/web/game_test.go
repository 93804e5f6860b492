package web_test

import (
	"os"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/internal/web/browsertest"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// game is a running server with one campaign of the example party: Brannoc, Ysolde, Pell, Maud and a mule.
type game struct {
	*servertest.Server
	t    *testing.T
	id   string
	dice dice.Source
}

// newGame starts a campaign under a harm system. settings are keys and values in turn.
func newGame(t *testing.T, system string, settings ...string) *game {
	t.Helper()
	g := &game{Server: servertest.Start(t, t.TempDir()), t: t, dice: dice.NewRand(1)}
	create := campaign.Create{Name: "The Barrow Road", Rules: system, Example: true, Settings: map[string]string{}}
	for i := 0; i < len(settings); i += 2 {
		create.Settings[settings[i]] = settings[i+1]
	}
	table, err := g.Tables.Create(campaign.Request{Who: campaign.Referee, Command: create, Dice: g.dice})
	if err != nil {
		t.Fatal(err)
	}
	g.id = table.ID
	return g
}

func (g *game) table() *live.Table {
	g.t.Helper()
	table, err := g.Tables.Table(g.id)
	if err != nil {
		g.t.Fatal(err)
	}
	return table
}

// do gives commands as the referee, from some other device.
func (g *game) do(commands ...campaign.Command) {
	g.t.Helper()
	for _, command := range commands {
		if _, err := g.table().Do(campaign.Request{Who: campaign.Referee, Command: command, Dice: g.dice}); err != nil {
			g.t.Fatalf("%+v: %v", command, err)
		}
	}
}

func (g *game) view() campaign.View { return g.table().Now().View(campaign.Referee) }

func (g *game) creature(name campaign.Ref) campaign.CreatureView {
	g.t.Helper()
	c, err := g.table().Now().Creature(campaign.Referee, name)
	if err != nil {
		g.t.Fatal(err)
	}
	return c
}

// url returns the address of one of the campaign's pages, such as "/clock".
func (g *game) url(path string) string { return g.URL + "/c/" + g.id + path }

// link returns the address that lets a guest, a character's player or the TV in.
func (g *game) link(kind store.LinkKind, character string) string {
	g.t.Helper()
	link, err := g.Tables.Invite(g.id, kind, character)
	if err != nil {
		g.t.Fatal(err)
	}
	return g.URL + access.Path(link)
}

// referee opens the table on a device of the referee's.
func (g *game) referee(b *browsertest.Browser, screen browsertest.Screen) *browsertest.Page {
	g.t.Helper()
	p := b.Open(screen, g.RefereeURL)
	p.Go(g.url(""))
	return p
}

// player opens the table on the phone of a character's player.
func (g *game) player(b *browsertest.Browser, character string) *browsertest.Page {
	g.t.Helper()
	return b.Open(browsertest.Phone, g.link(store.PlayerLink, character))
}

func fightWith(monster string, count int) campaign.StartFight {
	return campaign.StartFight{PrepareFight: campaign.PrepareFight{Foes: []campaign.Foes{{Monster: monster, Count: count}}}}
}

// shots saves a page at both widths, by day and by night, for a person to look over.
func shots(p *browsertest.Page, name string) {
	if os.Getenv("SCREENSHOTS") == "" {
		return
	}
	p.Shot(name)
	p.Resize(browsertest.Phone)
	p.Dark(true)
	p.Glimpse(name + "-phone")
	p.Dark(false)
	p.Resize(browsertest.Laptop)
}
