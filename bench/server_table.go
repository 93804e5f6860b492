package main

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/api"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
)

// playedTable is a fight of four characters against six goblins, played through the pages as browsers would.
type playedTable struct {
	referee servertest.Client
	id      string
	screens []chan struct{} // each signals an update
	taps    int
}

// startFight gives some commands before the fight begins.
func startFight(referee servertest.Client, before ...campaign.Command) (*playedTable, error) {
	made, err := servertest.Call[store.Summary](referee, http.MethodPost, "/api/campaigns", `{"rules": "locations", "example": true}`)
	if err != nil {
		return nil, err
	}
	t := &playedTable{referee: referee, id: made.ID}
	err = errors.Join(t.give(before...), t.post("start-fight", sixGoblins))
	for i := 0; i < 40 && err == nil; i++ { // so that each page has a log to show
		time.Sleep(3 * time.Millisecond) // one referee sets every table, and is allowed 500 requests a second
		_, err = servertest.Call[struct{}](referee, http.MethodPost, "/api/campaigns/"+t.id+"/commands/attack?overrule=true",
			fmt.Sprintf(`{"who": "Goblin %d", "target": "Brannoc", "outcome": "miss"}`, 2+i%5))
	}
	return t, err
}

const sixGoblins = `{"foes": [{"monster": "goblin", "count": 6}]}`

func (t *playedTable) invite(kind store.LinkKind, character string) (servertest.Client, error) {
	link, err := servertest.Call[api.Invitation](t.referee, http.MethodPost, "/api/campaigns/"+t.id+"/links",
		fmt.Sprintf(`{"kind": %q, "character": %q}`, kind, character))
	return servertest.Client{URL: t.referee.URL, Token: link.Token}, err
}

// openScreens opens the live pages of four players, the TV and the referee's phone. They end with the server.
func (t *playedTable) openScreens() error {
	for _, character := range []string{"Brannoc", "Ysolde", "Pell", "Maud"} {
		player, err := t.invite(store.PlayerLink, character)
		if err := errors.Join(err, t.openScreen(player, "", t.signal())); err != nil {
			return err
		}
	}
	tv, err := t.invite(store.TVLink, "")
	return errors.Join(err, t.openScreen(tv, "/tv", t.signal()), t.openScreen(t.referee, "", t.signal()), t.awaitScreens())
}

// signal adds a screen for awaitScreens to wait for.
func (t *playedTable) signal() func(string) {
	updates := make(chan struct{}, 1)
	t.screens = append(t.screens, updates)
	return func(string) { updates <- struct{}{} }
}

func (t *playedTable) openScreen(viewer servertest.Client, page string, updated func(html string)) error {
	stream, err := viewer.Open(http.MethodGet, "/c/"+t.id+page, "", "HX-Source", "div#stream") //nolint:bodyclose // It ends with the server.
	if err != nil {
		return err
	}
	go func() {
		for event := range servertest.Events(stream.Body) {
			updated(event.Data)
		}
	}()
	return nil
}

func (t *playedTable) awaitScreens() error {
	tooLate := time.After(20 * time.Second)
	for i, updates := range t.screens {
		select {
		case <-updates:
		case <-tooLate:
			return fmt.Errorf("screen %d did not update after tap %d", i+1, t.taps)
		}
	}
	return nil
}

// post is a tap on the referee's page, which is answered with that page drawn again.
func (t *playedTable) post(command, keys string) error {
	t.taps++
	_, err := t.postAs(t.referee, fmt.Sprint("tap ", t.taps), command, keys)
	return err
}

func (t *playedTable) postAs(sender servertest.Client, id, command, keys string) (page string, _ error) {
	reply, err := sender.Send(http.MethodPost, "/c/"+t.id+"/do/"+command, url.Values{"_command": {keys}}.Encode(),
		"Content-Type", "application/x-www-form-urlencoded", "HX-Current-URL", "/c/"+t.id, "Idempotency-Key", id)
	if err == nil && reply.Status != http.StatusOK {
		err = fmt.Errorf("%s: %d %s", command, reply.Status, reply.Body)
	}
	return reply.Body, err
}

// blowAndBack can be played for ever: a hit that opens a prompt with its odds, the answer, and the undo.
var blowAndBack = [...]struct{ command, keys string }{
	{"attack", `{"who": "Goblin 1", "target": "Maud", "outcome": "hit"}`},
	{"answer", `{"faces": [4]}`},
	{"undo", `{}`},
}

// tap plays a move of blowAndBack, and returns how long after a moment it was answered and on every screen.
func (t *playedTable) tap(move int, since time.Time) (time.Duration, error) {
	next := blowAndBack[move%len(blowAndBack)]
	if err := t.post(next.command, next.keys); err != nil {
		return 0, err
	}
	err := t.awaitScreens()
	return time.Since(since), err
}
