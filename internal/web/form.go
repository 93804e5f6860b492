package web

import (
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// mostFormKeys is far more than any page has, and keeps a made-up form quick to refuse.
const mostFormKeys = 2000

// formValue reads a form as the keys and values that a file would give, for [input.Decode].
//
//	name            the last value given, so a hidden "false" can stand behind a checkbox
//	armor.head      nested keys; attacks.0.name is a list
//	special[]       a list of every line of every value
//	_anything       for the page, not the command
//
// Blank values are left out.
func formValue(form url.Values) (input.Value, error) {
	if len(form) > mostFormKeys {
		return input.Value{}, input.Errorf("the form has more than %d fields", mostFormKeys)
	}
	root := &formNode{}
	for key, values := range form {
		key, isList := strings.CutSuffix(key, "[]")
		path := strings.SplitN(key, ".", input.MaxDepth)
		switch last := strings.TrimSpace(values[len(values)-1]); {
		case strings.HasPrefix(key, "_"):
		case isList:
			if items := lines(values); len(items) > 0 {
				root.at(path).list = items
			}
		case last != "":
			root.at(path).text = strings.ReplaceAll(last, "\r\n", "\n")
		}
	}
	if root.keys == nil {
		return input.Value{}, nil
	}
	data, err := json.Marshal(root)
	if err != nil {
		return input.Value{}, err
	}
	return input.ParseJSON(data)
}

// readForm fills a struct from a form or a query, over what it already holds.
func readForm[T any](form url.Values, into *T) error {
	value, err := formValue(form)
	if err != nil {
		return err
	}
	return input.Decode(value, into)
}

func lines(values []string) []string {
	var items []string
	for line := range strings.Lines(strings.Join(values, "\n")) {
		if line = strings.TrimSpace(line); line != "" {
			items = append(items, line)
		}
	}
	return items
}

// formNode is a text, a list of texts, or keys.
type formNode struct {
	text string
	list []string
	keys map[string]*formNode
}

func (n *formNode) at(path []string) *formNode {
	for _, key := range path {
		if n.keys == nil {
			n.keys = map[string]*formNode{}
		}
		if n.keys[key] == nil {
			n.keys[key] = &formNode{}
		}
		n = n.keys[key]
	}
	return n
}

// MarshalJSON writes keys that count from 0, with or without gaps, as a list.
func (n *formNode) MarshalJSON() ([]byte, error) {
	switch {
	case n.list != nil:
		return json.Marshal(n.list)
	case n.keys == nil:
		return json.Marshal(n.text)
	}
	rows := map[int]*formNode{}
	for key, node := range n.keys {
		position, err := strconv.Atoi(key)
		if err != nil {
			return json.Marshal(n.keys)
		}
		rows[position] = node
	}
	var list []*formNode
	for _, position := range slices.Sorted(maps.Keys(rows)) {
		list = append(list, rows[position])
	}
	return json.Marshal(list)
}
