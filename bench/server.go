package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
)

func benchServer(l *lab) {
	l.serving("one-table", func(server *servertest.Process) error { return benchOneTable(l, server) })
	l.serving("many-tables", func(server *servertest.Process) error { return benchManyTables(l, server) })
	l.serving("busy-tables", func(server *servertest.Process) error { return benchBusyTables(l, server) })
	l.note("The server is a process of its own on loopback, and shares the cores with the browsers' stand-in. " +
		"A tap is written to disk, and drawn as HTML and gzipped for the sender and for each screen. " +
		"With 600 people, the referees strike, answer and undo, and the players write in the log; the times are those of the players' taps.")
}

// serving measures a server on a data directory.
func (l *lab) serving(dir string, measure func(*servertest.Process) error) {
	server, err := servertest.Spawn(l.binary, filepath.Join(l.dir, dir))
	if l.check(err); err == nil {
		defer server.Kill()
		l.check(measure(server))
	}
}

func (l *lab) addSpread(work string, times []time.Duration, goal string) {
	l.add(row{work: work + ", median", ours: median(times)})
	l.add(row{work: fmt.Sprintf("The same, p99 of %d taps", len(times)), ours: times[len(times)*99/100], goal: goal})
}

func benchOneTable(l *lab, server *servertest.Process) error {
	table, err := startFight(server.Client)
	if err != nil {
		return err
	}
	if err := table.openScreens(); err != nil {
		return err
	}
	times := make([]time.Duration, 900)
	for move := range times {
		if times[move], err = table.tap(move, time.Now()); err != nil {
			return err
		}
	}
	l.addSpread("From a tap to the update on six other screens", times, "30 ms")
	err = weighFirstLoad(l, table)
	l.addProcessorTime(server, table.taps)
	return err
}

// addProcessorTime ends the server, to learn how much it has used.
func (l *lab) addProcessorTime(server *servertest.Process, taps int) {
	server.Kill()
	busy := server.ProcessState.UserTime() + server.ProcessState.SystemTime()
	l.add(row{work: "The server's processor time for each tap, setting up included", ours: busy / time.Duration(taps)})
}

// weighFirstLoad adds up a player's page and all that it refers to, as they are sent.
func weighFirstLoad(l *lab, table *playedTable) error {
	phone, err := table.invite(store.PlayerLink, "Maud")
	if err != nil {
		return err
	}
	page, err := phone.Send(http.MethodGet, "/c/"+table.id, "")
	if err != nil {
		return err
	}
	paths := regexp.MustCompile(`/static/[^"]+`).FindAllString(page.Body, -1)
	slices.Sort(paths)
	sent := 0
	for _, path := range append(slices.Compact(paths), "/c/"+table.id, "/c/"+table.id) { // its stream sends the page again
		reply, err := phone.Send(http.MethodGet, path, "", "Accept-Encoding", "gzip")
		if err != nil {
			return err
		}
		sent += len(reply.Body)
	}
	l.note("A phone's first load, in mid-fight: %d KB (goal: 150 KB).", sent/1000)
	return nil
}

func benchManyTables(l *lab, server *servertest.Process) error {
	const count, seconds = 100, 21
	tables := make([]*playedTable, count)
	for i := range tables {
		var err error
		if tables[i], err = startFight(server.Client); err != nil {
			return err
		}
		if err := tables[i].openScreens(); err != nil {
			return err
		}
	}
	times, errs := make([]time.Duration, count*seconds), make([]error, count)
	began, offsets := time.Now(), rand.New(rand.NewPCG(1, 1))
	var playing sync.WaitGroup
	for i, table := range tables {
		first := began.Add(time.Duration(offsets.Int64N(int64(time.Second))))
		playing.Go(func() {
			for move := 0; move < seconds && errs[i] == nil; move++ {
				// Counted from when it was due, so that falling behind cannot hide.
				due := first.Add(time.Duration(move) * time.Second)
				time.Sleep(time.Until(due))
				times[i*seconds+move], errs[i] = table.tap(move, due)
			}
		})
	}
	playing.Wait()
	l.addSpread("100 tables of six screens, each table tapping once a second", times, "100 ms")
	notePeakMemory(l, "100 tables", server.Process.Pid)
	return errors.Join(errs...)
}

func notePeakMemory(l *lab, load string, pid int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)) // Linux alone has it
	peak := regexp.MustCompile(`VmHWM:\s*(\d+) kB`).FindSubmatch(status)
	if peak == nil {
		l.note("Skipped the server's memory: this system does not say.")
		return
	}
	kibibytes, err := strconv.Atoi(string(peak[1]))
	l.check(err)
	l.note("The server's peak memory with %s: %d MB (goal: 300 MB).", load, kibibytes*1024/1e6)
}
