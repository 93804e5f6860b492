package input

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Limits on a YAML file, all far above real use.
const (
	MaxYAMLBytes = 4 << 20
	MaxDepth     = 32      // lists and keys inside one another
	MaxValues    = 500_000 // with every alias written out
)

// ReadYAML reads a YAML or JSON file. name is what errors call it.
func ReadYAML(name string, r io.Reader) (Value, error) {
	text, err := Text(name, r, MaxYAMLBytes)
	if err != nil {
		return Value{}, err
	}
	return ParseYAML(name, text)
}

// ParseYAML is [ReadYAML] for text already in hand.
func ParseYAML(name, text string) (Value, error) {
	if before, _, found := strings.Cut(text, "\uFFFD"); found {
		return Value{}, &Error{File: name, Line: 1 + strings.Count(before, "\n"), Cause: "this line is not UTF-8 text; save the file as UTF-8"}
	}
	text = mend(text)
	var root *yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		switch {
		case errors.Is(err, io.EOF) && root == nil:
			return Value{}, &Error{File: name, Cause: "the file is empty"}
		case errors.Is(err, io.EOF):
			budget := MaxValues
			value := Value{file: name, node: root}
			return value, value.expand(0, &budget)
		case err != nil:
			return Value{}, syntaxError(name, text, err)
		case len(document.Content) == 0 || (Value{node: document.Content[0]}).IsZero():
		case root != nil:
			return Value{}, &Error{File: name, Line: document.Line, Cause: "a second document starts here; remove the --- line or split the file"}
		default:
			root = document.Content[0]
		}
	}
}

func syntaxError(name, text string, err error) error {
	load, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return &Error{File: name, Cause: err.Error()}
	}
	for i, line := range strings.SplitN(text, "\n", load.Mark.Line+2) {
		if near := i+1 >= load.Mark.Line; near && strings.HasPrefix(strings.TrimLeft(line, " "), "\t") {
			return &Error{File: name, Line: i + 1, Cause: "this line is indented with a tab, and others with spaces; use spaces alone"}
		}
	}
	cause := "this is not valid YAML: " + Printable(load.Message)
	if opened := load.ContextMark.Line; opened > 0 && opened != load.Mark.Line {
		cause += fmt.Sprintf(", in what starts on line %d", opened)
	}
	return &Error{File: name, Line: load.Mark.Line, Cause: cause + "; check the indentation and the brackets, and put quotes round text that has a colon in it"}
}

// expand replaces aliases with what they stand for, within the limits.
func (v Value) expand(depth int, budget *int) error {
	if depth > MaxDepth {
		return v.Errorf("values are nested more than %d deep", MaxDepth)
	}
	for i, child := range v.node.Content {
		if *budget--; *budget < 0 {
			return v.Errorf("the file holds more than %d values, counting its aliases", MaxValues)
		}
		if child.Kind == yaml.AliasNode {
			v.node.Content[i] = child.Alias
		}
		if err := v.child(v.node.Content[i]).expand(depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}
