package input

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Field is one key of a struct, bound to its value. Its tags describe it to files, forms and handouts alike.
type Field struct {
	Key   string
	Tag   reflect.StructTag
	value reflect.Value
}

// Fields lists the keys of the struct that pointer points to, with those of the structs that it embeds.
func Fields[T any](pointer T) []Field { return fieldsOf(reflect.ValueOf(pointer).Elem()) }

func fieldsOf(value reflect.Value) []Field {
	places := placesOf(value.Type())
	fields := make([]Field, len(places))
	for i, place := range places {
		fields[i] = Field{Key: place.key, Tag: place.tag, value: value.FieldByIndex(place.index)}
	}
	return fields
}

// place is where a key lies in a type of struct.
type place struct {
	key   string
	tag   reflect.StructTag
	index []int
}

// knownPlaces holds each type's places, since reading its tags takes longer than decoding its values.
var knownPlaces sync.Map

func placesOf(t reflect.Type) (places []place) {
	if known, found := knownPlaces.Load(t); found {
		return known.([]place)
	}
	for field := range t.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case key == "" && field.Anonymous && field.Type.Kind() == reflect.Struct:
			for _, inner := range placesOf(field.Type) {
				places = append(places, place{inner.key, inner.tag, slices.Concat(field.Index, inner.index)})
			}
		case key != "" && key != "-":
			places = append(places, place{key, field.Tag, field.Index})
		}
	}
	knownPlaces.Store(t, places)
	return places
}

// FieldNamed returns the field that the user means by key.
func FieldNamed(fields []Field, key string) (Field, error) {
	for _, field := range fields {
		if field.Key == key {
			return field, nil
		}
	}
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = field.Key
	}
	found, err := OneOf("key", key, keys)
	if before, after, joined := strings.Cut(key, ":"); err != nil && joined {
		err = Errorf("%s needs a space after the colon: %s", Quote(key), Quote(before+": "+after))
	}
	if err != nil {
		return Field{}, err
	}
	return FieldNamed(fields, found)
}

// Decode sets the field from v, or leaves it as it was and says why not.
func (f Field) Decode(v Value) error {
	draft := reflect.New(f.value.Type()).Elem()
	draft.Set(f.value)
	if err := decode(v, draft, f.Tag); err != nil {
		return under(f.Key, err)
	}
	f.value.Set(draft)
	return nil
}

// Doc says what the field means.
func (f Field) Doc() string { return f.Tag.Get("doc") }

// Ours reports whether the field is Scarbook's ruling rather than the rules' authors'.
func (f Field) Ours() bool { return f.Tag.Get("ours") == "true" }

// Type returns the field's Go type, for generating schemas.
func (f Field) Type() reflect.Type { return f.value.Type() }

// Options lists the values that the field can take, if they are few.
func (f Field) Options() []string {
	if f.value.Kind() == reflect.Bool {
		return []string{"false", "true"}
	}
	return strings.FieldsFunc(f.Tag.Get("enum"), func(r rune) bool { return r == ',' })
}

// IsTable reports whether the field holds many values rather than one.
func (f Field) IsTable() bool {
	if _, single := f.value.Interface().(encoding.TextMarshaler); single {
		return false
	}
	kind := f.value.Kind()
	return kind == reflect.Map || kind == reflect.Slice || kind == reflect.Struct
}

// Len returns how many rows a table has, and 0 for anything else.
func (f Field) Len() int {
	if kind := f.value.Kind(); kind == reflect.Map || kind == reflect.Slice {
		return f.value.Len()
	}
	return 0
}

// String returns a single value as a file would give it.
func (f Field) String() string {
	if f.value.Kind() == reflect.Pointer && f.value.IsNil() {
		return ""
	}
	return fmt.Sprint(reflect.Indirect(f.value).Interface())
}

// MarshalJSON writes the field's value.
func (f Field) MarshalJSON() ([]byte, error) { return json.Marshal(f.value.Interface()) }

// CheckBounds holds a struct that did not come through [Decode] to its `enum`, `minimum` and `maximum` tags.
// Fields left at zero pass.
func CheckBounds[T any](pointer *T) error {
	for _, field := range Fields(pointer) {
		bounded := field.Tag.Get("enum") != "" || field.Tag.Get("maximum") != ""
		if bounded && !field.IsTable() && !field.value.IsZero() {
			if err := field.Decode(Scalar(field.String())); err != nil {
				return err
			}
		}
	}
	return nil
}

// CopyFrom gives the field the value of the same field of another struct.
func (f Field) CopyFrom(other Field) { f.value.Set(other.value) }
