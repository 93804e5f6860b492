package web_test

import (
	"fmt"
	"testing"

	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/internal/web/browsertest"
)

func TestARefereeWithNoTerminalLetsPhonesInFreesASeatAndStops(t *testing.T) {
	g, b := newGame(t, "hp"), browsertest.Start(t)
	referee := g.referee(b, browsertest.Laptop)
	referee.Tap("Players")
	referee.Lacks("Scan, and pick a character")
	shots(referee, "phones-off")
	referee.Tap("Let phones on this network join")
	referee.Sees("Scan, and pick a character")

	b.Open(browsertest.Phone, g.link(store.JoinLink, "")).Tap("Play Pell")
	late := b.Open(browsertest.Phone, g.link(store.JoinLink, ""))
	late.Sees("Taken.")
	late.Lacks("Play Pell")
	late.Shot("seat-taken")
	referee.Tap("Pell")
	shots(referee, "phones-on")
	referee.Tap("Free the seat")
	late.Tap("Play Pell")
	late.Sees("9 of 9")

	referee.Tap("Shut phones out")
	referee.Sees("Let phones on this network join")
	referee.Tap("Campaign")
	shots(referee, "stop")
	referee.Tap("Stop Scarbook")
	referee.Sees("Scarbook has stopped")
	shots(referee, "stopped")
}

func TestADeletedCampaignIsErasedAtTheSecondTap(t *testing.T) {
	g := newGame(t, "hp")
	referee := g.referee(browsertest.Start(t), browsertest.Laptop)
	referee.Tap("Campaign", "Delete The Barrow Road")
	referee.Lacks("Its backups go too")
	referee.Tap("Erase it…")
	shots(referee, "erase")
	referee.Tap("Erase The Barrow Road for good")
	referee.Lacks("is deleted")
	if left, err := g.Tables.List(); err != nil || len(left) > 0 {
		t.Errorf("left: %v (%v)", left, err)
	}
}

func TestTheCodesAndSeatsPassAxe(t *testing.T) {
	axe, g := browsertest.Axe(t), newGame(t, "hp")
	b := browsertest.Start(t)
	referee := g.referee(b, browsertest.Laptop)
	referee.Tap("Players", "Let phones on this network join", "Table")
	audit := func(p *browsertest.Page, name string) {
		for _, dark := range []bool{true, false} {
			p.Dark(dark)
			p.Audit(axe)
			p.Shot(fmt.Sprint(name, "-dark-", dark))
		}
	}
	audit(referee, "join-on-table")
	g.link(store.PlayerLink, "Pell")
	referee.Tap("Players")
	audit(referee, "seats")
	audit(b.Open(browsertest.Phone, g.link(store.JoinLink, "")), "seats-to-pick")
	referee.Resize(browsertest.Phone)
	referee.Tap("Campaign", "Delete The Barrow Road")
	audit(referee, "deleted")
}
