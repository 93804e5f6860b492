package statblock

import (
	"cmp"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/scarbook/scarbook/input"
)

func looksLikeYAML(name, text string) bool {
	if extension := strings.ToLower(filepath.Ext(name)); extension == ".yaml" || extension == ".yml" {
		return true
	}
	return yamlOpening().MatchString(text[:min(len(text), MaxSource)])
}

// yamlOpening matches our own key, or a list, perhaps under a key, whose first item has keys of its own.
var yamlOpening = lazyPattern(`(?i)\A(?:\s*(?:#.*|---) *\n)*\s*(?:"?` + ownKey + `"? *: *(?:\[|#.*\n|\n)|(?:\w+: *\n\s*)?- +(?:\{|\w+:.*\n +\w+:))`)

// readYAML reads a list an item at a time, so that a fault in one spares the others and the file can be any length.
// A file that is not such a list, or whose items refer to one another, is read whole.
func (f *file) readYAML(text string) {
	under, items := yamlItems(text)
	if len(items) == 0 {
		items = []yamlItem{{text: text}}
	}
	if len(items) > MaxMonsters {
		f.refuseCount()
		return
	}
	// YAML is slow to parse, so each processor takes a share of the list.
	shares := slices.Collect(slices.Chunk(items, len(items)/runtime.GOMAXPROCS(0)+1))
	parts := make([]file, len(shares))
	var readers sync.WaitGroup
	for i, share := range shares {
		parts[i] = file{Reader: f.Reader, name: f.name}
		readers.Go(func() { parts[i].readItems(under, share) })
	}
	readers.Wait()
	for _, part := range parts {
		f.blocks, f.problems, f.refusal = append(f.blocks, part.blocks...), append(f.problems, part.problems...), cmp.Or(f.refusal, part.refusal)
	}
	f.checkCount()
}

func (f *file) readItems(under string, items []yamlItem) {
	for _, item := range items {
		value, err := input.ParseYAML(f.name, item.text)
		fault, _ := errors.AsType[*input.Error](err)
		switch {
		case f.refusal != nil:
			return
		case err == nil:
			n := yamlNode(value, item, isOwnKey(under))
			f.readTree(&n, under, true)
		case strings.Contains(fault.Cause, "more than"):
			f.refuse(item.above+fault.Line, fault.Cause)
		default:
			f.skip(item.above+fault.Line, "", fault.Cause)
		}
	}
}

// yamlItem is a piece of a YAML file that can be parsed alone.
type yamlItem struct {
	text  string
	above int // lines
}

// yamlItems cuts up a file that is one list, perhaps under one key.
func yamlItems(text string) (under string, items []yamlItem) {
	indent, start, offset, row := -1, 0, 0, 0
	for line := range strings.Lines(text) {
		content := strings.TrimLeft(line, " ")
		margin, trimmed := len(line)-len(content), strings.TrimSpace(content)
		bullet := strings.HasPrefix(content, "- ") || trimmed == "-"
		switch {
		case trimmed == "" || trimmed[0] == '#' || margin == 0 && (trimmed == "---" || trimmed == "..."):
		case strings.Contains(content, ": &") || strings.HasPrefix(content, "- &"):
			return "", nil
		case bullet && (indent < 0 || margin == indent):
			indent, start = margin, offset
			items = append(items, yamlItem{above: row})
		case indent < 0 && under == "" && strings.HasSuffix(trimmed, ":"):
			under = strings.Trim(trimmed, `:"' `)
		case margin <= indent || indent < 0:
			return "", nil
		}
		if offset, row = offset+len(line), row+1; len(items) > 0 {
			items[len(items)-1].text = text[start:offset]
		}
	}
	return under, items
}

// yamlNode makes a tree of a value. It stops at our own entries, which are decoded as they are.
func yamlNode(v input.Value, item yamlItem, own bool) node {
	n := node{yaml: &yamlPlace{value: v, above: item.above}, isMap: v.IsMap(), isList: v.IsList()}
	if located, ok := errors.AsType[*input.Error](v.Errorf("")); ok {
		n.line = item.above + located.Line
	}
	switch {
	case n.isList:
		for _, child := range v.Items() {
			n.children = append(n.children, yamlNode(child, item, own))
		}
		if len(n.children) == 1 && strings.HasPrefix(strings.TrimSpace(item.text), "-") {
			n.children[0].raw = item.text
		}
	case !n.isMap:
		n.text, _ = v.Text() // it is a single value
	case !own:
		entries, err := v.Entries()
		if fault, ok := errors.AsType[*input.Error](err); ok {
			n.fault = fault.Cause
		}
		for _, entry := range entries {
			child := yamlNode(entry.Value, item, isOwnKey(entry.Key))
			child.key = entry.Key
			n.children = append(n.children, child)
		}
	}
	return n
}

// yamlPlace is a value, and how many lines of the file lie above the piece that it was parsed from.
type yamlPlace struct {
	value input.Value
	above int
}
