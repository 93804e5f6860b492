package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// lab is what a suite measures with. It keeps the first failure, after which commands do nothing,
// so a suite reads as a plain list of measurements.
type lab struct {
	binary string // scarbook, freshly built
	dir    string // temporary
	rows   []row
	notes  []string
	err    error
}

// command is a program and its arguments.
type command []string

func (l *lab) scarbook(args ...string) command { return append(command{l.binary}, args...) }

// check keeps err if it is the first failure.
func (l *lab) check(err error) {
	if l.err == nil {
		l.err = err
	}
}

// file writes a temporary file and returns its path.
func (l *lab) file(name, content string) string {
	path := filepath.Join(l.dir, name)
	l.check(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// has reports whether a peer's program is installed, and notes it if not.
func (l *lab) has(program string) bool {
	_, err := exec.LookPath(program)
	if err != nil {
		l.note("Skipped %s: it is not installed.", program)
	}
	return err == nil
}

// npm installs packages beside the temporary files, and notes it if it cannot.
func (l *lab) npm(packages ...string) bool {
	if !l.has("npm") {
		return false
	}
	install := exec.Command("npm", append([]string{"install", "--prefix", l.dir, "--ignore-scripts", "--no-audit", "--no-fund"}, packages...)...)
	install.Stderr = os.Stderr
	err := install.Run()
	if err != nil {
		l.note("Skipped %v: npm install failed (%v).", packages, err)
	}
	return err == nil
}

// output runs c and returns what it printed.
func (l *lab) output(c command) []byte {
	if l.err != nil {
		return nil
	}
	out, err := exec.Command(c[0], c[1:]...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%v: %w: %s", c, err, bytes.TrimSpace(exit.Stderr))
	}
	l.check(err)
	return out
}

const (
	fewestRuns = 3
	mostRuns   = 201
	timeForAll = time.Second // more runs are made while they fit in this
)

// race times whole processes by the wall clock. They take turns, so that a busy spell slows them alike.
func (l *lab) race(commands ...command) []time.Duration {
	times := make([][]time.Duration, len(commands))
	began := time.Now()
	for run := 0; run < fewestRuns || run < mostRuns && time.Since(began) < timeForAll; run++ {
		for i, c := range commands {
			start := time.Now()
			l.output(c)
			times[i] = append(times[i], time.Since(start))
		}
	}
	medians := make([]time.Duration, len(commands))
	for i := range times {
		medians[i] = median(times[i])
	}
	return medians
}

// inProcess times one call of work, in batches that are long enough for the clock.
func inProcess(work func()) time.Duration {
	const batches, longEnough = 7, 30 * time.Millisecond
	var times []time.Duration
	for calls := 1; len(times) < batches; {
		start := time.Now()
		for range calls {
			work()
		}
		if took := time.Since(start); took < longEnough {
			calls *= 2
		} else {
			times = append(times, took/time.Duration(calls))
		}
	}
	return median(times)
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}
