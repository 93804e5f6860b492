package input

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// MarshalJSON writes the value as it was read, with its keys in their order.
func (v Value) MarshalJSON() ([]byte, error) {
	switch {
	case v.IsZero():
		return []byte("null"), nil
	case v.IsList():
		return json.Marshal(v.Items())
	case v.IsMap():
		return v.marshalEntries()
	}
	text, err := v.Text()
	if err != nil {
		return nil, err
	}
	if v.node.ShortTag() != "!!str" && json.Valid([]byte(text)) {
		return []byte(text), nil
	}
	return json.Marshal(text)
}

func (v Value) marshalEntries() ([]byte, error) {
	entries, err := v.Entries()
	if err != nil {
		return nil, err
	}
	pairs := make([][]byte, len(entries))
	for i, entry := range entries {
		key, _ := json.Marshal(entry.Key) // any string can be written
		value, err := entry.Value.MarshalJSON()
		if err != nil {
			return nil, err
		}
		pairs[i] = fmt.Appendf(nil, "%s:%s", key, value)
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(pairs, []byte(","))), nil
}

// ValueOf returns something as a file would give it, by its `json` tags.
func ValueOf[T any](thing T) (Value, error) {
	data, err := json.Marshal(thing)
	if err != nil {
		return Value{}, err
	}
	return ParseYAML("", string(data)) // ParseJSON would make text of the numbers
}
