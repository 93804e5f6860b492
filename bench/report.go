package main

import (
	"fmt"
	"io"
	"time"
)

// row is one measurement. Without a peer, or if the peer was skipped, theirs is 0.
type row struct {
	work   string
	ours   time.Duration
	peer   string
	theirs time.Duration
	goal   string
}

func (l *lab) add(r row) { l.rows = append(l.rows, r) }

// note adds a line under the table.
func (l *lab) note(format string, args ...any) {
	l.notes = append(l.notes, fmt.Sprintf(format, args...))
}

func (l *lab) print(w io.Writer, name string) {
	fmt.Fprintf(w, "\n## %s\n\n| Work | Scarbook | Beside | Its time | Ratio | Goal |\n|---|--:|---|--:|--:|---|\n", name)
	for _, r := range l.rows {
		theirs, ratio := "", ""
		if r.theirs > 0 {
			theirs, ratio = short(r.theirs), fmt.Sprintf("%.2f×", float64(r.theirs)/float64(r.ours))
		}
		fmt.Fprintf(w, "| %s | %s | %s | %s | %s | %s |\n", r.work, short(r.ours), r.peer, theirs, ratio, r.goal)
	}
	for _, note := range l.notes {
		fmt.Fprintf(w, "\n%s\n", note)
	}
}

// short gives three significant digits.
func short(d time.Duration) string {
	unit := time.Nanosecond
	for d >= 1000*unit {
		unit *= 10
	}
	return d.Round(unit).String()
}
