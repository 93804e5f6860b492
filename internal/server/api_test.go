package server_test

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/odds"
)

func TestSecretBusinessSendsAPlayerNothing(t *testing.T) {
	tb := sit(t)
	next := tb.follow(tb.player(), tb.api+"/events")
	first, _ := next()
	tb.do("prepare-fight", `{"name": "Xyzzy again", "foes": [{"monster": "ogre"}]}`)
	tb.do("note", `{"text": "Xyzzy is near"}`)
	tb.do("hazard", `{"who": ["Xyzzy"], "severity": "light", "place": "torso"}`)
	tb.do("note", `{"text": "Rain", "shared": true}`)
	second, _ := next()
	if first.Name != "view" || second.Name != "entry" || !strings.Contains(second.Data, "Rain") {
		t.Errorf("got %s, then %s %.200s", first.Name, second.Name, second.Data)
	}
	if sent := first.Data + second.Data; strings.Contains(sent, secret) || strings.Contains(sent, `"seq"`) {
		t.Errorf("a player was sent %s", sent)
	}
	tb.expect(tb.get(tb.player(), tb.api+"/log?before=3"), http.StatusForbidden, "only the referee")
	tb.expect(must(tb.player().Send(http.MethodPost, tb.api+"/commands/attack?preview=true", `{"target": "goblin 1"}`)), http.StatusForbidden, "only the referee")
}

func TestARestartKeepsHiddenFoesAliasesAndTheOpenQuestionOfAPausedFight(t *testing.T) {
	tb := sit(t)
	tb.do("attack", `{"who": "maud", "target": "goblin 1"}`)
	player := tb.player()
	before := tb.get(player, tb.api).Body
	tb.do("pause-fight", "")
	tb.do("prepare-fight", `{"foes": [{"monster": "ogre"}]}`)
	tb.Restart()
	tb.do("start-fight", `{"fight": "Xyzzy's lair"}`)
	tb.Restart()
	after := tb.get(player, tb.api).Body
	if after != before || !strings.Contains(after, "A small shape") || strings.Contains(after, "huge") || len(tb.view(player).Prompts) != 1 {
		t.Errorf("before\n%s\nafter\n%s", before, after)
	}
}

func TestAPhoneThatWakesCatchesUpAndOverwritesNothing(t *testing.T) {
	tb := sit(t)
	tb.do("attack", `{"who": "maud", "target": "goblin 1"}`)
	phone := tb.player()
	shown := tb.view(phone).Prompts[0]
	tb.do("answer", `{"do": "rest"}`)
	tb.do("next-round", "")
	tb.do("attack", `{"who": "maud", "target": "goblin 2"}`)
	before := tb.export()
	late := string(must(json.Marshal(campaign.Answer{Prompt: shown.ID, Question: shown.Token, Faces: []int{20}})))
	tb.expect(must(phone.Send(http.MethodPost, tb.api+"/commands/answer", late)), http.StatusConflict, `"type":"stale"`)
	if first, _ := tb.follow(phone, tb.api+"/events")(); !strings.Contains(first.Data, "Maud attacks Goblin 2") || tb.export() != before {
		t.Errorf("the phone was sent %.300s", first.Data)
	}
}

func TestARefusedCommandSaysWhyAndChangesNothing(t *testing.T) {
	tb := sit(t)
	before := tb.export()
	for _, c := range []struct {
		command, keys string
		status        int
		words         string
	}{
		{"attack", `{"who": "maud", "targt": "goblin 1"}`, http.StatusUnprocessableEntity, `did you mean \"target\"`},
		{"attack", `{"who": "maud"`, http.StatusUnprocessableEntity, "not JSON"},
		{"attack", `[1]`, http.StatusUnprocessableEntity, "bad_input"},
		{"add-foes", `{"monster": "goblin", "count": 1.5}`, http.StatusUnprocessableEntity, "whole number"},
		{"skip", `{"for": "3 weeks"}`, http.StatusConflict, `"type":"impossible"`},
		{"skip?overrule=true&preview=true", `{"for": "3 weeks"}`, http.StatusOK, `"preview":true`},
		{"atack", "", http.StatusNotFound, `did you mean \"attack\"`},
	} {
		tb.expect(must(tb.Referee().Send(http.MethodPost, tb.api+"/commands/"+c.command, c.keys)), c.status, c.words)
	}
	if tb.export() != before {
		t.Error("something changed")
	}
}

