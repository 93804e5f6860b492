package web

import (
	"cmp"
	"encoding"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// control is one labelled input of a form.
type control struct {
	Name        string // see [formValue]
	Label       string
	Value       string
	Placeholder string
	Hint        string
	Min, Max    string // of a stepper
	List        string // the id of a datalist of suggestions
	Required    bool
	Ours        bool
}

// choice is one option of a menu or a row of chips.
type choice struct{ Value, Label string }

// choices offers names under their own spelling.
func choices[S ~string](names []S) []choice {
	list := make([]choice, len(names))
	for i, name := range names {
		list[i] = choice{Value: string(name), Label: spaced(string(name))}
	}
	return list
}

// severityChoices offers the severities that do harm.
func severityChoices() []choice { return choices(sheet.SeverityNames[sheet.Light:]) }

// orBlank puts a choice of nothing first.
func orBlank(label string, options []choice) []choice {
	return append([]choice{{Label: label}}, options...)
}

// counter is a stepper from least to most.
func counter(name, label string, value, least, most int) control {
	return control{Name: name, Label: label, Value: strconv.Itoa(value), Min: strconv.Itoa(least), Max: strconv.Itoa(most)}
}

// keyWords are the keys, and the words of keys, that a person would spell otherwise.
var keyWords = map[string]string{
	"ac": "AC", "hp": "HP", "ip": "IP", "tn": "TN", "hd": "Hit Dice", "armor": "armour", "con": "Constitution", "str": "Strength",
}

// keyTitle puts a key of a sheet or of the rules into words.
func keyTitle(key string) string {
	said := strings.Fields(spaced(key))
	for i, word := range said {
		said[i] = cmp.Or(keyWords[word], word)
	}
	return capital(strings.Join(said, " "))
}

// controlFor describes a tagged field. prefix is the path to its struct, such as "sheet.".
func controlFor(prefix string, f input.Field) control {
	c := control{
		Name: prefix + f.Key, Label: keyTitle(f.Key), Value: f.String(),
		Hint: f.Doc(), Ours: f.Ours(), Min: f.Tag.Get("minimum"), Max: f.Tag.Get("maximum"),
	}
	if least, _ := strconv.ParseFloat(c.Min, 64); c.Value == "0" && least > 0 {
		c.Value = "" // zero stands for the default
	}
	return c
}

// isCounted reports whether a field is a plain whole number.
func isCounted(f input.Field) bool {
	t := f.Type()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.Kind() == reflect.Int && !reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// textsOf returns the items of a field that is a list of texts, and false for any other field.
func textsOf(f input.Field) (texts []string, ok bool) {
	if f.Type().Kind() != reflect.Slice || f.Type().Elem().Kind() != reflect.String {
		return nil, false
	}
	data, err := f.MarshalJSON()
	ok = err == nil && json.Unmarshal(data, &texts) == nil
	return texts, ok
}

// pick returns the fields with these keys, in this order.
func pick(all []input.Field, keys ...string) []input.Field {
	picked := make([]input.Field, len(keys))
	for i, key := range keys {
		field, err := input.FieldNamed(all, key)
		if err != nil {
			panic(err)
		}
		picked[i] = field
	}
	return picked
}
