package campaign

import (
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/input"
)

// Viewer is who acts or looks. The zero Viewer may only watch, and sees what the whole table sees.
type Viewer struct {
	Referee  bool `json:"referee,omitempty"`
	Creature ID   `json:"creature,omitempty"` // a player's character
}

// The viewers who play no character.
var (
	Referee = Viewer{Referee: true}
	TV      = Viewer{}
)

// Player returns the viewer who plays a character.
func Player(character ID) Viewer { return Viewer{Creature: character} }

// Runs reports whether the viewer acts for a creature, and so sees its sheet.
func (v Viewer) Runs(creature ID) bool { return v.Referee || creature != "" && v.Creature == creature }

// Text is words in which some parts read one way for the referee and another for the players.
// Each such part is U+0001, the referee's words, U+001F, the players' words, U+0002.
// What people type has its control characters taken out, so it cannot forge one.
type Text string

const (
	veilOpen  = '\x01'
	veilSplit = '\x1f'
	veilClose = '\x02'
)

// veil returns words that the players read as public. If that is empty, they get none of the text that it is part of.
func veil(secret, public string) Text {
	if secret == public && secret != "" {
		return Text(input.Printable(secret))
	}
	return Text(string(veilOpen) + input.Printable(secret) + string(veilSplit) + input.Printable(public) + string(veilClose))
}

// For returns the text as a viewer reads it, or "" if it tells of something hidden from them.
func (t Text) For(v Viewer) string {
	if !v.Referee && strings.Contains(string(t), string(veilSplit)+string(veilClose)) {
		return ""
	}
	shown := true
	return input.Printable(strings.Map(func(r rune) rune {
		switch {
		case r == veilOpen:
			shown = v.Referee
		case r == veilSplit:
			shown = !v.Referee
		case r == veilClose:
			shown = true
		case shown:
			return r
		}
		return -1
	}, string(t)))
}

// The kinds of line that a campaign adds to those of a rule. Only the referee sees them.
const (
	Secret  chance.LineKind = "secret"
	Warning chance.LineKind = "warning" // the referee has overruled the rules, or may have slipped
)

// lines returns those of a story that the viewer may read.
func (v Viewer) lines(story []chance.Line) []chance.Line {
	var shown []chance.Line
	for _, line := range story {
		switch line.Kind {
		case chance.Heading, chance.Action, chance.Told, chance.Grave:
		case chance.Dice, chance.Tally:
			if !v.Runs(ID(line.Owner)) {
				continue
			}
		default:
			if !v.Referee {
				continue
			}
		}
		if !v.Runs(ID(line.Owner)) {
			line.Owner = ""
		}
		if line.Text = Text(line.Text).For(v); line.Text != "" {
			shown = append(shown, line)
		}
	}
	return shown
}
