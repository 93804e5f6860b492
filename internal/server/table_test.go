package server_test

import (
	"iter"
	"net/http"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
)

// must fails the test, by a panic that shows where, unless a call succeeded.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// secret marks every word that only the referee may be sent.
const secret = "Xyzzy"

// table is a server with a fight on, in which one foe is hidden and another has an alias.
type table struct {
	*servertest.Server
	t   *testing.T
	id  string
	api string // the campaign's path
}

func sit(t *testing.T) table {
	t.Helper()
	t.Parallel()
	tb := table{Server: servertest.Start(t, t.TempDir()), t: t}
	tb.id = tb.newCampaign()
	tb.api = "/api/campaigns/" + tb.id
	tb.do("configure", `{"notes": "Xyzzy did it"}`)
	tb.do("start-fight", `{"name": "Xyzzy's lair", "foes": [{"monster": "goblin", "count": 2},
		{"sheet": {"name": "Xyzzy", "hd": 4}, "hidden": true, "alias": "A huge shape"},
		{"sheet": {"name": "Xyzzy junior", "hd": 2}, "alias": "A small shape"}]}`)
	return tb
}

func (tb table) newCampaign() string {
	return must(servertest.Call[store.Summary](tb.Referee(), http.MethodPost, "/api/campaigns", `{"rules": "locations", "example": true}`)).ID
}

func (tb table) do(command, keys string) {
	must(servertest.Call[live.Outcome](tb.Referee(), http.MethodPost, tb.api+"/commands/"+command, keys))
}

func (tb table) holder(kind store.LinkKind, character string) servertest.Client {
	return servertest.Client{URL: tb.URL, Token: must(tb.Tables.Invite(tb.id, kind, character)).Token}
}

func (tb table) player() servertest.Client   { return tb.holder(store.PlayerLink, "maud") }
func (tb table) stranger() servertest.Client { return servertest.Client{URL: tb.URL} }

func (tb table) get(c servertest.Client, path string, headers ...string) servertest.Reply {
	return must(c.Send(http.MethodGet, path, "", headers...))
}

func (tb table) export() string { return tb.get(tb.Referee(), tb.api+"/export").Body }

func (tb table) view(c servertest.Client) campaign.View {
	return must(servertest.Call[campaign.View](c, http.MethodGet, tb.api, ""))
}

// follow opens a stream, and returns a function that waits for its next event.
func (tb table) follow(c servertest.Client, path string, headers ...string) func() (servertest.Event, bool) {
	response := must(c.Open(http.MethodGet, path, "", headers...)) //nolint:bodyclose // When the test ends.
	next, stop := iter.Pull(servertest.Events(response.Body))
	tb.t.Cleanup(func() {
		stop()
		must(0, response.Body.Close())
	})
	return next
}

func (tb table) expect(reply servertest.Reply, status int, words string) {
	tb.t.Helper()
	if reply.Status != status || !strings.Contains(reply.Body, words) {
		tb.t.Errorf("got %d %.300s, want %d and %q", reply.Status, reply.Body, status, words)
	}
}

// enter opens a link as a browser would, and returns the cookie that it is given.
func (tb table) enter(token string) (cookie, goesTo string) {
	reply := tb.get(tb.stranger(), "/enter/"+token)
	cookie, _, _ = strings.Cut(reply.Header.Get("Set-Cookie"), ";")
	return cookie, reply.Header.Get("Location")
}
