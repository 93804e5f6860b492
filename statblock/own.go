package statblock

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/scarbook/scarbook/input"
)

// File is the keys of a bestiary file of our own.
type File struct {
	Bestiary []Monster `json:"bestiary" doc:"The monsters."`
}

const ownKey = "bestiary"

func isOwnKey(key string) bool { return strings.EqualFold(key, ownKey) }

var ownKeys = sync.OnceValue(func() (folded []string) {
	for _, field := range input.Fields(&Monster{}) {
		folded = append(folded, input.Fold(field.Key))
	}
	return folded
})

func (f *file) decodeNode(n *node) (Monster, error) {
	if n.yaml == nil {
		value, err := input.ParseJSON([]byte(n.raw))
		if err != nil {
			return Monster{}, err
		}
		return f.decode(value)
	}
	m, err := f.decode(n.yaml.value)
	if fault, ok := errors.AsType[*input.Error](err); ok && fault.Line > 0 {
		fault.Line += n.yaml.above
	}
	return m, err
}

func (f *file) decode(value input.Value) (m Monster, err error) {
	if whole := value.Get("sheet"); whole.IsMap() { // as 'import --json' prints it
		value = whole.With([]string{"guesses"}, value.Get("guesses")).With([]string{"source"}, value.Get("source"))
	}
	if err = input.Decode(value, &m); err != nil {
		return m, err
	}
	resolved, err := m.Resolve(f.Rules)
	if err != nil {
		return m, value.Locate(err)
	}
	return resolved, nil
}

// own returns a block for a monster in our own format, or nil if it could not be decoded.
func (f *file) own(m Monster, err error, line int, report bool) *block {
	if err == nil {
		return &block{line: line, done: &m}
	}
	if fault, ok := errors.AsType[*input.Error](input.At(err)); ok && report {
		f.skip(max(line, fault.Line), m.Name, (&input.Error{Path: fault.Path, Cause: fault.Cause}).Error())
	}
	return nil
}

// WriteYAML writes a bestiary file, which [Reader.Read] reads back whole.
func WriteYAML(w io.Writer, monsters []Monster) error {
	if _, err := io.WriteString(w, ownKey+":\n"); err != nil {
		return err
	}
	for i := range monsters {
		const sheetKeys = 2
		if err := input.WriteYAML(w, monsters[i:i+1], sheetKeys); err != nil {
			return err
		}
	}
	return nil
}

// A spreadsheet makes dates of the Hit Dice 1-1 and 1/2, unless a word follows them.
const hdSuffix = " HD"

// WriteCSV writes a spreadsheet with a monster a row, which [Reader.Read] reads back whole.
// No cell of it can be taken for a formula. Lists, such as the attacks, are JSON.
func WriteCSV(w io.Writer, monsters []Monster) error {
	rows, used := make([]map[string]string, len(monsters)), map[string]bool{"name": true, "hd": true, "ac": true, "guesses": true}
	for i := range monsters {
		var err error
		if rows[i], err = cellsOf(&monsters[i]); err != nil {
			return err
		}
		for key := range rows[i] {
			used[key] = true
		}
	}
	var header []string
	for _, field := range input.Fields(&Monster{}) {
		if used[field.Key] {
			header = append(header, field.Key)
		}
	}
	records := [][]string{header}
	for _, row := range rows {
		record := make([]string, len(header))
		for i, key := range header {
			record[i] = input.Guard(row[key])
		}
		records = append(records, record)
	}
	if _, err := io.WriteString(w, "\uFEFF"); err != nil { // without it, Excel does not read UTF-8
		return err
	}
	return csv.NewWriter(w).WriteAll(records)
}

func cellsOf(m *Monster) (map[string]string, error) {
	data, err := json.Marshal(m)
	if err != nil {
		return nil, err
	}
	var values map[string]json.RawMessage
	if err := json.Unmarshal(data, &values); err != nil {
		return nil, err
	}
	cells := map[string]string{}
	for key, value := range values {
		text := string(value)
		_ = json.Unmarshal(value, &text) // what is not a string stays as JSON
		if cells[key] = text; key == "hd" {
			cells[key] += hdSuffix
		}
	}
	return cells, nil
}

func (f *file) readOwnRow(header, cells []string, line int) *block {
	var m Monster
	var added []string // columns of the referee's own
	fields := input.Fields(&m)
	for i, cell := range cells {
		if cell = strings.TrimSpace(input.Unguard(cell)); cell == "" {
			continue
		}
		if !slices.Contains(ownKeys(), input.Fold(header[i])) {
			added = append(added, header[i]+": "+cell)
		} else if err := decodeCell(fields, header[i], cell); err != nil {
			return f.own(m, err, line, true)
		}
	}
	m.Notes = strings.TrimSpace(m.Notes + "\n" + strings.Join(added, "\n"))
	resolved, err := m.Resolve(f.Rules)
	if err == nil {
		m = resolved
	}
	return f.own(m, err, line, true)
}

func decodeCell(fields []input.Field, key, cell string) error {
	field, err := input.FieldNamed(fields, key)
	if err != nil {
		return err
	}
	if field.Key == "hd" {
		cell = strings.TrimSuffix(strings.ToUpper(cell), hdSuffix)
	}
	value := input.Scalar(cell)
	if isText := slices.Contains([]string{"name", "notes", "source"}, field.Key); !isText && (cell[0] == '[' || cell[0] == '{') {
		if value, err = input.ParseJSON([]byte(cell)); err != nil {
			return input.At(err, key)
		}
	}
	return field.Decode(value)
}
