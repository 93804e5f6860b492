package statblock

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// reading is the one reader of fields, at work on one block.
type reading struct {
	*block
	file *file
	m    Monster

	bareAscending bool // its armour class is one ascending number, or absent
	severalSizes  bool // its Hit Dice are a range or a list
}

// convert makes a monster of a block, or reports why not. ascends says that the rest of the file's armour classes do.
func (f *file) convert(b *block, ascends bool) (Monster, bool) {
	if b.done != nil {
		return *b.done, true
	}
	r := &reading{block: b, file: f, m: Monster{Guesses: b.guesses, Source: cleanSource(b.source)}}
	r.readName()
	if cause := r.illegible(); cause != "" {
		f.report(Problem{Line: b.line, Name: r.m.Name, Cause: cause, Skipped: true})
		return Monster{}, false
	}
	if !r.readAC(ascends) {
		return Monster{}, false
	}
	r.readHitDice()
	r.readBonus()
	r.readMove()
	r.readMorale()
	r.readSize()
	r.readAttacks()
	if len(b.special) == 0 && strings.Contains(b.fields[keyHD], "*") {
		b.note("special abilities, starred in its Hit Dice")
	}
	r.m.Special = b.special
	r.crossCheck()
	return r.m, true
}

func (r *reading) readName() {
	r.m.Name = strings.TrimSpace(input.Printable(fmt.Sprintf("%.*s", sheet.MaxName, r.fields[keyName])))
	switch {
	case r.m.Name == "":
		r.m.Name = cmp.Or(input.Brief(r.file.stem()), Unnamed)
		r.guess("name", r.m.Name, "the block has no name")
	case r.roughName:
		r.guess("name", r.m.Name, "the words before the block")
	}
}

// illegible says why nothing can be made of the block, if so.
func (r *reading) illegible() string {
	numbers := false
	for k, text := range r.fields[:keySize] {
		switch {
		case len(text) > MaxField:
			return fmt.Sprintf("%s is longer than the limit of %d letters for one statistic", input.Quote(text), MaxField)
		case strings.Contains(text, "\uFFFD"):
			return "some of its letters are not UTF-8; save the file as UTF-8"
		}
		numbers = numbers || key(k).isNumeric() && strings.ContainsAny(text, "0123456789")
	}
	switch {
	case numbers:
	case r.described || defers(r.fields[keyHD]) && r.hasAC():
		r.doubt("it has a description but no statistics, so all of its figures are guesses")
	default:
		return `it has no armour class or Hit Dice that can be read; write them like "AC 5 [14], HD 4+1"`
	}
	return ""
}

// defers reports whether a value sends the reader elsewhere for the figure.
func defers(text string) bool {
	_, found := after(text, "see ", "as ", "by ", "per ", "same ", "var", "special")
	return found
}

func (r *reading) guess(key, value, why string) {
	r.m.Guesses = append(r.m.Guesses, Guess{Key: key, Value: value, Why: why})
}

// doubt reports a value that could not be used, though the monster could.
func (r *reading) doubt(format string, args ...any) {
	r.file.report(Problem{Line: r.line, Name: r.m.Name, Cause: fmt.Sprintf(format, args...)})
}

// fallBack marks as a guess the value that stands in for one that is missing or cannot be read.
func (r *reading) fallBack(key, what, text, value string) {
	why := "the block gives no " + what
	if !saysNone(text) {
		why = fmt.Sprintf("%s could not be read as %s", input.Quote(text), what)
		r.doubt("%s, so %s stands in for it", why, value)
	}
	r.guess(key, value, why)
}

// crossCheck marks as guesses the fields that the monster's own description contradicts.
func (r *reading) crossCheck() {
	if r.rival == nil {
		return
	}
	told, ok := (&file{Reader: r.file.Reader}).convert(r.rival, false)
	if !ok {
		return
	}
	for _, key := range []string{"hd", "ac", "attack", "move", "morale"} {
		ours, theirs := r.m.value(Guess{Key: key}), told.value(Guess{Key: key})
		if ours != theirs && theirs != strconv.Itoa(0) && !told.IsGuessed(key) && !r.m.IsGuessed(key) {
			r.guess(key, ours, "its own description says "+theirs)
		}
	}
}
