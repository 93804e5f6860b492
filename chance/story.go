package chance

import "fmt"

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
