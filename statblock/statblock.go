// Package statblock reads the monsters that a referee already owns, and makes each a sheet that every harm system can use.
//
// Thin readers of layouts (text, Markdown, CSV, JSON, YAML) find labelled fields. One tolerant reader turns
// those fields into a [Monster], and marks as a [Guess] whatever it had to infer.
package statblock

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
)

// Limits, all far above real use.
const (
	MaxBytes    = 32 << 20 // in one file
	MaxMonsters = 100_000  // in one file, counting entries that cannot be read
	MaxField    = 1000     // bytes in one statistic
	MaxSource   = 30_000   // bytes of a monster's own text that are kept; a spreadsheet's cell holds no more
)

// Reader says how to settle what a stat block leaves open. The zero Reader goes by the blocks themselves.
type Reader struct {
	AC    Direction         `json:"ac,omitempty" enum:"ascending,descending" doc:"Which way an armour class that is one bare number runs."`
	Move  Pace              `json:"move,omitempty" enum:"turn,round" doc:"Whether movement is in feet a turn or feet a round."`
	Rules *houserules.Rules `json:"-"` // what a bestiary file of our own is checked against; nil for the rules as written
}

// Direction is which way armour class runs.
type Direction string

// The directions.
const (
	Ascending  Direction = "ascending"
	Descending Direction = "descending"
)

// Pace is the time that a printed movement rate covers.
type Pace string

// The paces.
const (
	PerTurn  Pace = "turn"
	PerRound Pace = "round"
)

// Batch is what came of reading some stat blocks.
type Batch struct {
	Monsters []Monster `json:"monsters"`
	Problems []Problem `json:"problems"`
}

// Problem is an entry that could not be read, or could be read only in part.
type Problem struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Name    string `json:"name,omitempty"`
	Cause   string `json:"cause"`
	Skipped bool   `json:"skipped"`                // no monster came of it
	OpenAC  bool   `json:"ambiguous_ac,omitempty"` // setting [Reader.AC] would settle it
}

// Err returns the problem as an [input.Error].
func (p Problem) Err() error {
	cause := p.Cause
	if p.Name != "" {
		cause = p.Name + ": " + cause
	}
	return &input.Error{File: input.Printable(p.File), Line: p.Line, Cause: cause}
}

func (p Problem) String() string {
	if p.Skipped {
		return "Skipped " + p.Err().Error()
	}
	return "Check " + p.Err().Error()
}

// Add appends another batch.
func (b *Batch) Add(more Batch) {
	b.Monsters, b.Problems = append(b.Monsters, more.Monsters...), append(b.Problems, more.Problems...)
}

// Read reads every stat block in a file. name is what problems call it.
// Only a file past a limit is an error: an entry that cannot be read is a [Problem].
func (r Reader) Read(name string, from io.Reader) (Batch, error) {
	text, err := input.Text(name, from, MaxBytes)
	if err != nil {
		return Batch{}, err
	}
	if r.Rules == nil {
		r.Rules = houserules.Default()
	}
	f := &file{Reader: r, name: name}
	f.read(unwrap(text))
	if f.refusal != nil {
		return Batch{}, f.refusal
	}
	batch := f.batch()
	restoreHardSpaces(text, batch.Monsters)
	return batch, nil
}

// ReadOne reads text that should hold exactly one stat block, all of it legible.
func (r Reader) ReadOne(text string) (Monster, error) {
	batch, err := r.Read("", strings.NewReader(text))
	switch {
	case err != nil:
		return Monster{}, err
	case len(batch.Problems) > 0:
		return Monster{}, input.Errorf("%s", batch.Problems[0].Cause)
	case len(batch.Monsters) > 1:
		return Monster{}, input.Errorf("this is %d stat blocks; give one", len(batch.Monsters))
	}
	return batch.Monsters[0], nil
}

// file gathers what the readers of layouts find in one file.
type file struct {
	Reader
	name     string
	blocks   []*block
	problems []Problem
	byRound  bool  // nearly all of its entries give movement in feet a round
	refusal  error // past a limit
}

func (f *file) read(text string) {
	switch {
	case strings.Count(text, "\x00") > 1+len(text)/1000 || strings.HasPrefix(text, "%PDF"):
		f.skip(0, "", "this is not a text file; copy the text out of it, or save it as CSV or as UTF-8 text")
	case looksLikeJSON(text):
		f.readJSON(text)
	case looksLikeYAML(f.name, text):
		f.readYAML(text)
	case looksLikeHTML(text):
		f.readText(htmlToText(text))
	case !f.readCSV(text):
		f.readText(text)
	}
	if len(f.blocks)+len(f.problems) == 0 {
		f.skip(0, "", `found no stat block; one needs an armour class and Hit Dice, as in "Ogre: AC 5 [14], HD 4+1, Att 1 × club (1d10)"`)
	}
}

func (f *file) add(b *block) {
	f.blocks = append(f.blocks, b)
	f.checkCount()
}

// skip reports an entry that no monster came of.
func (f *file) skip(line int, name, cause string) {
	f.report(Problem{Line: line, Name: name, Cause: cause, Skipped: true})
	f.checkCount()
}

func (f *file) report(p Problem) {
	p.File, p.Name, p.Cause = f.name, input.Brief(p.Name), input.Printable(p.Cause)
	f.problems = append(f.problems, p)
}

func (f *file) checkCount() {
	if len(f.blocks)+len(f.problems) > MaxMonsters {
		f.refuseCount()
	}
}

func (f *file) refuseCount() {
	f.refuse(0, fmt.Sprintf("the file holds more than the limit of %d entries; split it", MaxMonsters))
}

func (f *file) refuse(line int, cause string) {
	if f.refusal == nil {
		f.refusal = &input.Error{File: f.name, Line: line, Cause: cause}
	}
}

// stem returns the name that the file suggests for a monster that has none.
func (f *file) stem() string {
	extension := filepath.Ext(f.name)
	if extension == "" {
		return ""
	}
	return strings.ReplaceAll(strings.TrimSuffix(filepath.Base(f.name), extension), "_", " ")
}

func (f *file) batch() Batch {
	monsters := make([]Monster, 0, len(f.blocks))
	ascends := mostlyAscending(f.blocks)
	f.byRound = ascends && mostlyBasicFantasy(f.blocks)
	for _, b := range f.blocks {
		if m, ok := f.convert(b, ascends); ok {
			monsters = append(monsters, m)
		}
	}
	slices.SortStableFunc(f.problems, func(a, b Problem) int { return a.Line - b.Line })
	return Batch{Monsters: monsters, Problems: f.problems}
}
