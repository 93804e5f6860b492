package input

import (
	"encoding"
	"math"
	"reflect"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// Decoder is a type that can be written in more than one shape, such as a name or a set of keys.
type Decoder interface {
	DecodeInput(Value) error
}

// Decode reads v over what into already holds: keys that v leaves out keep their values, in structs and in maps.
// It never writes through a map, slice or pointer that into held before, so defaults can be shared.
//
// Keys are the names in `json` tags. The tags `enum`, `minimum` and `maximum` bound a value.
// An unknown key is an error that names the nearest known one. A field of type [Value] is kept for later.
func Decode[T any](v Value, into *T) error {
	return decode(v, reflect.ValueOf(into).Elem(), "")
}

// MustDecode reads YAML that is part of the program. It panics on a fault.
func MustDecode[T any](name, text string) (decoded T) {
	value, err := ParseYAML(name, text)
	if err == nil {
		err = Decode(value, &decoded)
	}
	if err != nil {
		panic(err)
	}
	return decoded
}

// DecodeFields is [Decode] for keys that belong to several structs.
func DecodeFields(v Value, fields []Field) error {
	entries, err := v.Entries()
	if err != nil {
		return err
	}
	for _, entry := range entries {
		field, err := FieldNamed(fields, entry.Key)
		if err != nil {
			return entry.Errorf("%s", err)
		}
		if err := field.Decode(entry.Value); err != nil {
			return err
		}
	}
	return nil
}

func decode(v Value, into reflect.Value, tag reflect.StructTag) error {
	if v.IsZero() {
		return nil
	}
	switch target := into.Addr().Interface().(type) {
	case *Value:
		*target = v
		return nil
	case Decoder:
		return v.Locate(target.DecodeInput(v))
	case encoding.TextUnmarshaler:
		text, err := v.Text()
		if err != nil {
			return err
		}
		if v.node.ShortTag() == "!!float" {
			text = strings.TrimSuffix(text, ".0") // as a spreadsheet writes whole numbers
		}
		return v.Locate(target.UnmarshalText([]byte(text)))
	}
	switch into.Kind() {
	case reflect.Struct:
		return DecodeFields(v, fieldsOf(into))
	case reflect.Map:
		return decodeMap(v, into, tag)
	case reflect.Slice:
		return decodeList(v, into, tag)
	case reflect.Pointer:
		fresh := reflect.New(into.Type().Elem())
		if !into.IsNil() {
			fresh.Elem().Set(into.Elem())
		}
		into.Set(fresh)
		return decode(v, fresh.Elem(), tag)
	}
	text, err := v.Text()
	if err != nil {
		return err
	}
	return v.Locate(decodeScalar(text, into, tag))
}

func decodeList(v Value, into reflect.Value, tag reflect.StructTag) error {
	list := reflect.MakeSlice(into.Type(), 0, 0)
	for _, item := range v.Items() {
		if item.IsZero() {
			continue
		}
		element := reflect.New(into.Type().Elem()).Elem()
		if err := decode(item, element, tag); err != nil {
			return err
		}
		list = reflect.Append(list, element)
	}
	into.Set(list)
	return nil
}

func decodeMap(v Value, into reflect.Value, tag reflect.StructTag) error {
	entries, err := v.Entries()
	if err != nil {
		return err
	}
	merged := reflect.MakeMap(into.Type())
	spelled := map[string]string{}
	for key, value := range into.Seq2() {
		merged.SetMapIndex(key, value)
		spelled[Fold(key.String())] = key.String()
	}
	for _, entry := range entries {
		name, known := spelled[Fold(entry.Key)]
		if !known {
			name = Printable(entry.Key)
		}
		key, element := reflect.ValueOf(name).Convert(into.Type().Key()), reflect.New(into.Type().Elem()).Elem()
		if known {
			element.Set(merged.MapIndex(key))
		}
		if err := decode(entry.Value, element, tag); err != nil {
			return under(entry.Key, err)
		}
		if !entry.Value.IsZero() {
			merged.SetMapIndex(key, element)
		}
	}
	into.Set(merged)
	return nil
}

// under names the key of a value at fault, unless a nearer one is named.
func under(key string, err error) error {
	located := asError(err)
	if located.Key() == "" {
		located.Path = []string{key}
	}
	return located
}

var minuses = strings.NewReplacer("−", "-", "–", "-")

func decodeScalar(text string, into reflect.Value, tag reflect.StructTag) error {
	switch {
	case into.Kind() == reflect.Bool:
		word, err := OneOf("answer", text, []string{"true", "false", "yes", "no", "on", "off"})
		into.SetBool(word == "true" || word == "yes" || word == "on")
		return err
	case into.Kind() == reflect.String && tag.Get("enum") != "":
		word, err := OneOf("value", text, strings.Split(tag.Get("enum"), ","))
		into.SetString(word)
		return err
	case into.Kind() == reflect.String:
		into.SetString(text)
		return nil
	}
	number, err := strconv.ParseFloat(minuses.Replace(width.Fold.String(text)), 64)
	if err != nil || math.IsNaN(number) {
		return Errorf("%s is not a number; write digits alone, such as 12", Quote(text))
	}
	least, most := bounds(tag)
	if number < least || number > most {
		return Errorf("%s is out of range; use %s to %s", Shorten(text), plain(least), plain(most))
	}
	if into.CanFloat() {
		into.SetFloat(number)
		return nil
	}
	if number != math.Trunc(number) {
		return Errorf("%s is not a whole number", Shorten(text))
	}
	into.SetInt(int64(number))
	return nil
}

func bounds(tag reflect.StructTag) (least, most float64) {
	const widest = 1e9
	bound := func(name string, otherwise float64) float64 {
		if number, err := strconv.ParseFloat(tag.Get(name), 64); err == nil {
			return number
		}
		return otherwise
	}
	return bound("minimum", -widest), bound("maximum", widest)
}

func plain(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }
