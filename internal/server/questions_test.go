package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/internal/api"
	"github.com/scarbook/scarbook/internal/report"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/lab"
	"github.com/scarbook/scarbook/odds"
)

const ambush = `{"rules": "soak", "sides": [{"name": "Party", "members": [{"name": "Brann", "level": 3, "weapon": "sword", "armor": "chain"}]},
	{"name": "Goblins", "members": [{"monster": "goblin", "count": 2}]}]}`

func TestTheQuestionsOfTheTerminalCanBeAskedOfAFile(t *testing.T) {
	tb := sit(t)
	advice := must(servertest.Call[odds.Advice](tb.Referee(), http.MethodPost, "/api/advise?life=Brann", ambush))
	written := must(servertest.Call[odds.Result](tb.Referee(), http.MethodPost, "/api/odds", ambush)).Sides[0].Win
	if gap := advice.WinAsWritten - written; gap*gap > 1e-18 || advice.Life == nil || advice.Life.Best < advice.Life.AsWritten-1e-9 {
		t.Errorf("the odds are %v, and the advice %+v", written, advice)
	}
	study := must(servertest.Call[lab.Study](tb.Referee(), http.MethodPost, "/api/compare?rules=hp,soak&vary=Goblin.count%3D1,2,3&vary=Brann.level%3D1,2", ambush))
	if len(study.Results) != 2*3*2 {
		t.Errorf("the study has %d results", len(study.Results))
	}
	easy := must(servertest.Call[lab.Answer](tb.Referee(), http.MethodPost, "/api/balance?target=win%3D99", ambush))
	if hard := must(servertest.Call[lab.Answer](tb.Referee(), http.MethodPost, "/api/balance?target=win%3D20", ambush)); easy.Value != "1" || hard.Value == "1" {
		t.Errorf("%s goblins are easy, and %s hard", easy.Value, hard.Value)
	}
	const party = "members: [{name: Brann, con: 2, weapon: sword}]\n"
	for _, c := range []struct {
		path, body string
		status     int
		words      string
	}{
		{"trip", party + "route: [2 road]", http.StatusOK, `"possible":true`},
		{"expedition?rules=hp,ip&runs=50", party + "legs: [{fight: [goblin]}]", http.StatusOK, `"rules":"ip"`},
		{"import", "Ogre: AC 5 [14], HD 4+1, Att 1 × club (1d10), MV 90' (30'), ML 10", http.StatusOK, `"name":"Ogre","hd":4,"ac":14,"move":90`},
		{"compare?rules=sok", ambush, http.StatusUnprocessableEntity, `did you mean \"soak\"`},
		{"balance?target=rounds%3D3", ambush, http.StatusUnprocessableEntity, "not a chance"},
		{"balance?foe=Goblin&vary=Goblin.hd%3D1,2", ambush, http.StatusUnprocessableEntity, "not both"},
		{"advise?life=Bran", ambush, http.StatusUnprocessableEntity, "Brann"},
		{"expedition?rules=sok", party + "legs: [{fight: [goblin]}]", http.StatusUnprocessableEntity, "soak"},
		{"trip", "", http.StatusUnprocessableEntity, "bad_input"},
	} {
		tb.expect(must(tb.Referee().Send(http.MethodPost, "/api/"+c.path, c.body)), c.status, c.words)
	}
}

func TestDiceAreRolledAfreshUnlessSeeded(t *testing.T) {
	tb := sit(t)
	roll := func(query string) string { return tb.get(tb.player(), "/api/roll?expr=d100%2B1&n=20"+query).Body }
	if first, seeded := roll(""), roll("&seed=0"); first == roll("") || seeded != roll("&seed=0") || strings.Count(first, `"total"`) != 20 {
		t.Errorf("got %s, and seeded %s", first, seeded)
	}
	if dist := must(servertest.Call[report.Dist](tb.Referee(), http.MethodGet, "/api/dist?expr=2d6&exact=true", "")); dist.Outcomes[5].Fraction != "1/6" {
		t.Errorf("got %+v", dist)
	}
	tb.expect(tb.get(tb.player(), "/api/roll?expr=2d"), http.StatusUnprocessableEntity, "bad_input")
	tb.expect(tb.get(tb.player(), "/api/roll?expr=1000d6&n=10000"), http.StatusUnprocessableEntity, "1 MB")
}

func TestAFightInACampaignCanBeAdvisedOnAndBalanced(t *testing.T) {
	tb := sit(t)
	tb.expect(tb.get(tb.Referee(), tb.api+"/advice?method=simulate&fights=10"), http.StatusOK, `"win_as_written"`)
	tb.expect(tb.get(tb.Referee(), tb.api+"/balance?foe=goblin&target=win%3D50&fights=500"), http.StatusOK, `"value"`)
	tb.expect(tb.get(tb.Referee(), tb.api+"/balance?foe=gobin"), http.StatusUnprocessableEntity, "Goblin")

	tb.do("attack", `{"who": "goblin 1", "target": "brannoc", "outcome": "hit"}`)
	tb.do("answer", `{"faces": [5]}`)
	player := tb.holder("player", "brannoc")
	prompt := tb.view(player).Prompts[0]
	path := tb.api + "/prompts/" + string(prompt.ID) + "/advice"
	tb.expect(tb.get(player, path), http.StatusUnprocessableEntity, "no choice")
	tb.do("configure", `{"show_odds": true}`)
	advice := must(servertest.Call[api.PromptAdvice](player, http.MethodGet, path, ""))
	if advice.Who != "Brannoc" || len(advice.Win.Options) != len(prompt.Options) || advice.Life.Options[1].Name != prompt.Options[1].Option {
		t.Errorf("got %+v for %+v", advice, prompt.Options)
	}
}

func TestAPlayersOddsTellNothingOfTheFoesSheets(t *testing.T) {
	tb := sit(t)
	tb.do("add-foes", `{"sheet": {"name": "Toad", "hd": 1, "special": ["Xyzzy venom"]}}`)
	tb.do("configure", `{"show_odds": true}`)
	tb.expect(tb.get(tb.Referee(), tb.api+"/odds?fights=100"), http.StatusOK, "Xyzzy venom")
	if got := tb.get(tb.player(), tb.api+"/odds").Body; !strings.Contains(got, "Maud") || strings.Contains(got, secret) || strings.Contains(got, "Toad") {
		t.Errorf("a player was sent %s", got)
	}
}
