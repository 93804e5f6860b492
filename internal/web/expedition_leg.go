package web

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/input"
)

// legRow is a leg as it is typed: its keys in a file, and for travel those of its hexes.
type legRow struct {
	Kind  expedition.Kind
	Typed map[string]string
}

var travelKeys = []string{"terrain", "hexes", "to", "haven"}

func newRow(kind expedition.Kind) legRow {
	return legRow{Kind: kind, Typed: map[string]string{
		"terrain": "forest", "hexes": "2", "camp": "1", "dungeon": "6", "fight": "1d4 goblins", "chase": "ogre", "town": "1 week",
	}}
}

func (r legRow) keys() []string {
	if r.Kind == expedition.Travel {
		return slices.Concat(travelKeys, r.Kind.Keys())
	}
	return append([]string{string(r.Kind)}, r.Kind.Keys()...)
}

func (p *page) postedRow(i int) legRow {
	row := legRow{Kind: expedition.Kind(p.Query.Get(legKey(i, "kind"))), Typed: map[string]string{}}
	for _, key := range row.keys() {
		row.Typed[key] = p.lastOf(legKey(i, key))
	}
	if row.Typed["with"] = strings.Join(p.Query[legKey(i, "with")], ", "); row.Typed["treasure"] == "false" {
		delete(row.Typed, "treasure")
	}
	return row
}

func rowOf(leg expedition.Leg) (row legRow, err error) {
	value, err := input.ValueOf(leg)
	if err != nil {
		return row, err
	}
	row.Typed = map[string]string{}
	row.Kind, err = leg.Kind()
	for _, key := range row.keys() {
		own := value.Get(key)
		if slices.Contains(travelKeys, key) {
			own = value.Get("travel").Get(key)
		}
		var items []string
		for _, item := range own.Items() {
			items = append(items, typedAs(item, slices.Contains(listKeys, key)))
		}
		row.Typed[key] = strings.Join(items, ", ")
	}
	return row, err
}

// listKeys hold words parted by commas.
var listKeys = []string{"fight", "chase", "wandering", "with"}

// typedAs writes a value for a field. Only what would be misread is left as JSON, which is YAML too.
func typedAs(v input.Value, inList bool) string {
	if text, err := v.Text(); err == nil && (!inList || !strings.ContainsAny(text, `,:#*&!"'[]{}`)) {
		return text
	}
	data, _ := json.Marshal(v) // it came from JSON
	return string(data)
}

func (r legRow) leg() (leg expedition.Leg, err error) {
	var value input.Value
	for _, key := range r.keys() {
		typed, path := r.Typed[key], []string{key}
		own := input.Scalar(typed)
		switch {
		case typed == "" && key == string(r.Kind):
			return leg, input.Errorf("fill in its first field, or remove it")
		case typed == "":
			continue
		case slices.Contains(travelKeys, key):
			path = []string{"travel", key}
		case slices.Contains(listKeys, key):
			if own, err = input.ParseYAML("", "list: ["+typed+"]"); err != nil {
				return leg, input.Errorf("part the monsters with commas, as in: ogre, 1d6 goblins")
			}
			own = own.Get("list")
		case key == "tactics":
			if own, err = input.ParseYAML("", typed); err != nil {
				return leg, err
			}
		}
		value = value.With(path, own)
	}
	err = input.Decode(value, &leg)
	return leg, err
}

func (r legRow) control(i int, key, label, placeholder string) control {
	return control{Name: legKey(i, key), Label: label, Value: r.Typed[key], Placeholder: placeholder}
}

func (r legRow) counter(i int, key, label string, otherwise int) control {
	c := r.control(i, key, label, "")
	c.Value, c.Min = cmp.Or(c.Value, strconv.Itoa(otherwise)), "1"
	return c
}

func (r legRow) takes(key string) bool { return slices.Contains(r.Kind.Keys(), key) }

// conditions adds those of the row's nights to some others.
func (r legRow) conditions(others []string) []string {
	for word := range strings.SplitSeq(r.Typed["with"], ", ") {
		if word != "" && !slices.Contains(others, word) {
			others = append(others, word)
		}
	}
	return others
}

func (p *page) terrainChoices(picked string) []choice {
	names := p.Rules.Travel.TerrainNames()
	if !slices.Contains(names, picked) {
		names = append(names, picked) // a going, or a terrain of the file's own
	}
	return choices(names)
}

var plightLabels = map[string]string{
	"always": "always", "hurt": "anyone is hurt", "badly-hurt": "anyone is badly hurt", "down": "anyone is down",
	"death": "anyone is lost", "half-out": "half are out", "never": "never",
}

// plights returns the menu for one of the orders.
func plights(orders expedition.Orders, key, label string) (control, []choice) {
	field := pick(input.Fields(&orders), key)[0]
	var options []choice
	for _, name := range field.Options() {
		options = append(options, choice{name, plightLabels[name]})
	}
	return control{Name: "orders." + key, Label: label, Value: field.String()}, options
}
