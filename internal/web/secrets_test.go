package web_test

import (
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/internal/web"
)

var stamp = regexp.MustCompile(`data-stamp="\d+"`)

// asPell sends a request as Pell's player from some page, and returns the answer less its time of day.
func (g *game) asPell(method, address, from string, form url.Values) (status int, body string) {
	g.t.Helper()
	link, err := g.Tables.Invite(g.id, store.PlayerLink, "Pell")
	if err != nil {
		g.t.Fatal(err)
	}
	request, err := http.NewRequestWithContext(g.t.Context(), method, address, strings.NewReader(form.Encode()))
	if err != nil {
		g.t.Fatal(err)
	}
	request.Header.Set("Authorization", "Bearer "+link.Token)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("HX-Current-URL", from)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		g.t.Fatal(err)
	}
	data, err := io.ReadAll(response.Body)
	if err != nil || response.Body.Close() != nil {
		g.t.Fatal("reading the answer:", err)
	}
	return response.StatusCode, stamp.ReplaceAllString(string(data), "")
}

func TestSecretBusinessLeavesEveryPageOfAPlayersAsItWas(t *testing.T) {
	g := newGame(t, "soak")
	g.do(fightWith("Goblin", 2), campaign.Configure{ShowOdds: new(true)})
	addresses := []string{g.url("/sheet?who=Ogre"), g.url("/edit?who=Goblin+1"), g.url("/log?before=3")}
	for _, path := range web.ScreenPaths(access.Player) {
		addresses = append(addresses, g.addressOf(path))
	}
	before := map[string]string{}
	for _, address := range addresses {
		_, before[address] = g.asPell(http.MethodGet, address, "", nil)
	}
	g.do(
		campaign.AddFoes{Foes: campaign.Foes{Monster: "Ogre", Hidden: true}},
		campaign.AddFoes{Foes: campaign.Foes{Monster: "Goblin", Hidden: true, Side: "Ambushers"}},
		campaign.PrepareFight{Foes: []campaign.Foes{{Monster: "Dragon"}}},
		campaign.EditCharacter{Who: "Goblin 1", Set: map[string]string{"morale": "11", "notes": "a coward"}},
		campaign.Configure{Notes: new("the mayor did it")},
		campaign.Note{Text: "Pell is cursed"},
	)
	for _, address := range addresses {
		if _, after := g.asPell(http.MethodGet, address, "", nil); after != before[address] {
			t.Errorf("%s has changed", address)
		}
	}
}

func TestAPlayersTapIsNeverAnsweredWithARefereesPage(t *testing.T) {
	g := newGame(t, "hp")
	note := url.Values{"text": {"hello"}}
	status, body := g.asPell(http.MethodPost, g.url("/do/note"), g.url("/log"), note)
	same(t, "from the log", status == http.StatusOK && strings.Contains(body, "hello"), true)
	status, body = g.asPell(http.MethodPost, g.url("/do/note"), g.url("/players"), note)
	same(t, "from the page of links", status == http.StatusNoContent && body == "", true)
}
