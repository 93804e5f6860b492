package statblock

import (
	"slices"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// block is one stat block as a reader of layouts found it: text under keys, not yet understood.
type block struct {
	line    int
	fields  [keys]string
	given   uint32 // a bit for each key, blank or not
	special []string
	source  string

	pace      Pace     // if the layout settles it
	guesses   []Guess  // that the layout had to make
	rival     *block   // a second account of the same monster, which may disagree
	done      *Monster // in our own format, so there is nothing to infer
	keepsBest bool     // d8+d8 is the higher of the two
	described bool     // so even without statistics, it is kept for the referee to finish
	roughName bool     // taken from a sentence
}

func (b *block) has(k key) bool { return b.given&(1<<k) != 0 }

// set keeps the first value that a key is given. The text must be tidy.
func (b *block) set(k key, text string) {
	switch {
	case k == keyNone:
	case k == keySpecial:
		b.note(text)
	case b.fields[k] == "":
		b.fields[k] = undash(text)
	}
	b.given |= 1 << k
}

// setRaw is set for a value as a file holds it.
func (b *block) setRaw(k key, text string) {
	if k == keyName {
		b.set(k, unmark(text))
	} else if k != keyNone && (text != "" || k.isNumeric()) {
		b.set(k, tidy(plainNumber(text)))
	}
}

// undash drops the dashes that centre a value across a table's columns, but not a minus sign.
func undash(text string) string {
	text = strings.Trim(text, " \t")
	if trimmed := strings.TrimRight(text, " -"); trimmed != text || strings.HasPrefix(text, "- ") {
		return strings.TrimLeft(trimmed, " -")
	}
	return text
}

// note adds to what the odds leave out.
func (b *block) note(text string) {
	const most = 30
	text = input.Brief(strings.Trim(text, " ,.;:"))
	same := func(other string) bool { return strings.EqualFold(other, text) }
	if !saysNone(text) && len(b.special) < most && !slices.ContainsFunc(b.special, same) {
		b.special = append(b.special, text)
	}
}

func (b *block) hasAC() bool { return b.has(keyAC) || b.has(keyAAC) || b.has(keyDAC) }

// statistics counts the keys that describe a fighter.
func (b *block) statistics() (count int) {
	for k := keyAC; k <= keySaveAs; k++ {
		if b.has(k) {
			count++
		}
	}
	return count
}

// isStatBlock tells a stat block from a few labels in a description, or a table of ages.
func (b *block) isStatBlock() bool {
	switch {
	case b.hasAC() && b.has(keyHD):
		return true
	case b.hasAC() || b.has(keyHD):
		return b.statistics() >= 3 || b.hasAC() && b.has(keyHP)
	}
	return b.statistics() >= 4
}

// isComplete reports whether the block has all that a fight needs.
func (b *block) isComplete() bool {
	return b.hasAC() && b.has(keyHD) && b.has(keyMove) && (b.has(keyAttacks) || b.has(keyCount) || b.has(keyDamage))
}

// basicFantasy reports whether the block is headed as Basic Fantasy heads its own, and whether it says so outright.
// The older books share those headings, but their armour class descends.
func (b *block) basicFantasy(ascends bool) (is, sure bool) {
	if system := strings.ToLower(b.fields[keySystem]); strings.Contains(system, "bfrpg") || strings.Contains(system, "basic fantasy") {
		return true, true
	}
	is = ascends && !b.has(keyTHAC0) && (b.has(keyCount) || b.has(keySaveAs))
	return is, is && b.has(keySaveAs)
}
