package api

import (
	"encoding"
	"encoding/json"
	"path"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/input"
)

// schemaName puts a type's package before its name, since several packages have a Side or a Result.
func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch from := path.Base(t.PkgPath()); from {
	case ".", "v2", "api", "campaign", "live", "store", strings.ToLower(name):
		return name
	default:
		return input.Capital(from) + name
	}
}

func implements[I any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[I]())
}

// describeOwnForms finds the types within T that are not written as their fields, and keeps the registry from saying that they are.
func describeOwnForms[T any](schemas huma.Registry) {
	aliasOwnForms(schemas, reflect.TypeFor[T](), map[reflect.Type]bool{})
}

func aliasOwnForms(schemas huma.Registry, t reflect.Type, seen map[reflect.Type]bool) {
	anything := reflect.TypeFor[json.RawMessage]()
	if seen[t] || t == anything {
		return
	}
	seen[t] = true
	switch kind := t.Kind(); {
	case implements[encoding.TextUnmarshaler](t): // the registry knows that these are strings
	case implements[encoding.TextMarshaler](t):
		schemas.RegisterTypeAlias(t, reflect.TypeFor[string]())
	case implements[json.Marshaler](t), t == reflect.TypeFor[input.Value]():
		schemas.RegisterTypeAlias(t, anything)
	case kind == reflect.Struct:
		for field := range t.Fields() {
			aliasOwnForms(schemas, field.Type, seen)
		}
	case kind == reflect.Pointer, kind == reflect.Slice, kind == reflect.Array, kind == reflect.Map:
		aliasOwnForms(schemas, t.Elem(), seen)
	}
}

// allowShortForms says that a weapon, an item or the like can be given by name alone.
func allowShortForms(schemas huma.Registry) {
	for name, schema := range schemas.Map() {
		if implements[input.Decoder](schemas.TypeFromRef("#/components/schemas/" + name)) {
			*schema = huma.Schema{AnyOf: []*huma.Schema{{Type: huma.TypeString}, new(*schema)}}
		}
	}
}

// takes describes the JSON body of an operation that reads it for itself, through package input, so that
// its errors are those of the pages and the terminal.
func (s *service) takes(op huma.Operation, body reflect.Type) huma.Operation {
	aliasOwnForms(s.schemas(), body, map[reflect.Type]bool{})
	op.RequestBody = &huma.RequestBody{Content: map[string]*huma.MediaType{
		"application/json": {Schema: s.schemas().Schema(body, true, op.OperationID)},
	}}
	return op
}
