package server_test

import (
	"compress/gzip"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
)

var wildcard = regexp.MustCompile(`\{\w+(\.\.\.)?\}`)

func (tb table) address(route access.Route) (method, path string) {
	method, path, _ = strings.Cut(route.Pattern, " ")
	return method, wildcard.ReplaceAllString(strings.TrimSuffix(path, "{$}"), tb.id)
}

func TestEveryRouteTurnsAwayAllWhomItIsNotFor(t *testing.T) {
	tb := sit(t)
	elsewhere := tb
	elsewhere.id = tb.newCampaign()
	revoked := must(tb.Tables.Invite(tb.id, store.PlayerLink, "pell"))
	must(0, tb.Gate.Revoke(tb.id, revoked.ID, false))
	before, campaigns := tb.export(), must(tb.Tables.List())
	for _, visitor := range []struct {
		name string
		servertest.Client
		rank access.Need
	}{
		{"a stranger", tb.stranger(), access.Anyone},
		{"a revoked player", servertest.Client{URL: tb.URL, Token: revoked.Token}, access.Anyone},
		{"a guest", tb.holder(store.JoinLink, ""), access.Guest},
		{"the TV", tb.holder(store.TVLink, ""), access.Watcher},
		{"a player", tb.player(), access.Player},
		{"another campaign's player", elsewhere.player(), access.Player},
	} {
		tb.Restart() // for a fresh allowance of requests
		for _, route := range tb.Routes {
			foreign := strings.HasPrefix(visitor.name, "another") && strings.Contains(route.Pattern, "{campaign}")
			if visitor.rank <= route.Needs && !foreign {
				continue
			}
			method, path := tb.address(route)
			reply := must(visitor.Send(method, path, "{}", "X-Forwarded-For", "127.0.0.1"))
			sentHome := reply.Status == http.StatusSeeOther && method == http.MethodGet && strings.HasPrefix(reply.Header.Get("Location"), "/c/")
			if reply.Status != http.StatusUnauthorized && reply.Status != http.StatusForbidden && !sentHome {
				t.Errorf("%s gave %s %d", route.Pattern, visitor.name, reply.Status)
			}
		}
	}
	if tb.export() != before || !slices.Equal(must(tb.Tables.List()), campaigns) {
		t.Error("something changed")
	}
}

// A route that is wrongly marked would pass the test above, so this one does not trust the marks.
func TestNoRouteTellsAnyoneButTheRefereeASecret(t *testing.T) {
	tb := sit(t)
	tb.do("configure", `{"show_odds": true}`)
	others := []servertest.Client{tb.stranger(), tb.holder(store.JoinLink, ""), tb.holder(store.TVLink, ""), tb.player()}
	secrets := []string{secret, "huge shape", tb.Referee().Token, tb.holder(store.PlayerLink, "pell").Token}
	hidden := tb.view(tb.Referee()).Fight.Sides[1].Members[2].ID
	for _, route := range tb.Routes {
		method, path := tb.address(route)
		if method != http.MethodGet || strings.HasSuffix(path, "/events") {
			continue
		}
		for _, visitor := range others {
			for _, query := range []string{"", "?who=" + string(hidden)} {
				reply := tb.get(visitor, path+query)
				if i := slices.IndexFunc(secrets, func(word string) bool { return strings.Contains(reply.Body, word) }); i >= 0 {
					t.Errorf("%s%s tells of %q", route.Pattern, query, secrets[i])
				}
				if reply.Status >= http.StatusTooManyRequests {
					t.Errorf("%s%s gave %d", route.Pattern, query, reply.Status)
				}
			}
		}
	}
}

func TestAPlayerCannotGiveTheRefereesCommandsThroughThePages(t *testing.T) {
	tb := sit(t)
	before, player := tb.export(), tb.player()
	for _, spec := range campaign.Commands() {
		if spec.Access == campaign.RefereeOnly {
			tb.expect(must(player.Send(http.MethodPost, "/c/"+tb.id+"/do/"+spec.Name, "")), http.StatusForbidden, "")
		}
	}
	if tb.export() != before {
		t.Error("something changed")
	}
}

func TestOnlyWhatIsTheSameOnEveryServerNeedsNoLink(t *testing.T) {
	tb := sit(t)
	for _, route := range tb.Routes {
		if route.Needs == access.Anyone && route.Pattern != "GET /api/openapi.json" && !strings.HasPrefix(route.Pattern, "GET /static/") {
			t.Errorf("%s is open to anyone", route.Pattern)
		}
	}
}

func TestTextIsGzippedForThoseWhoAcceptIt(t *testing.T) {
	tb := sit(t)
	plain := tb.get(tb.stranger(), "/api/openapi.json", "Accept-Encoding", "identity").Body
	packed := tb.get(tb.stranger(), "/api/openapi.json", "Accept-Encoding", "gzip").Body
	if unpacked := must(io.ReadAll(must(gzip.NewReader(strings.NewReader(packed))))); string(unpacked) != plain || len(packed) > len(plain)/3 {
		t.Errorf("%d bytes were sent as %d, which unpack to %d", len(plain), len(packed), len(unpacked))
	}
}
