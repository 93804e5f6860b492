package live

import (
	"time"

	"github.com/scarbook/scarbook/campaign"
)

const (
	betweenSittings = 6 * time.Hour // a pause this long by the wall clock ends one
	longestSitting  = 2000          // entries
)

// Recap returns Markdown that tells a viewer how things stand, and the last so many entries.
// With 0 it tells those of the last sitting.
func (t *Table) Recap(v campaign.Viewer, entries int) (string, error) {
	now := t.Now()
	if entries > 0 {
		return now.Recap(v, entries)
	}
	first, err := t.History().SessionStart(betweenSittings)
	if err != nil {
		return "", err
	}
	// Count only what the viewer may read, or the length of the recap would tell of the rest.
	sitting, err := t.log.Recent(now.Seq()+1, int(min(now.Seq()-first+1, longestSitting)))
	if err != nil {
		return "", err
	}
	for _, e := range sitting {
		if _, shown := e.For(v); shown && e.Prompt == "" && e.Seq >= first {
			entries++
		}
	}
	return now.Recap(v, entries)
}
