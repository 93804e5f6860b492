package input

import (
	"encoding/json"
	"io"

	"go.yaml.in/yaml/v4"
)

// WriteYAML writes a value, by its `json` tags, as a person would: a key a line down to some depth, and the rest in brackets.
// A list of things with keys always has one a line.
func WriteYAML[T any](w io.Writer, value T, keyALineTo int) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	var document yaml.Node
	if err := yaml.Unmarshal(data, &document); err != nil {
		return err
	}
	restyle(&document, keyALineTo)
	if data, err = yaml.Dump(&document, yaml.WithLineWidth(-1), yaml.WithIndent(2)); err != nil {
		return err
	}
	_, err = w.Write(data)
	return err
}

// restyle leaves out keys that have no value, and reports whether n takes several lines.
func restyle(n *yaml.Node, levels int) (tall bool) {
	if n.Kind == yaml.ScalarNode {
		n.Style = 0
		return false
	}
	tall = levels >= 0 || n.Kind == yaml.SequenceNode && len(n.Content) > 0 && n.Content[0].Kind == yaml.MappingNode
	var kept []*yaml.Node
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && (Value{node: n.Content[i|1]}).IsZero() {
			continue
		}
		kept, tall = append(kept, child), restyle(child, levels-1) || tall
	}
	if n.Content = kept; tall {
		n.Style = 0
	}
	return tall
}
