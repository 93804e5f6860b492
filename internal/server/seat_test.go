package server_test

import (
	"net/http"
	"testing"

	"github.com/scarbook/scarbook/internal/api"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
)

func TestASeatIsTakenByTheFirstToPickItUntilTheRefereeFreesIt(t *testing.T) {
	tb := sit(t)
	guest := tb.holder(store.JoinLink, "")
	pick := func(tap string) (api.Invitation, error) {
		return servertest.Call[api.Invitation](guest, http.MethodPost, tb.api+"/join", `{"character": "Maud"}`, "Idempotency-Key", tap)
	}
	first := must(pick("first"))
	if retried := must(pick("first")); retried.Token != first.Token {
		t.Error("a retry got another link")
	}
	for _, tap := range []string{"second", ""} {
		tb.expect(tb.post(guest, "/c/"+tb.id+"/seat", "who=Maud", "Idempotency-Key", tap), http.StatusUnprocessableEntity, "Someone plays Maud already")
	}
	tb.expect(tb.get(guest, "/c/"+tb.id+"/join"), http.StatusOK, "Taken.")

	tb.expect(must(tb.Referee().Send(http.MethodDelete, tb.api+"/links/"+first.ID+"?keep_join=true", "")), http.StatusNoContent, "")
	tb.expect(tb.get(servertest.Client{URL: tb.URL, Token: first.Token}, tb.api), http.StatusUnauthorized, "revoked")
	if second := must(pick("second")); second.Token == first.Token {
		t.Error("the old link is back")
	}
}

func TestScanningTheCodeAgainKeepsTheSeatOfALivingCharacter(t *testing.T) {
	tb := sit(t)
	cookie, home := tb.enter(tb.player().Token)
	scan := func() string {
		return tb.get(tb.stranger(), "/enter/"+tb.holder(store.JoinLink, "").Token, "Cookie", cookie).Header.Get("Location")
	}
	if goesTo := scan(); goesTo != home {
		t.Errorf("Maud's player goes to %s", goesTo)
	}
	tb.do("ruling", `{"who": "maud", "condition": "dead"}`)
	if goesTo := scan(); goesTo != home+"/join" {
		t.Errorf("once she is dead, her player goes to %s", goesTo)
	}
}
