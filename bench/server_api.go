package main

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/scarbook/scarbook/internal/server/servertest"
)

// apiCalls is played in order, a call to a line. One that starts with a slash is a GET in the campaign, and the POST
// is sent its export. The rest are commands, which are timed as previews and then given.
const apiCalls = `/
/log?limit=100
/recap
/bestiary
/bestiary?search=lurker+42
/rules
/undo-plan
/links
/backups
/export
/odds?fights=10000
/advice?method=simulate&fights=200
/balance?fights=1000
configure {"show_odds": true}
note {"text": "The door is barred", "shared": true}
add-foes {"monster": "ogre", "alias": "A huge shape", "hidden": true}
reveal {"who": ["Ogre"]}
set-side {"side": "foes", "engage": 5}
edit-fight {"name": "The ford"}
next-round {}
attack {"who": "Ogre", "target": "Hero 1", "outcome": "miss"}
undo {}
redo {}
morale {"side": "foes", "outcome": "holds"}
flee {"who": ["Ogre"]}
remove {"who": ["Ogre"]}
end-fight {}
roll-owed {}
close-fight {}
/forecast/road
/forecast/trip?route=3+road,2+forest
/forecast/camp?with=wet
/forecast/chase?move=90
/forecast/dungeon
add-character {"sheet": {"name": "Osric", "level": 2}}
edit-character {"who": "Osric", "set": {"attack": "3"}}
level-up {"who": "Osric"}
check {"label": "poison"}
set-wound {"who": "Osric", "name": "Broken nose"}
mark {"who": "Osric", "place": "left-leg", "text": "A goat's leg"}
hazard {"who": ["Osric"], "severity": "light", "place": "weapon-arm"}
ruling {"who": "Osric", "condition": "standing"}
edit-monster {"monster": "Lurker 7", "set": {"morale": "9"}}
import-monsters {"text": "Skulker: AC 6 [13], HD 2, Att 1 × claw (1d6)"}
prepare-fight {"name": "Ambush", "foes": [{"monster": "goblin", "count": 6}]}
add-item {"who": "Osric", "name": "chalk"}
coins {"who": "Osric", "gain": 25}
hand {"who": "Hero 1", "item": "rope", "to": "Osric"}
drop {"who": "Osric", "item": "rope", "pile": "The ford"}
light {"who": "Osric"}
dungeon-turn {}
hex {"terrain": "road"}
breather {}
rest {"for": "4 hours"}
camp {"with": ["wet"]}
chase {"move": 90}
skip {"for": "3 weeks", "resting": true}
start-fight {"fight": "Ambush"}
pause-fight {}
POST /restore`

// benchAPI times the API's operations on the two campaigns of [benchPages], and those that take a file on two sizes of it.
func benchAPI(l *lab) {
	l.serving("api", func(server *servertest.Process) error {
		usual, err := timeAPI(l, server.Client, 1)
		if err != nil {
			return err
		}
		large, err := timeAPI(l, server.Client, 10)
		for i, r := range large {
			l.add(row{work: r.work, ours: r.ours, peer: "a tenth the size", theirs: usual[i].ours})
		}
		return err
	})
	l.note("The campaign has 40 characters, 60 foes and 5,000 monsters, and the files are of a like size. A ratio of 0.1 is growth in step with the job.")
}

func timeAPI(l *lab, referee servertest.Client, scale int) (rows []row, _ error) {
	table, err := growCampaign(referee, scale)
	if err != nil {
		return nil, err
	}
	send := func(method, path, body string) string {
		reply, err := referee.Send(method, "/api"+path, body)
		if err == nil && reply.Status >= http.StatusMultipleChoices {
			err = fmt.Errorf("%s: %d %s", path, reply.Status, reply.Body)
		}
		l.check(err)
		return reply.Body
	}
	measure := func(name, method, path, body string) {
		times := make([]time.Duration, 5)
		for i := range times {
			began := time.Now()
			send(method, path, body)
			times[i] = time.Since(began)
		}
		rows = append(rows, row{work: "`" + name + "`", ours: median(times)})
	}
	at := "/campaigns/" + table.id
	for call := range strings.SplitSeq(apiCalls, "\n") {
		switch name, keys, _ := strings.Cut(call, " "); {
		case name == http.MethodPost:
			measure(call, name, keys, send(http.MethodGet, at+"/export", ""))
		case name[0] == '/':
			measure("GET …"+name, http.MethodGet, strings.TrimSuffix(at+name, "/"), "")
		default:
			path := at + "/commands/" + name + "?roll=true&overrule=true"
			measure(name, http.MethodPost, path+"&preview=true", keys)
			send(http.MethodPost, path, keys)
		}
	}
	for _, q := range apiQuestions(scale) {
		path, _, _ := strings.Cut(q.path, "?")
		measure(q.method+" "+path, q.method, q.path, q.body)
	}
	return rows, nil
}

type apiQuestion struct{ method, path, body string }

func apiQuestions(scale int) []apiQuestion {
	party := fmt.Sprintf("members: [{name: Hero, count: %d, level: 2, weapon: sword, armor: leather}]", 4*scale)
	skirmish := fmt.Sprintf("sides: [{name: Party, %s}, {name: Foes, members: [{monster: bandit, count: %d}]}]", party, 6*scale)
	return []apiQuestion{
		{http.MethodGet, "/campaigns", ""},
		{http.MethodGet, fmt.Sprint("/roll?expr=4d6kh3&n=", 100*scale), ""},
		{http.MethodGet, fmt.Sprint("/dist?expr=", 10*scale, "d6"), ""},
		{http.MethodPost, "/odds?method=simulate&fights=10000", skirmish},
		{http.MethodPost, "/advise?method=simulate&fights=200", skirmish},
		{http.MethodPost, "/compare?method=simulate&fights=2000", skirmish},
		{http.MethodPost, "/balance?fights=1000", skirmish},
		{http.MethodPost, "/trip", party + "\nroute: [4 road, 3 forest]"},
		{http.MethodPost, "/expedition?runs=200", fmt.Sprintf("%s\nlegs: [{travel: 2 forest}, {fight: [%d goblins]}]", party, 4*scale)},
		{http.MethodPost, "/import", lurkers(500 * scale)},
	}
}
