package web

import (
	"encoding/json"
	"fmt"
	"net/url"
	"reflect"
	"strings"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/input"
)

func ruleTableShow(p *page) (templ.Component, error) {
	t, err := findRuleTable(p.Rules, keep(p.Query["at"], func(key string) bool { return strings.TrimSpace(key) != "" }))
	return ruleTableView(p, t), err
}

func (p *page) ruleTableURL(path ...string) string {
	return p.url("rule-table") + "?" + url.Values{"at": path}.Encode()
}

func ruleTableSave(t *posted) error {
	table, err := findRuleTable(t.Table.Now().Rules(), t.Form["_at"])
	if err != nil {
		return err
	}
	if table.isFolder() {
		return input.Errorf("pick a part of that table to change")
	}
	typed, err := table.read(t.Form)
	if err != nil {
		return err
	}
	value, err := input.ParseJSON(typed)
	if err != nil {
		return err
	}
	// The rows move as they are sorted, so the form is loaded afresh rather than kept.
	t.goTo("rule-table?" + url.Values{"at": table.path, "saved": {"true"}}.Encode())
	return replaceRule(t, table.path, value)
}

// cellName names the input for a row's key. The key "" is the row's own value, and "-" and "+" are its removal and its name.
func cellName(row int, key string) string { return fmt.Sprintf("cell.%d.%s", row, key) }

// read returns the table as a form has it, in JSON.
func (t ruleTable) read(form url.Values) (json.RawMessage, error) {
	if t.isWordList() {
		return json.Marshal(append([]string{}, lines(form["words"])...))
	}
	named, listed := map[string]json.RawMessage{}, []json.RawMessage{}
	for i := 0; form.Has(cellName(i, "+")) && i < mostFormKeys; i++ {
		name := strings.TrimSpace(form.Get(cellName(i, "+")))
		row, blank, err := t.readRow(form, i)
		switch {
		case err != nil:
			return nil, input.At(err, name)
		case form.Has(cellName(i, "-")) || blank && name == "":
		case !t.isNamed():
			listed = append(listed, row)
		case name == "":
			return nil, input.Errorf("give the new row a name")
		case named[name] != nil:
			return nil, input.Errorf("two rows are called %s; change the one that is there, or pick another name", input.Quote(name))
		case blank && t.columns()[0].key == "" && isSingle(t.shape.Elem()):
			return nil, input.At(input.Errorf("give it a value"), name)
		default:
			named[name] = row
		}
	}
	if t.isNamed() {
		return json.Marshal(named)
	}
	return json.Marshal(listed)
}

func (t ruleTable) readRow(form url.Values, i int) (row json.RawMessage, blank bool, err error) {
	cells, blank := map[string]json.RawMessage{}, true
	for _, column := range t.columns() {
		text := strings.TrimSpace(form.Get(cellName(i, column.key)))
		blank = blank && text == ""
		if cells[column.key], err = column.read(text); err != nil {
			return nil, false, err
		}
	}
	if whole, keyless := cells[""]; keyless {
		return whole, blank, nil
	}
	row, err = json.Marshal(cells)
	return row, blank, err
}

// read returns what is typed in a cell as JSON. A blank number or choice is null, which takes its default.
func (c ruleColumn) read(text string) (json.RawMessage, error) {
	items := lines([]string{strings.ReplaceAll(text, ",", "\n")})
	switch kind := c.shape.Kind(); {
	case kind == reflect.Bool:
		return json.Marshal(text != "")
	case isSingle(c.shape) && text == "" && (kind != reflect.String || len(c.options) > 0):
		return json.RawMessage("null"), nil
	case isSingle(c.shape):
		return json.Marshal(text)
	case kind == reflect.Slice && len(items) == 0:
		return json.RawMessage("[]"), nil
	case kind == reflect.Slice:
		return json.Marshal(items)
	}
	pairs := map[string]string{}
	for _, item := range items {
		key, value, found := strings.Cut(item, ":")
		if !found {
			return nil, input.Errorf("%s needs a colon; write pairs like \"mule: 2, ox: 1\"", input.Quote(item))
		}
		pairs[strings.TrimSpace(key)] = strings.TrimSpace(value)
	}
	return json.Marshal(pairs)
}
