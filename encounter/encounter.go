// Package encounter reads encounter files: two sides, and the rules that they fight under.
package encounter

import (
	"cmp"
	"io"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// MaxFighters is the most that a side can have.
const MaxFighters = 1000

// Encounter is a fight as a file describes it.
type Encounter struct {
	Rules *houserules.Rules
	Sides [2]fight.Side

	source input.Value
	reader Reader
}

// Reader says what an encounter file is read against. The zero Reader uses what Scarbook comes with.
type Reader struct {
	Rules    *houserules.Rules // the file's own settings go on top
	Monsters []sheet.Sheet     // looked in before the built-in bestiary
}

// File is the keys of an encounter file.
type File struct {
	houserules.File
	Sides []input.Value `json:"sides" doc:"The two sides."`
}

// Read reads an encounter file with the zero [Reader]. name is what errors call it.
func Read(name string, r io.Reader) (*Encounter, error) { return Reader{}.Read(name, r) }

// Read reads an encounter file. name is what errors call it.
func (r Reader) Read(name string, from io.Reader) (*Encounter, error) {
	value, err := input.ReadYAML(name, from)
	if err != nil {
		return nil, err
	}
	return r.Decode(value)
}

// Decode reads an encounter that is already parsed.
func (r Reader) Decode(source input.Value) (*Encounter, error) {
	if r.Rules == nil {
		r.Rules = houserules.Default()
	}
	var file File
	err := r.Rules.DecodeFile(source, input.Fields(&file))
	if err != nil {
		return nil, err
	}
	e := &Encounter{source: source, reader: r}
	if e.Rules, err = r.Rules.Apply(source); err != nil {
		return nil, cmp.Or(r.strayTactic(file.Settings), err)
	}
	if len(file.Sides) != len(e.Sides) {
		return nil, source.Locate(input.At(input.Errorf("an encounter has exactly two sides, and this has %d", len(file.Sides)), "sides"))
	}
	r.Rules = e.Rules
	e.Sides, err = r.sides([2]input.Value(file.Sides))
	return e, err
}

// Under returns the same encounter under another harm system.
func (e *Encounter) Under(system string) (*Encounter, error) {
	rules, err := e.Rules.Under(system)
	if err != nil {
		return nil, err
	}
	under := *e
	under.Rules, under.source = rules, e.source.With([]string{"rules"}, input.Scalar(system))
	return &under, nil
}

// Fight returns the fight, ready to be played or worked out.
func (e *Encounter) Fight() *fight.Fight {
	return &fight.Fight{System: e.Rules.System, Settings: e.Rules.Fight, Sides: e.Sides}
}
