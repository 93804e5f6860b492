package input

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Value is one value of a YAML or JSON file, not yet given a type. The zero Value is a missing one.
type Value struct {
	file string
	node *yaml.Node
}

// Entry is a key and its value.
type Entry struct {
	Key   string
	Value Value
	line  int
}

// Errorf returns an [Error] on the key's line.
func (e Entry) Errorf(format string, args ...any) error {
	return &Error{File: e.Value.file, Line: e.line, Cause: fmt.Sprintf(format, args...)}
}

// ListOf returns a list of values, for a flag that is given several times.
func ListOf(items ...Value) Value {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		list.Content = append(list.Content, item.node)
	}
	return Value{node: list}
}

// Scalar returns text as a value, for what is typed in a flag or a form.
func Scalar(text string) Value {
	return Value{node: &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}}
}

func (v Value) child(node *yaml.Node) Value { return Value{file: v.file, node: node} }

// IsZero reports whether the value is missing or left blank.
func (v Value) IsZero() bool {
	return v.node == nil || v.node.Kind == yaml.ScalarNode && v.node.ShortTag() == "!!null"
}

// IsMap reports whether the value is made of keys and values.
func (v Value) IsMap() bool { return v.node != nil && v.node.Kind == yaml.MappingNode }

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return v.node != nil && v.node.Kind == yaml.SequenceNode }

// Text returns a single value as it was written, less stray spaces and curly quotes around it.
func (v Value) Text() (string, error) {
	if v.IsZero() {
		return "", nil
	}
	if v.node.Kind != yaml.ScalarNode {
		return "", v.Errorf("expected a single value, not a list or keys")
	}
	text := strings.TrimSpace(v.node.Value)
	for _, quotes := range [][2]string{{"“", "”"}, {"‘", "’"}} {
		if v.node.Style == 0 && strings.HasPrefix(text, quotes[0]) && strings.HasSuffix(text, quotes[1]) {
			text = strings.TrimSuffix(strings.TrimPrefix(text, quotes[0]), quotes[1])
		}
	}
	return text, nil
}

// Items returns the items of a list. Anything else is a list of one.
func (v Value) Items() []Value {
	if v.IsZero() {
		return nil
	}
	if !v.IsList() {
		return []Value{v}
	}
	items := make([]Value, len(v.node.Content))
	for i, node := range v.node.Content {
		items[i] = v.child(node)
	}
	return items
}

// Entries returns the keys and values in order, followed by those that a "<<" merges in.
func (v Value) Entries() ([]Entry, error) {
	if v.IsZero() {
		return nil, nil
	}
	if !v.IsMap() {
		return nil, v.Errorf("expected keys and values, such as \"name: Brann\" (mind the space after the colon)")
	}
	var merged []Entry
	own := make([]Entry, 0, len(v.node.Content)/2)
	seen := map[string]int{}
	for pair := range slices.Chunk(v.node.Content, 2) {
		key, err := v.child(pair[0]).Text()
		if err != nil {
			return nil, err
		}
		if key == "<<" {
			if merged, err = v.child(pair[1]).appendMerged(merged); err != nil {
				return nil, err
			}
			continue
		}
		folded := Fold(key)
		if line, twice := seen[folded]; twice {
			return nil, v.child(pair[0]).Errorf("%s is already given on line %d; keep one", Quote(key), line)
		}
		seen[folded] = pair[0].Line
		own = append(own, Entry{Key: key, Value: v.child(pair[1]), line: pair[0].Line})
	}
	for _, entry := range merged {
		if _, overridden := seen[Fold(entry.Key)]; !overridden {
			seen[Fold(entry.Key)] = entry.line
			own = append(own, entry)
		}
	}
	return own, nil
}

func (v Value) appendMerged(merged []Entry) ([]Entry, error) {
	for _, source := range v.Items() {
		entries, err := source.Entries()
		if err != nil {
			return nil, err
		}
		merged = append(merged, entries...)
	}
	return merged, nil
}

// Get returns the value under a key or a list position, or the zero Value.
func (v Value) Get(key string) Value {
	if position, err := strconv.Atoi(key); err == nil && !v.IsMap() {
		if items := v.Items(); position >= 0 && position < len(items) {
			return items[position]
		}
	}
	entries, _ := v.Entries() // a fault here is reported when the value is decoded
	key = Fold(key)
	for _, entry := range entries {
		if Fold(entry.Key) == key {
			return entry.Value
		}
	}
	return Value{}
}

// Has reports whether the key is given a value.
func (v Value) Has(key string) bool { return !v.Get(key).IsZero() }

// With returns a copy in which the path of keys and list positions leads to replacement.
func (v Value) With(path []string, replacement Value) Value {
	if len(path) == 0 {
		return replacement
	}
	inner := v.Get(path[0]).With(path[1:], replacement).node
	if inner == nil {
		inner = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null"}
	}
	changed := &yaml.Node{Kind: yaml.MappingNode}
	if v.node != nil {
		changed.Line = v.node.Line
	}
	if position, err := strconv.Atoi(path[0]); err == nil && position >= 0 && position < len(v.Items()) {
		changed.Kind = yaml.SequenceNode
		for _, item := range v.Items() {
			changed.Content = append(changed.Content, item.node)
		}
		changed.Content[position] = inner
		return v.child(changed)
	}
	entries, _ := v.Entries() // a single value gives way to keys
	for _, entry := range entries {
		if Fold(entry.Key) != Fold(path[0]) {
			changed.Content = append(changed.Content, Scalar(entry.Key).node, entry.Value.node)
		}
	}
	changed.Content = append(changed.Content, Scalar(path[0]).node, inner)
	return v.child(changed)
}

// Errorf returns an [Error] on the value's line.
func (v Value) Errorf(format string, args ...any) error { return v.Locate(Errorf(format, args...)) }

// Locate gives err the file and line of the value that its path leads to from here. It returns nil for nil.
func (v Value) Locate(err error) error {
	if err == nil {
		return nil
	}
	located := asError(err)
	if located.Line > 0 || v.node == nil {
		return located
	}
	located.File, located.Line = v.file, v.node.Line
	for _, key := range located.Path {
		if v = v.Get(key); v.node == nil {
			break
		}
		located.Line = v.node.Line
	}
	return located
}
