// Package schemas describes Scarbook's files as JSON Schemas, so that editors complete and check them.
// The schemas are worked out from the structs that the files are read into. This folder holds a copy of each.
package schemas

//go:generate go test -run Current -update

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/statblock"
	"github.com/scarbook/scarbook/trip"
)

// Schema is as much of JSON Schema as Scarbook's files need.
type Schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Ref         string             `json:"$ref,omitempty"`
	Type        string             `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Minimum     *float64           `json:"minimum,omitempty"`
	Maximum     *float64           `json:"maximum,omitempty"`
	AnyOf       []*Schema          `json:"anyOf,omitempty"`
	Items       *Schema            `json:"items,omitempty"`
	MinItems    int                `json:"minItems,omitempty"`
	MaxItems    int                `json:"maxItems,omitempty"`
	Properties  map[string]*Schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Others      *Others            `json:"additionalProperties,omitempty"`
	Defs        map[string]*Schema `json:"$defs,omitempty"`
}

// Others is what keys other than an object's own may hold. With no schema, there may be none.
type Others struct{ *Schema }

// MarshalJSON writes the schema, or false.
func (o Others) MarshalJSON() ([]byte, error) {
	if o.Schema == nil {
		return json.Marshal(false)
	}
	return json.Marshal(o.Schema)
}

// file is a kind of file: the struct of its keys, and that of its members if it has any.
type file struct {
	keys, member reflect.Type
	required     []string
}

var files = map[string]file{
	"encounter":   {reflect.TypeFor[encounter.File](), reflect.TypeFor[encounter.Member](), []string{"sides"}},
	"trip":        {reflect.TypeFor[trip.File](), reflect.TypeFor[trip.Member](), []string{"members", "route"}},
	"expedition":  {reflect.TypeFor[expedition.File](), reflect.TypeFor[trip.Member](), []string{"members", "legs"}},
	"bestiary":    {keys: reflect.TypeFor[statblock.File](), required: []string{"bestiary"}},
	"house-rules": {keys: reflect.TypeFor[houserules.File]()},
}

// Names lists the kinds of file.
func Names() []string { return slices.Sorted(maps.Keys(files)) }

// For returns the schema of a kind of file. The weapons, armours and other words that it suggests are those of rules.
func For(name string, rules *houserules.Rules) (*Schema, error) {
	name, err := input.OneOf("kind of file", name, Names())
	if err != nil {
		return nil, err
	}
	b := builder{rules: rules, member: files[name].member, defs: map[string]*Schema{}}
	schema := b.object(fieldsOf(files[name].keys))
	schema.Dialect, schema.Title = "https://json-schema.org/draft/2020-12/schema", "Scarbook "+name+" file"
	schema.Required, schema.Defs = files[name].required, b.defs
	return schema, nil
}
