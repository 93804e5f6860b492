package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/api"
	"github.com/scarbook/scarbook/internal/server"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
)

func TestAnEmptyBrowserIsToldWhereTheLinkIsAndNothingDisappears(t *testing.T) {
	tb := sit(t)
	before := tb.export()
	tb.expect(tb.get(tb.stranger(), "/"), http.StatusUnauthorized, "start Scarbook again")
	tb.expect(tb.get(tb.stranger(), "/enter/"+tb.Referee().Token[1:]), http.StatusUnauthorized, "no longer works")
	cookie, goesTo := tb.enter(tb.Referee().Token)
	tb.Restart()
	page := tb.get(tb.stranger(), goesTo, "Cookie", cookie)
	tb.expect(page, http.StatusOK, "/c/"+tb.id)
	if policy := page.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	if tb.export() != before {
		t.Error("something changed")
	}
}

func TestForeignHostsAndOtherSitesAreRefused(t *testing.T) {
	tb := sit(t)
	before := tb.export()
	cookie, _ := tb.enter(tb.Referee().Token)
	undo := func(headers ...string) servertest.Reply {
		return must(tb.stranger().Send(http.MethodPost, tb.api+"/commands/undo", "", append(headers, "Cookie", cookie)...))
	}
	tb.expect(undo("Host", "elsewhere.example"), http.StatusForbidden, "that name")
	tb.expect(undo("Host", "localhost.elsewhere.example", "X-Forwarded-Host", "localhost"), http.StatusForbidden, "that name")
	tb.expect(undo("Origin", "https://elsewhere.example"), http.StatusForbidden, "Another site")
	tb.expect(undo("Sec-Fetch-Site", "same-site"), http.StatusForbidden, "Another site")
	if tb.export() != before {
		t.Error("something changed")
	}
	tb.expect(undo("Host", "localhost:80", "Sec-Fetch-Site", "same-origin"), http.StatusOK, "Took back")
}

func TestBehindAProxyLinksArePublicCookiesAreSecureAndALinkIsStillNeeded(t *testing.T) {
	t.Parallel()
	s := servertest.StartWith(t, server.Options{Data: t.TempDir(), Addr: ":0", URL: "https://game.example/"})
	proxy := servertest.Client{URL: s.Address().Local()}
	path, public := strings.CutPrefix(s.Gate.RefereeURL(nil), "https://game.example")
	cookie := must(http.ParseSetCookie(must(proxy.Send(http.MethodGet, path, "", "Host", "game.example")).Header.Get("Set-Cookie")))
	if !public || !s.Address().Listening.Addr().IsLoopback() || !cookie.Secure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode {
		t.Errorf("listening on %v, the link is %s and the cookie %v", s.Address().Listening, path, cookie)
	}
	if status := must(proxy.Send(http.MethodGet, "/", "", "Host", "game.example")).Status; status != http.StatusUnauthorized {
		t.Errorf("a stranger got %d", status)
	}
}

func TestAGuestPicksACharacterAndGivesUpTheJoinLink(t *testing.T) {
	tb := sit(t)
	guest, goesTo := tb.enter(tb.Gate.Poster().Token)
	tb.expect(tb.get(tb.stranger(), goesTo, "Cookie", guest), http.StatusOK, "Maud")
	pick := func(c servertest.Client, name string, headers ...string) servertest.Reply {
		return must(c.Send(http.MethodPost, tb.api+"/join", `{"character": "`+name+`"}`, append(headers, "Content-Type", "application/json")...))
	}
	tb.expect(pick(tb.stranger(), "Goblin 1", "Cookie", guest), http.StatusUnprocessableEntity, "not of the party")
	tb.expect(pick(tb.stranger(), "A huge shape", "Cookie", guest), http.StatusUnprocessableEntity, "unknown creature")
	tb.expect(pick(tb.stranger(), "Maud", "Cookie", guest), http.StatusOK, tb.player().Token)
	tb.expect(pick(tb.player(), "Pell"), http.StatusUnprocessableEntity, "join link")
	tb.expect(pick(tb.holder(store.TVLink, ""), ""), http.StatusUnprocessableEntity, "join link")
	if player, _ := tb.enter(tb.player().Token); must(http.ParseSetCookie(player)).Name != must(http.ParseSetCookie(guest)).Name {
		t.Error("the player's cookie does not replace the guest's")
	}
}

func TestRevokingALinkEndsItsStreamsAndTheWayBackIn(t *testing.T) {
	tb := sit(t)
	tb.enter(tb.Gate.Poster().Token)
	player, guest, other := tb.player(), tb.holder(store.JoinLink, ""), tb.holder(store.PlayerLink, "pell")
	streams := []func() (servertest.Event, bool){tb.follow(player, tb.api+"/events"), tb.follow(player, "/c/"+tb.id, "HX-Source", "div#stream")}
	for _, next := range streams {
		if _, open := next(); !open {
			t.Fatal("a stream did not open")
		}
	}
	link := must(servertest.Call[api.Invitation](player, http.MethodGet, "/api/link", ""))
	tb.expect(must(tb.Referee().Send(http.MethodDelete, tb.api+"/links/"+link.ID, "")), http.StatusNoContent, "")
	for _, next := range streams {
		if event, open := next(); open {
			t.Errorf("a stream goes on: %.80s", event.Data)
		}
	}
	tb.expect(tb.get(player, tb.api), http.StatusUnauthorized, "revoked")
	tb.expect(tb.get(guest, tb.api), http.StatusUnauthorized, "revoked")
	tb.expect(tb.get(tb.stranger(), "/enter/"+tb.Gate.Poster().Token), http.StatusUnauthorized, "revoked")
	tb.expect(tb.get(other, tb.api), http.StatusOK, "Pell")
}

func TestTheTerminalCanRevokeTheRefereesLink(t *testing.T) {
	tb := sit(t)
	old := tb.Referee()
	next := tb.follow(old, tb.api+"/events")
	next()
	terminal := must(store.Open(tb.Tables.Store().Dir()))
	must(0, terminal.RevokeLink(tb.Gate.RefereeLink()))
	must(0, terminal.Close())
	if _, open := next(); open {
		t.Error("the stream goes on")
	}
	tb.expect(tb.get(old, tb.api), http.StatusUnauthorized, "revoked")
	tb.expect(tb.get(tb.Referee(), tb.api), http.StatusOK, secret)
}

func TestOneVisitorsLimitsDoNotTouchAnothers(t *testing.T) {
	tb := sit(t)
	player := tb.player()
	tb.expect(must(player.Send(http.MethodPost, tb.api+"/commands/note", strings.Repeat(" ", 1<<20+1))), http.StatusRequestEntityTooLarge, "1 MB")
	for _, visitor := range []servertest.Client{player, tb.stranger()} {
		sent := 0
		for sent < 20_000 && tb.get(visitor, "/api/link").Status != http.StatusTooManyRequests {
			sent++
		}
		if sent < 299 || sent == 20_000 {
			t.Errorf("%d requests were let through", sent)
		}
	}
	tb.expect(tb.get(tb.holder(store.PlayerLink, "pell"), tb.api), http.StatusOK, "")
	if tb.view(tb.Referee()).Viewer != campaign.Referee {
		t.Error("the referee is kept out")
	}
}
