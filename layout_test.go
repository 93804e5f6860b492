package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from the bottom up. Each may import only those of earlier lines.
// A folder that is not listed belongs with its parent.
var layers = []string{
	"input handout chart",
	"dice examples",
	"chance clock",
	"sheet",
	"rest burden",
	"travel dungeon",
	"harm",
	"harm/*",
	"fight",
	"houserules",
	"odds",
	"statblock",
	"encounter",
	"trip lab",
	"campaign",
	"expedition",
	"schemas",
	"internal/store internal/report",
	"internal/live",
	"internal/access",
	"internal/web internal/api",
	"internal/server",
	"internal/*",
	"internal/cli",
	". bench",
}

func layerOf(folder string) (layer int, listedAs string) {
	for ; ; folder = path.Dir(folder) {
		for _, name := range []string{folder, path.Dir(folder) + "/*"} {
			if i := slices.IndexFunc(layers, func(line string) bool { return slices.Contains(strings.Fields(line), name) }); i >= 0 {
				return i, folder
			}
		}
	}
}

func TestImportsPointDownTheLayoutOnly(t *testing.T) {
	err := fs.WalkDir(os.DirFS("."), ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") || strings.HasSuffix(path.Dir(file), "test") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		own, folder := layerOf(path.Dir(file))
		for _, spec := range parsed.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/scarbook/scarbook/")
			if !ours {
				continue
			}
			if layer, other := layerOf(imported); layer >= own && other != folder {
				t.Errorf("%s imports %s, which is not below it in the layers of layout_test.go", file, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
