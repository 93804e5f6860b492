// Package examples holds starter files. The comment on the first line of each says what it is.
package examples

import (
	"embed"
	"io/fs"
	"strings"

	"github.com/scarbook/scarbook/input"
)

//go:embed *.yaml
var files embed.FS

// Example is one starter file.
type Example struct {
	Name  string `json:"name"`
	About string `json:"about"`
	Text  string `json:"text"`
}

// All returns the examples in alphabetical order.
func All() []Example {
	// Embedded files cannot fail to be read.
	paths, _ := fs.Glob(files, "*.yaml")
	all := make([]Example, len(paths))
	for i, path := range paths {
		text, _ := files.ReadFile(path)
		all[i] = Example{Name: strings.TrimSuffix(path, ".yaml"), Text: string(text)}
		if first, _, _ := strings.Cut(all[i].Text, "\n"); strings.HasPrefix(first, "#") {
			all[i].About = strings.TrimSpace(first[1:])
		}
	}
	return all
}

// Named returns the example with that name, with or without its ".yaml".
func Named(name string) (Example, error) {
	byName := map[string]Example{}
	var names []string
	for _, example := range All() {
		byName[example.Name], names = example, append(names, example.Name)
	}
	name, err := input.OneOf("example", strings.TrimSuffix(name, ".yaml"), names)
	return byName[name], err
}
