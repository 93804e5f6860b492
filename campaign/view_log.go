package campaign

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
)

// EntryView is an entry as one viewer may read it.
type EntryView struct {
	Seq    Seq           `json:"seq,omitempty"` // the referee's only: gaps would tell players of secrets
	At     clock.Time    `json:"at"`
	Title  string        `json:"title"`
	Lines  []chance.Line `json:"lines,omitempty"`
	Prompt ID            `json:"prompt,omitempty"` // the command has stopped at a question
	// Sample marks a preview that needed dice, and so is one way that they could fall.
	Sample bool `json:"sample,omitempty"`
}

// For returns what a viewer may read of the entry, if anything.
func (e Entry) For(v Viewer) (EntryView, bool) {
	title := e.Title.For(v)
	if title == "" && !v.Referee {
		return EntryView{}, false
	}
	view := EntryView{At: e.At, Title: title, Lines: v.lines(e.Lines), Prompt: e.Prompt}
	if v.Referee {
		view.Seq = e.Seq
	}
	return view, true
}

// Log returns the last finished steps in force that a viewer may read, at most limit, newest first.
// before pages back from an entry's number; 0 starts at the end.
func (c *Campaign) Log(v Viewer, before Seq, limit int) ([]EntryView, error) {
	const mostScanned = 5000 // beyond limit, in a long run of entries that the viewer may not read
	if before <= 0 {
		before = c.seq + 1
	}
	var log []EntryView
	for scanned := 0; c.history != nil && len(log) < limit && scanned-limit < mostScanned; {
		entries, err := c.history.Recent(before, limit)
		if len(entries) == 0 || err != nil {
			return log, err
		}
		for _, e := range entries {
			if view, shown := e.For(v); shown && e.Prompt == "" && len(log) < limit {
				log = append(log, view)
			}
		}
		before, scanned = entries[len(entries)-1].Seq, scanned+len(entries)
	}
	return log, nil
}
