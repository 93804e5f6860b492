package schemas

import (
	"encoding"
	"reflect"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// builder follows the shapes that [input.Decode] takes.
type builder struct {
	rules  *houserules.Rules
	member reflect.Type
	defs   map[string]*Schema
}

func fieldsOf(t reflect.Type) []input.Field { return input.Fields(reflect.New(t).Interface()) }

func (b builder) object(fields []input.Field) *Schema {
	object := &Schema{Type: "object", Properties: map[string]*Schema{}, Others: &Others{}}
	for _, field := range fields {
		property := b.field(field)
		if property.Description = field.Doc(); field.Ours() {
			property.Description += " [ours]"
		}
		object.Properties[field.Key] = property
	}
	return object
}

// field knows the keys whose Go types do not say what they hold, since they are read later.
func (b builder) field(field input.Field) *Schema {
	later := field.Type() == reflect.TypeFor[[]input.Value]()
	switch {
	case field.Key == "rules":
		return &Schema{Enum: b.rules.Names()}
	case field.Key == "settings":
		return b.object(b.rules.Fields())
	case field.Key == "monster":
		return suggesting(sheet.Names(sheet.Bestiary()))
	case later && field.Key == "sides":
		return &Schema{Type: "array", Items: b.of(reflect.TypeFor[encounter.Side](), ""), MinItems: 2, MaxItems: 2}
	case later:
		return b.of(reflect.SliceOf(b.member), "")
	}
	return b.of(field.Type(), field.Tag)
}

func (b builder) of(t reflect.Type, tag reflect.StructTag) *Schema {
	if schema := b.word(t); schema != nil {
		return schema
	}
	if reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		return text() // dice, Hit Dice or a length of time
	}
	switch t.Kind() {
	case reflect.Pointer:
		return b.of(t.Elem(), tag)
	case reflect.Slice:
		return &Schema{AnyOf: []*Schema{{Type: "array", Items: b.of(t.Elem(), tag)}, b.of(t.Elem(), tag)}}
	case reflect.Map:
		return &Schema{Type: "object", Others: &Others{b.of(t.Elem(), tag)}}
	case reflect.Struct:
		return b.named(t.String(), func() *Schema { return b.structure(t) })
	case reflect.Bool:
		return &Schema{Type: "boolean"}
	case reflect.String:
		if options := tag.Get("enum"); options != "" {
			return &Schema{Enum: strings.Split(options, ",")}
		}
		return text()
	case reflect.Float64:
		return number("number", tag)
	}
	return number("integer", tag)
}

// named puts a schema among the definitions, once, and refers to it.
func (b builder) named(name string, build func() *Schema) *Schema {
	if b.defs[name] == nil {
		b.defs[name] = build()
	}
	return &Schema{Ref: "#/$defs/" + name}
}

// structure also allows the few words that a struct which reads itself takes in place of its keys.
func (b builder) structure(t reflect.Type) *Schema {
	object := b.object(fieldsOf(t))
	switch {
	case t == reflect.TypeFor[sheet.Weapon]():
		return &Schema{AnyOf: []*Schema{suggesting(b.rules.Common.WeaponNames()), object}}
	case reflect.PointerTo(t).Implements(reflect.TypeFor[input.Decoder]()):
		return &Schema{AnyOf: []*Schema{{Type: "string"}, object}}
	}
	return object
}

// word returns the schema of a type whose values the rules list, or else nil.
func (b builder) word(t reflect.Type) *Schema {
	tables := &b.rules.Common.Tables
	switch t {
	case reflect.TypeFor[sheet.Part]():
		return &Schema{Enum: sheet.PartNames}
	case reflect.TypeFor[sheet.Severity]():
		return &Schema{Enum: sheet.SeverityNames}
	case reflect.TypeFor[sheet.Grade]():
		return b.named(t.String(), func() *Schema { return suggesting(tables.Grades()) })
	case reflect.TypeFor[sheet.Kind]():
		return b.named(t.String(), func() *Schema { return suggesting(tables.Kinds) })
	case reflect.TypeFor[sheet.Size]():
		return suggesting(tables.SizeNames())
	case reflect.TypeFor[sheet.Armor]():
		return b.named(t.String(), b.armor)
	case reflect.TypeFor[sheet.Tactics]():
		return b.named(t.String(), b.tactics)
	}
	return nil
}

func (b builder) armor() *Schema {
	grade, byPart := b.word(reflect.TypeFor[sheet.Grade]()), b.object(nil)
	for _, part := range sheet.PartNames {
		byPart.Properties[part] = grade
	}
	return &Schema{AnyOf: []*Schema{grade, byPart}}
}

func (b builder) tactics() *Schema {
	object, options := b.object(input.Fields(&encounter.Orders{})), b.rules.TacticOptions(nil)
	for _, tactic := range b.rules.AllTactics() {
		property := &Schema{Enum: options[tactic.Name]}
		if tactic.AtWeakSpots {
			property = suggesting(property.Enum)
		}
		property.Description = tactic.Doc
		object.Properties[tactic.Name] = property
	}
	return object
}

// suggesting offers some words but allows any, since a file's own settings can add to them.
func suggesting[S ~string](words []S) *Schema {
	return &Schema{AnyOf: []*Schema{{Enum: input.Strings(words)}, {Type: "string"}}}
}

// text allows a number too, which is how YAML sees hd: 2 or name: 7.
func text() *Schema { return &Schema{AnyOf: []*Schema{{Type: "string"}, {Type: "number"}}} }

func number(kind string, tag reflect.StructTag) *Schema {
	bound := func(name string) *float64 {
		if value, err := strconv.ParseFloat(tag.Get(name), 64); err == nil {
			return &value
		}
		return nil
	}
	return &Schema{Type: kind, Minimum: bound("minimum"), Maximum: bound("maximum")}
}
