package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceFile = regexp.MustCompile(`(?i)(licen[cs]e|copying|notice|patents)`)

// licences gathers those of Go, of every module in the target's binary, and of the scripts that it embeds.
func (t target) licences() ([]byte, error) {
	modules, err := t.goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	goRoot, err := t.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	works := slices.Compact(slices.Sorted(strings.SplitSeq(modules, "\n")))
	var all bytes.Buffer
	for _, work := range append(works, "Go\t"+goRoot, "htmx\tinternal/web/assets/htmx") {
		if name, dir, found := strings.Cut(work, "\t"); found {
			if err := appendLicences(&all, name, dir); err != nil {
				return nil, err
			}
		}
	}
	return all.Bytes(), nil
}

func appendLicences(all *bytes.Buffer, name, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	before := all.Len()
	for _, entry := range entries {
		if entry.IsDir() || !licenceFile.MatchString(entry.Name()) || filepath.Ext(entry.Name()) == ".go" {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(all, "==== %s: %s ====\n\n%s\n\n", name, entry.Name(), bytes.TrimSpace(text))
	}
	if all.Len() == before {
		return fmt.Errorf("%s has no licence file", name)
	}
	return nil
}
