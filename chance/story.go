package chance

import (
	"fmt"
	"hash/crc32"
	"strings"
)

// Story collects what happened, in words. A nil Story is one that nobody is listening to.
type Story struct {
	Lines []Line
}

// LineKind says what a line of a story tells.
type LineKind string

// The kinds of line.
const (
	Heading LineKind = "heading" // a new round, or the end of a fight
	Action  LineKind = "action"  // someone sets out to do something
	Dice    LineKind = "dice"    // a roll and what it showed
	Told    LineKind = "told"    // what anyone there would see
	Grave   LineKind = "grave"   // likewise, and it takes someone out of the fight
	Tally   LineKind = "tally"   // numbers off the owner's sheet, which others may not know
)

// Line is one sentence of a story.
type Line struct {
	Kind  LineKind `json:"kind"`
	Text  string   `json:"text"`
	Owner Owner    `json:"owner,omitempty"` // whose dice or numbers they are
}

// Sayf adds a line.
func (s *Story) Sayf(kind LineKind, owner Owner, format string, args ...any) {
	if s != nil {
		s.Lines = append(s.Lines, Line{Kind: kind, Owner: owner, Text: fmt.Sprintf(format, args...)})
	}
}

// Wordings are formats that say the same thing. One that leaves out some arguments must number the rest: %[2]s.
type Wordings []string

// Varyf adds a line in one of its wordings. The story so far picks which, so it costs no dice, and a replay reads the same.
func (s *Story) Varyf(kind LineKind, owner Owner, wordings Wordings, args ...any) {
	if s == nil {
		return
	}
	pick := uint32(len(s.Lines))
	for _, line := range s.Lines[max(0, len(s.Lines)-2):] {
		pick = crc32.Update(pick, crc32.IEEETable, []byte(line.Text))
	}
	format := wordings[pick%uint32(len(wordings))]
	if !strings.Contains(format, "%") {
		args = nil
	}
	s.Sayf(kind, owner, format, args...)
}
