package web

import (
	"encoding"
	"reflect"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// ruleTable is a table of the rules, or a part of one. Its form is made from its type, so a new table needs no page.
type ruleTable struct {
	path    []string
	doc     string
	ours    bool
	shape   reflect.Type
	value   input.Value
	written input.Value // before any house rule
}

// findRuleTable follows a path from the key of a table.
func findRuleTable(rules *houserules.Rules, path []string) (t ruleTable, err error) {
	if len(path) == 0 || len(path) > input.MaxDepth {
		return t, input.Errorf("pick a table from the house rules")
	}
	field, err := input.FieldNamed(keep(rules.Fields(), input.Field.IsTable), path[0])
	if err != nil {
		return t, err
	}
	t = ruleTable{path: path, doc: field.Doc(), ours: field.Ours(), shape: field.Type()}
	if t.value, err = valueOf(field); err != nil {
		return t, err
	}
	if t.written, err = valueOf(pick(houserules.Default().Fields(), field.Key)[0]); err != nil {
		return t, err
	}
	for _, key := range path[1:] {
		if !t.isFolder() {
			return t, input.Errorf("that table has no part called %s", input.Quote(key))
		}
		if t.shape.Kind() == reflect.Map {
			t.shape = t.shape.Elem()
		} else if field, err = input.FieldNamed(keysOf(t.shape), key); err == nil {
			t.shape, t.doc = field.Type(), field.Doc()
		} else {
			return t, err
		}
		t.value, t.written = t.value.Get(key), t.written.Get(key)
	}
	return t, nil
}

func keysOf(structure reflect.Type) []input.Field {
	return input.Fields(reflect.New(structure).Interface())
}

func isSingle(t reflect.Type) bool {
	kind := t.Kind()
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) || kind != reflect.Map && kind != reflect.Slice && kind != reflect.Struct
}

// fitsCell reports whether a value can be typed on one line: "3", "a, b" or "mule: 2, ox: 1".
func fitsCell(t reflect.Type) bool {
	return isSingle(t) || t.Kind() != reflect.Struct && isSingle(t.Elem())
}

// isFolder reports whether the table is too deep for rows and columns, and is shown as a list of its parts.
func (t ruleTable) isFolder() bool {
	if t.shape.Kind() == reflect.Struct {
		return true
	}
	return t.shape.Kind() == reflect.Map && slices.ContainsFunc(t.columns(), func(c ruleColumn) bool { return !fitsCell(c.shape) })
}

// isWordList reports whether the table is one plain list, which is typed a word to a line.
func (t ruleTable) isWordList() bool {
	return t.shape.Kind() == reflect.Slice && isSingle(t.shape.Elem())
}

func (t ruleTable) words() string {
	var said []string
	for _, row := range t.rows() {
		said = append(said, ruleColumn{}.text(row.value))
	}
	return strings.Join(said, "\n")
}

func (t ruleTable) isNamed() bool { return t.shape.Kind() == reflect.Map }

func (t ruleTable) title() string {
	said := slices.Clone(t.path)
	said[0] = keyTitle(said[0])
	return spaced(strings.Join(said, ", "))
}

// parts lists the keys under a folder.
func (t ruleTable) parts() (keys []string) {
	if t.shape.Kind() == reflect.Struct {
		for _, field := range keysOf(t.shape) {
			keys = append(keys, field.Key)
		}
		return keys
	}
	for _, row := range t.rows() {
		keys = append(keys, row.name)
	}
	return keys
}

// ruleColumn is one key of a table's rows, or the whole row if it has no keys.
type ruleColumn struct {
	key, doc string
	shape    reflect.Type
	options  []string
}

func (t ruleTable) columns() (columns []ruleColumn) {
	row := t.shape.Elem()
	if row.Kind() != reflect.Struct || isSingle(row) {
		return []ruleColumn{{shape: row}}
	}
	for _, field := range keysOf(row) {
		column := ruleColumn{key: field.Key, doc: field.Doc(), shape: field.Type(), options: field.Options()}
		switch column.shape {
		case reflect.TypeFor[sheet.Severity]():
			column.options = sheet.SeverityNames
		case reflect.TypeFor[sheet.Part]():
			column.options = sheet.PartNames
		}
		if field.Key != "name" || !t.isNamed() {
			columns = append(columns, column)
		}
	}
	return columns
}

func (c ruleColumn) title() string {
	if c.key == "" {
		return "Value"
	}
	return keyTitle(c.key)
}

// text returns a row's value in this column, as it is typed.
func (c ruleColumn) text(row input.Value) string {
	if c.key != "" {
		row = row.Get(c.key)
	}
	var said []string
	if entries, err := row.Entries(); err == nil {
		for _, entry := range entries {
			said = append(said, entry.Key+": "+ruleColumn{}.text(entry.Value))
		}
		return strings.Join(said, ", ")
	}
	for _, item := range row.Items() {
		text, _ := item.Text() // a cell holds nothing deeper
		said = append(said, text)
	}
	return strings.Join(said, ", ")
}

// ruleRow is one row of a table.
type ruleRow struct {
	name    string // in a table whose rows have names
	value   input.Value
	written bool // the rules as written have a row of this name, so it cannot go
	spare   bool // blank, for adding one
}

func (r ruleRow) isRemovable() bool { return !r.written && !r.spare }

func (t ruleTable) rows() (rows []ruleRow) {
	if !t.isNamed() {
		for _, item := range t.value.Items() {
			rows = append(rows, ruleRow{value: item})
		}
		return rows
	}
	entries, _ := t.value.Entries() // it was written from a map
	for _, entry := range entries {
		rows = append(rows, ruleRow{name: entry.Key, value: entry.Value, written: t.written.Has(entry.Key)})
	}
	return rows
}

func (t ruleTable) rowsAndSpares() []ruleRow {
	return append(t.rows(), slices.Repeat([]ruleRow{{spare: true}}, spareRows)...)
}
