package main

import (
	"errors"
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/sheet"
)

const (
	busyTables  = 100
	busySeconds = 21
)

var busyPlayers = []string{"Brannoc", "Ysolde", "Pell", "Maud", "Wren"}

// busyTable is a referee and five players, each with a screen, and each tapping once a second whatever the others do.
// The referee plays blowAndBack. The players write numbered notes, by which a screen shows how far it has got.
type busyTable struct {
	*playedTable
	players []servertest.Client

	mu     sync.Mutex
	seenBy [][]int     // for each player and note, how many screens have shown it
	shown  []time.Time // when the last of them did, by player and then by note
	unseen sync.WaitGroup
}

func benchBusyTables(l *lab, server *servertest.Process) error {
	tables := make([]*busyTable, busyTables)
	for i := range tables {
		var err error
		if tables[i], err = seatSix(server.Client); err != nil {
			return err
		}
	}
	began, offsets := time.Now(), rand.New(rand.NewPCG(1, 1))
	first := func() time.Time { return began.Add(time.Duration(offsets.Int64N(int64(time.Second)))) }
	times, errs := make([][]time.Duration, busyTables), make([]error, busyTables)
	var playing sync.WaitGroup
	for i, table := range tables {
		firsts := make([]time.Time, 1+len(busyPlayers))
		for seat := range firsts {
			firsts[seat] = first()
		}
		playing.Go(func() { times[i], errs[i] = table.play(firsts) })
	}
	playing.Wait()
	if err := errors.Join(errs...); err != nil {
		return err
	}
	l.addSpread("100 tables of six, all 600 people tapping once a second", slices.Concat(times...), "100 ms")
	notePeakMemory(l, "600 people tapping", server.Process.Pid)
	l.addProcessorTime(server, busyTables*busySeconds*(1+len(busyPlayers)))
	return nil
}

func seatSix(referee servertest.Client) (*busyTable, error) {
	played, err := startFight(referee, campaign.AddCharacter{Sheet: sheet.Sheet{Name: "Wren"}})
	if err != nil {
		return nil, err
	}
	t := &busyTable{playedTable: played, shown: make([]time.Time, len(busyPlayers)*busySeconds)}
	t.unseen.Add(len(t.shown))
	for _, name := range busyPlayers {
		player, err := t.invite(store.PlayerLink, name)
		if err != nil {
			return nil, err
		}
		t.players, t.seenBy = append(t.players, player), append(t.seenBy, make([]int, busySeconds))
	}
	for _, viewer := range append(t.players, referee) {
		had := make([]int, len(busyPlayers))
		if err := t.openScreen(viewer, "", func(page string) { t.read(page, had) }); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// read counts the notes that a screen shows for the first time. had is how many it has shown of each player's.
func (t *busyTable) read(page string, had []int) {
	_, latest, _ := strings.Cut(page, `id="latest"`)
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, note := range strings.Split(latest, "writes: #")[1:] {
		player, second := int(note[0]-'0'), int(note[1]-'a')
		for ; had[player] <= second; had[player]++ {
			if t.seenBy[player][had[player]]++; t.seenBy[player][had[player]] == 1+len(busyPlayers) {
				t.shown[player*busySeconds+had[player]] = time.Now()
				t.unseen.Done()
			}
		}
	}
}

// play starts each of the six at their moment, the referee last. It returns how long each of the players' taps took
// to reach every screen, from when it was due, so that falling behind cannot hide.
func (t *busyTable) play(firsts []time.Time) (times []time.Duration, _ error) {
	due := func(seat, second int) time.Time { return firsts[seat].Add(time.Duration(second) * time.Second) }
	errs := make([]error, len(firsts))
	var tapping sync.WaitGroup
	for seat := range firsts {
		tapping.Go(func() {
			for second, page := 0, ""; second < busySeconds && errs[seat] == nil; second++ {
				time.Sleep(time.Until(due(seat, second)))
				page, errs[seat] = t.act(seat, second, page)
			}
		})
	}
	if tapping.Wait(); errors.Join(errs...) != nil {
		return nil, errors.Join(errs...)
	}
	caughtUp := make(chan struct{})
	go func() { t.unseen.Wait(); close(caughtUp) }()
	select {
	case <-caughtUp:
	case <-time.After(time.Minute):
		return nil, errors.New("a screen did not show a tap")
	}
	for i, shown := range t.shown {
		times = append(times, shown.Sub(due(i/busySeconds, i%busySeconds)))
	}
	return times, nil
}

var undoButton = regexp.MustCompile(`^[^>]* value="([^"]*)"`)

// act makes one tap on a page, and returns the page that answers it.
func (t *busyTable) act(seat, second int, page string) (string, error) {
	id := fmt.Sprint("second ", second)
	if seat < len(t.players) {
		return t.postAs(t.players[seat], id, "note", fmt.Sprintf(`{"text": "#%d%c"}`, seat, 'a'+second))
	}
	next := blowAndBack[second%len(blowAndBack)]
	if next.command == "undo" { // the button names the blow, and so passes over the notes since
		_, button, _ := strings.Cut(page, `id="undo"`)
		found := undoButton.FindStringSubmatch(button)
		if found == nil {
			return "", errors.New("the referee's page has no Undo")
		}
		next.keys = html.UnescapeString(found[1])
	}
	return t.postAs(t.referee, id, next.command, next.keys)
}
