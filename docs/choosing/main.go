// Choosing writes docs/choosing.md and its charts. Every figure and every verdict comes from the run.
//
// Run it from the root of the repository:
//
//	go run ./docs/choosing
package main

import (
	"context"
	_ "embed"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/lab"
	"github.com/scarbook/scarbook/odds"
)

//go:embed page.md.tmpl
var pageTemplate string

var options = lab.Options{Options: odds.Options{Seed: 1}}

// page is what the template is filled with.
type page struct {
	Levels   levels
	Findings []finding
}

func main() {
	p := page{Levels: byLevel()}
	for _, test := range claims {
		p.Findings = append(p.Findings, test())
	}
	var text strings.Builder
	check(template.Must(template.New("").Parse(pageTemplate)).Execute(&text, p))
	check(os.WriteFile("docs/choosing.md", []byte(text.String()), 0o644))
	for name, svg := range p.Levels.Charts {
		check(os.WriteFile(filepath.Join("docs/choosing", name+".svg"), []byte(svg), 0o644))
	}
}

// check ends the run on a fault. All the input is written in this package, so there is nothing to recover from.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// between reads a fight between two lists of members.
func between(system, first, second string) *encounter.Encounter {
	file := fmt.Sprintf("rules: %s\nsides: [{name: Party, members: [%s]}, {name: Foes, members: [%s]}]", system, first, second)
	return must(encounter.Read("choosing", strings.NewReader(file)))
}

func oddsOf(e *encounter.Encounter) *odds.Result {
	return must(lab.Odds(context.Background(), e.Fight(), options))
}

// table is rows of cells, of which the first is the header.
type table [][]string

func (t *table) add(cells ...string) { *t = append(*t, cells) }

// String writes the table in Markdown.
func (t table) String() string {
	var lines []string
	for i, row := range t {
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
		if i == 0 {
			lines = append(lines, "|---|"+strings.Repeat("---|", len(row)-1))
		}
	}
	return strings.Join(lines, "\n")
}
