package sheet

import (
	_ "embed" // the bestiary
	"slices"
	"sync"

	"github.com/scarbook/scarbook/input"
)

//go:embed bestiary.yaml
var bestiaryYAML string

var bestiary = sync.OnceValue(func() []Sheet { return input.MustDecode[[]Sheet]("bestiary.yaml", bestiaryYAML) })

// Bestiary returns the creatures that Scarbook comes with, ready for [Tables.Resolve].
func Bestiary() []Sheet { return slices.Clone(bestiary()) }

// Names returns the name of each sheet.
func Names(sheets []Sheet) []string {
	names := make([]string, len(sheets))
	for i := range sheets {
		names[i] = sheets[i].Name
	}
	return names
}

// Lookup returns the first of the sheets with that name.
func Lookup(name string, sheets []Sheet) (Sheet, error) {
	names := Names(sheets)
	found, err := input.OneOf("monster", name, names)
	if err != nil {
		return Sheet{}, err
	}
	return sheets[slices.Index(names, found)], nil
}