func TestACampaignGoesOutAndComesBackThroughTheAPI(t *testing.T) {
	tb := sit(t)
	file, player := tb.export(), tb.player()
	copied := must(servertest.Call[store.Summary](tb.Referee(), http.MethodPost, "/api/restore", file))
	if tb.get(tb.Referee(), "/api/campaigns/"+copied.ID+"/export").Body != file {
		t.Error("the copy differs")
	}
	tb.expect(must(tb.Referee().Send(http.MethodDelete, tb.api, "")), http.StatusNoContent, "")
	tb.expect(tb.get(player, tb.api), http.StatusNotFound, "bring it back")
	tb.expect(must(tb.Referee().Send(http.MethodPost, tb.api+"/undelete", "")), http.StatusNoContent, "")
	tb.expect(tb.get(player, tb.api), http.StatusOK, "Maud")

	tb.Restart()
	backups := must(servertest.Call[[]store.Backup](tb.Referee(), http.MethodGet, tb.api+"/backups", ""))
	tb.expect(must(tb.Referee().Send(http.MethodPost, tb.api+"/backups/"+backups[0].Name+"/restore", "")), http.StatusCreated, `"entries":3`)
}

func TestTheOddsOfAFileAreExactAndThoseOfTheFightNeedTheRefereesSwitch(t *testing.T) {
	tb := sit(t)
	duel := `{"settings": {"initiative": "roll"}, "sides": [{"name": "A", "members": [{"hp": 4}]}, {"name": "B", "members": [{"hp": 4}]}]}`
	result := must(servertest.Call[odds.Result](tb.Referee(), http.MethodPost, "/api/odds", duel))
	if win := result.Sides[0].Win; result.Method != odds.Exact || win < 0.499999 || win > 0.500001 {
		t.Errorf("twins: %s, %v", result.Method, win)
	}
	tb.expect(must(tb.Referee().Send(http.MethodPost, "/api/odds", "rules: sok\nsides: []")), http.StatusUnprocessableEntity, "line 1")
	tb.expect(must(tb.Referee().Send(http.MethodPost, "/api/odds?fights=99999999999", duel)), http.StatusUnprocessableEntity, "fights")
	tb.expect(tb.get(tb.player(), tb.api+"/odds"), http.StatusForbidden, "")
	tb.expect(tb.get(tb.Referee(), tb.api+"/odds?fights=100"), http.StatusOK, secret)
}

func TestTheRefereeCanReadTheForecastsTheBestiaryAndTheRules(t *testing.T) {
	tb := sit(t)
	for path, words := range map[string]string{
		"/forecast/road": `"terrain":"forest"`, "/forecast/trip?route=2+road,forest": `"possible":true`, "/forecast/camp?with=wet,cold": `"wet"`,
		"/forecast/chase?monster=ogre": `"move":90`, "/forecast/dungeon": `"noisy":["Brannoc"`, "/bestiary?search=ogre": `"name":"Ogre"`,
		"/rules": `"rules":"locations"`, "/recap": "## The party", "/undo-plan": "the fight begins", "/log?limit=1": `"seq":3`,
	} {
		tb.expect(tb.get(tb.Referee(), tb.api+path), http.StatusOK, words)
	}
}

func TestTheDescriptionHasEveryCommandAndNoLooseReference(t *testing.T) {
	tb := sit(t)
	text := tb.get(tb.stranger(), "/api/openapi.json").Body
	var description struct {
		Paths map[string]struct {
			Post struct{ RequestBody json.RawMessage }
		}
		Components struct{ Schemas map[string]json.RawMessage }
	}
	must(0, json.Unmarshal([]byte(text), &description))
	for _, spec := range campaign.Commands() {
		if description.Paths["/api/campaigns/{campaign}/commands/"+spec.Name].Post.RequestBody == nil && spec.Name != "create" {
			t.Errorf("%s is not described", spec.Name)
		}
	}
	for _, reference := range regexp.MustCompile(`"#/components/schemas/([^"]*)"`).FindAllStringSubmatch(text, -1) {
		if description.Components.Schemas[reference[1]] == nil {
			t.Errorf("there is no schema %s", reference[1])
		}
	}
}
