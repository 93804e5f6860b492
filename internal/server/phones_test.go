package server_test

import (
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/scarbook/scarbook/internal/server"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
)

func (tb table) post(c servertest.Client, path, form string, headers ...string) servertest.Reply {
	return must(c.Send(http.MethodPost, path, form, append(headers, "Content-Type", "application/x-www-form-urlencoded")...))
}

func (tb table) switchPhones(c servertest.Client, on string, headers ...string) servertest.Reply {
	return tb.post(c, "/c/"+tb.id+"/phones", "on="+on, headers...)
}

// letPhonesIn returns a function that has a client reach the server by this computer's address on the network.
func (tb table) letPhonesIn() func(servertest.Client) servertest.Client {
	tb.expect(tb.switchPhones(tb.Referee(), "true"), http.StatusNoContent, "")
	if tb.Address().Stranded() {
		tb.t.Skip("this computer is on no network")
	}
	address := tb.Address().Shared()[0]
	return func(c servertest.Client) servertest.Client { return servertest.Client{URL: address, Token: c.Token} }
}

func TestPhonesAreLetInAndShutOutWithNoRestart(t *testing.T) {
	tb := sit(t)
	closed := tb.Address()
	laptop := tb.follow(tb.Referee(), "/c/"+tb.id+"/players", "HX-Source", "div#stream")
	laptopSees := func(words string) {
		t.Helper()
		for event, open := laptop(); !strings.Contains(event.Data, words); event, open = laptop() {
			if !open {
				t.Fatalf("the laptop's stream ended before %q", words)
			}
		}
	}
	laptopSees("Let phones on this network join")
	for range 2 {
		phone := tb.letPhonesIn()(tb.player())
		laptopSees(phone.URL + "/enter/")
		stream := tb.follow(phone, tb.api+"/events")
		if event, _ := stream(); !strings.Contains(event.Data, "Maud") {
			t.Fatalf("the phone was sent %.80q", event.Data)
		}
		tb.expect(tb.switchPhones(tb.Referee(), "false"), http.StatusNoContent, "")
		if _, open := stream(); open || tb.Address() != closed || closed.OnLAN() {
			t.Fatalf("the phone's stream goes on: %t; listening on %v", open, tb.Address().Listening)
		}
		laptopSees("Let phones on this network join")
		tb.expect(tb.get(tb.Referee(), tb.api, "Host", strings.TrimPrefix(phone.URL, "http://")), http.StatusForbidden, "that name")
	}
	tb.letPhonesIn()
	if tb.Restart(); tb.Address().OnLAN() {
		t.Error("phones are let in after a restart")
	}
}

func TestEveryGuardHoldsOncePhonesAreLetIn(t *testing.T) {
	tb := sit(t)
	onPhone, before := tb.letPhonesIn(), tb.export()
	undo := tb.api + "/commands/undo"
	tb.expect(tb.get(onPhone(tb.stranger()), tb.api), http.StatusUnauthorized, "link")
	tb.expect(tb.post(onPhone(tb.player()), tb.api+"/commands/next-round", ""), http.StatusForbidden, "referee's screen")
	tb.expect(tb.post(onPhone(tb.Referee()), undo, "", "Host", "elsewhere.example"), http.StatusForbidden, "that name")
	tb.expect(tb.post(onPhone(tb.Referee()), undo, "", "Origin", "https://elsewhere.example"), http.StatusForbidden, "Another site")
	tb.expect(tb.post(onPhone(tb.player()), tb.api+"/commands/note", strings.Repeat(" ", 1<<20+1)), http.StatusRequestEntityTooLarge, "1 MB")
	for sent := 0; tb.get(onPhone(tb.stranger()), "/api/link").Status != http.StatusTooManyRequests; sent++ {
		if sent == 20_000 {
			t.Fatal("there is no limit")
		}
	}
	if tb.export() != before {
		t.Error("something changed")
	}
}

func TestOnlyTheRefereeAtTheLaptopSwitchesPhonesOrStops(t *testing.T) {
	tb := sit(t)
	tb.expect(tb.switchPhones(tb.Referee(), "true", "Sec-Fetch-Site", "cross-site"), http.StatusForbidden, "Another site")
	tb.expect(tb.switchPhones(tb.player(), "true"), http.StatusForbidden, "")
	if tb.Address().OnLAN() {
		t.Fatal("phones are let in")
	}
	phone := tb.letPhonesIn()(tb.Referee())
	for _, path := range []string{"/c/" + tb.id + "/phones", "/stop"} {
		tb.expect(tb.post(phone, path, "on=false"), http.StatusForbidden, "at the computer")
		tb.expect(tb.post(phone, path, "on=false", "Host", "localhost", "X-Forwarded-For", "127.0.0.1"), http.StatusForbidden, "at the computer")
	}
	for _, path := range []string{"/", "/c/" + tb.id + "/players", "/c/" + tb.id + "/campaign"} {
		if page := tb.get(phone, path); page.Status != http.StatusOK || strings.Contains(page.Body, "/phones") || strings.Contains(page.Body, "/stop") {
			t.Errorf("%s gives the referee's phone %d, or a switch", path, page.Status)
		}
	}
}

func TestAHostOrAProxyOnTheCommandLineIsNotOverruledByThePage(t *testing.T) {
	t.Parallel()
	for options, status := range map[server.Options]int{
		{Addr: "127.0.0.1:0"}:                     http.StatusUnprocessableEntity,
		{Addr: ":0", URL: "https://game.example"}: http.StatusForbidden,
	} {
		options.Data = t.TempDir()
		tb := table{Server: servertest.StartWith(t, options), t: t}
		tb.id = tb.newCampaign()
		if tb.expect(tb.switchPhones(tb.Referee(), "true"), status, ""); !tb.Address().Listening.Addr().IsLoopback() {
			t.Errorf("%+v listens on %v", options, tb.Address().Listening)
		}
	}
}

func TestASecondServerOnTheSameStoreIsToldOfTheFirst(t *testing.T) {
	tb := sit(t)
	dir := tb.Tables.Store().Dir()
	_, err := server.Listen(server.Options{Data: dir, Addr: ":0", Anywhere: true})
	if running, ok := errors.AsType[*server.RunningError](err); !ok || running.Address != tb.URL {
		t.Errorf("got %v", err)
	}
}

func TestATicketOpensNothingUntilItIsEnteredBy(t *testing.T) {
	tb := sit(t)
	ticket := must(tb.Tables.Store().Ticket())
	tb.expect(tb.get(servertest.Client{URL: tb.URL, Token: ticket.Token}, "/api/link"), http.StatusForbidden, "")
	if cookie, _ := tb.enter(ticket.Token); !strings.HasSuffix(cookie, string(store.RefereeLink)+"="+tb.Referee().Token) {
		t.Errorf("got the cookie %q", cookie)
	}
}

func TestTheLaptopsTapsAllLandWhileThePortMoves(t *testing.T) {
	tb := sit(t)
	before := tb.view(tb.Referee()).Seq
	var both sync.WaitGroup
	both.Go(func() {
		for i := range 100 {
			must(0, tb.LetPhonesJoin(i%2 == 0))
		}
	})
	both.Go(func() {
		for range 30 {
			tb.do("note", `{"text": "Still here"}`)
		}
	})
	both.Wait()
	afresh := must(tb.Referee().Send(http.MethodGet, tb.api, "", "Connection", "close"))
	if landed := tb.view(tb.Referee()).Seq - before; landed != 30 || afresh.Status != http.StatusOK {
		t.Errorf("%d taps landed, and then a request got %d", landed, afresh.Status)
	}
}
