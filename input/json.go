package input

import (
	"bytes"
	"encoding/json"
	"strconv"

	"go.yaml.in/yaml/v4"
)

// ParseJSON reads JSON that a program wrote, for an UnmarshalJSON method that takes what a file would.
// Unlike [ParseYAML], it has no quarrel with any character in a string.
func ParseJSON(data []byte) (Value, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	node, err := jsonNode(decoder, 0)
	return Value{node: node}, At(err)
}

func jsonNode(decoder *json.Decoder, depth int) (*yaml.Node, error) {
	if depth > MaxDepth {
		return nil, Errorf("values are nested more than %d deep", MaxDepth)
	}
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Style: yaml.DoubleQuotedStyle}
	switch token := token.(type) {
	case string:
		node.Value = token
	case json.Number:
		node.Value = token.String()
	case bool:
		node.Value = strconv.FormatBool(token)
	case json.Delim:
		if node.Kind = yaml.SequenceNode; token == '{' {
			node.Kind = yaml.MappingNode
		}
		for decoder.More() {
			child, err := jsonNode(decoder, depth+1)
			if err != nil {
				return nil, err
			}
			node.Content = append(node.Content, child)
		}
		_, err = decoder.Token()
	default:
		node.Tag, node.Style = "!!null", 0
	}
	return node, err
}
