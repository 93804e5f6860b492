package campaign

import (
	"bytes"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
)

// tx is a draft of the campaign, which one command changes or one view reads.
//
// A command that stops at a question loses its draft, and is run again from the start with one more answer.
type tx struct {
	campaign *Campaign
	who      Viewer
	overrule bool
	quiet    bool // nobody reads the story

	reads   map[slot]bool // nil in a view
	writes  map[slot]record
	written []slot     // in order
	roster  []Creature // the party, until a creature is written
	made    int        // IDs

	ask   chance.Asker
	story *chance.Story // nil if quiet
	title Text
	pins  map[Ref]ID // what names meant when the command was given
	asking

	lodging Lodging     // for the nights of any rest
	awaited func(event) // if set, is shown what a skip with no length waits for
}

// look returns a draft for reading.
func (c *Campaign) look(v Viewer) *tx { return &tx{campaign: c, who: v} }

func (t *tx) write(at slot, value record) {
	if t.writes == nil {
		t.writes = map[slot]record{}
	}
	if _, again := t.writes[at]; !again {
		t.written = append(t.written, at)
	}
	if t.writes[at] = value; at.kind == creatures.name {
		t.roster = nil
	}
}

var rulesInForce = newKind[*houserules.Rules]("rules")

func (t *tx) rules() *houserules.Rules {
	if rules := rulesInForce.one(t); rules != nil {
		return rules
	}
	return houserules.Default()
}

// seq returns the number that the entry will have.
func (t *tx) seq() Seq { return t.campaign.seq + 1 }

// newID returns an ID that no record has had, and the same one each time that its command is run again.
// A counter would tell players how much they have not been shown.
func (t *tx) newID() ID {
	t.made++
	return ID(t.digest(fmt.Sprint(t.step, t.made)))
}

// digest returns a short mark of some text, from which the text cannot be guessed.
func (t *tx) digest(text string) string {
	salt, _ := salts.peek(t, "")
	sum := sha256.Sum256([]byte(salt + text))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:7])[:10])
}

// order returns a number that sorts after all those given out before. Players must not see it.
func (t *tx) order() int64 {
	t.made++
	return int64(t.seq())<<16 + int64(t.made)
}

// titlef names the entry. Call it before the first question. If it names something hidden, players see none of the entry.
func (t *tx) titlef(format string, args ...any) {
	if !t.quiet {
		t.title = Text(fmt.Sprintf(format, args...))
	}
}

// secretf names an entry that only the referee sees.
func (t *tx) secretf(format string, args ...any) {
	t.titlef(format, args...)
	t.title += veil("", "")
}

// sayf tells the whole table. A [Creature] prints as each viewer knows it.
func (t *tx) sayf(format string, args ...any) { t.story.Sayf(chance.Told, "", format, args...) }

// tallyf tells the referee and a creature's own player.
func (t *tx) tallyf(whose ID, format string, args ...any) {
	t.story.Sayf(chance.Tally, chance.Owner(whose), format, args...)
}

// warnf tells the referee.
func (t *tx) warnf(format string, args ...any) { t.story.Sayf(Warning, "", format, args...) }

// impossible refuses a step that the rules forbid. If the referee has overruled them, it notes that and returns nil.
func (t *tx) impossible(format string, args ...any) error {
	if !t.overrule {
		return refuse(Impossible, format, args...)
	}
	t.warnf("Overruled: %s.", fmt.Sprintf(format, args...))
	return nil
}

// Limits on what people type, in letters.
const (
	MaxLine  = 500
	MaxNotes = 20_000
)

// typed returns a line that someone typed under a key, fit to be stored and told.
func typed(key, text string, most int) (string, error) {
	if utf8.RuneCountInString(text) > most {
		return "", input.At(input.Errorf("write at most %d letters", most), key)
	}
	return strings.TrimSpace(input.Printable(text)), nil
}

// changes lists what the draft has changed.
func (t *tx) changes() ([]Change, error) {
	changes := make([]Change, 0, len(t.written))
	for _, at := range t.written {
		change := Change{Key: at.key(), before: t.campaign.records[at.kind][at.id], after: t.writes[at]}
		if !t.quiet {
			var err error
			if change.Before, err = encode(change.before); err != nil {
				return nil, err
			}
			if change.After, err = encode(change.after); err != nil {
				return nil, err
			}
		}
		if t.quiet || !bytes.Equal(change.Before, change.After) {
			changes = append(changes, change)
		}
	}
	return changes, nil
}

func encode(value record) (json.RawMessage, error) {
	if value == nil {
		return nil, nil
	}
	return json.Marshal(value)
}

// touched lists what the draft has read or written.
func (t *tx) touched() []Key {
	keys := make([]Key, 0, len(t.reads)+len(t.written))
	for at := range t.reads {
		keys = append(keys, at.key())
	}
	for _, at := range t.written {
		if !t.reads[at] && !isBookkeeping(at) {
			keys = append(keys, at.key())
		}
	}
	slices.Sort(keys)
	return keys
}
