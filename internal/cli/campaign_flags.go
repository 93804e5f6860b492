package cli

import (
	"encoding"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/input"
)

// maxKeyFile is the size of the largest file that a key can be read from.
const maxKeyFile = 16 << 20

// keyFlag is the flag of one key of a command.
type keyFlag struct {
	field input.Field
	path  []string // from the command: a sheet's keys are flags of their own
	given []string
}

// addKeyFlags gives cmd a flag for each key of a command, and for each key of a sheet in it whose name is free.
func addKeyFlags(cmd *cobra.Command, fields []input.Field) (flags []*keyFlag) {
	add := func(field input.Field, parents ...string) {
		flag := &keyFlag{field: field, path: append(parents, field.Key)}
		if cmd.Flags().Lookup(flag.name()) != nil {
			return
		}
		if added := cmd.Flags().VarPF(flag, flag.name(), "", flag.usage()); flag.Type() == "bool" {
			added.NoOptDefVal = "true"
		}
		if field.Key == "rules" {
			completeFlag(cmd, flag.name(), systemNames)
		} else if len(field.Options()) > 0 {
			completeFlag(cmd, flag.name(), field.Options)
		}
		flags = append(flags, flag)
	}
	for _, field := range fields {
		add(field)
	}
	for _, field := range fields {
		for _, inner := range keysOf(field.Type()) {
			add(inner, field.Key)
		}
	}
	return flags
}

func pointee(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}

// keysOf lists the keys of a type that can be written only as keys.
func keysOf(t reflect.Type) []input.Field {
	blank := reflect.New(pointee(t)).Interface()
	if _, ownForm := blank.(input.Decoder); ownForm || !isNested(t) || pointee(t).Kind() != reflect.Struct {
		return nil
	}
	return input.Fields(blank)
}

// isNested reports whether a value of a type can have others inside it.
func isNested(t reflect.Type) bool {
	_, text := reflect.New(pointee(t)).Interface().(encoding.TextUnmarshaler)
	return !text && slices.Contains([]reflect.Kind{reflect.Struct, reflect.Map, reflect.Slice, reflect.Array}, pointee(t).Kind())
}

func (f *keyFlag) name() string { return strings.ReplaceAll(f.field.Key, "_", "-") }

func (f *keyFlag) kind() reflect.Kind { return pointee(f.field.Type()).Kind() }

func (f *keyFlag) isList() bool { return f.kind() == reflect.Slice }

// isFile reports whether the key holds the text of files, which the flag names.
func (f *keyFlag) isFile() bool { return f.field.Key == "file" || f.field.Key == "files" }

func (f *keyFlag) usage() string {
	usage := strings.ReplaceAll(f.field.Doc(), "`", "'")
	if options := f.field.Options(); len(options) > 0 && f.kind() != reflect.Bool {
		usage += " [" + strings.Join(options, "|") + "]"
	}
	return usage
}

func (f *keyFlag) String() string { return strings.Join(f.given, ",") }

func (f *keyFlag) Set(text string) error {
	f.given = append(f.given, text)
	return nil
}

func (f *keyFlag) Type() string {
	switch t := f.field.Type(); {
	case f.isFile():
		return "FILE"
	case f.kind() == reflect.Bool:
		return "bool"
	case f.kind() == reflect.Map:
		return "KEY=VALUE"
	case keysOf(t) != nil, f.isList() && keysOf(t.Elem()) != nil:
		return "KEYS"
	case f.isList():
		return "LIST"
	case pointee(t).PkgPath() == "" && f.kind() != reflect.String:
		return "N"
	}
	return "TEXT"
}

// apply returns the keys of a command with this one set, if it was given.
func (f *keyFlag) apply(term *terminal, keys input.Value) (input.Value, error) {
	var items []input.Value
	for _, text := range f.given {
		if key, value, pair := strings.Cut(text, "="); pair && f.kind() == reflect.Map {
			keys = keys.With(append(slices.Clone(f.path), key), input.Scalar(value))
			continue
		}
		values, err := f.read(term, text)
		if err != nil {
			return keys, err
		}
		items = append(items, values...)
	}
	switch {
	case len(items) == 0:
		return keys, nil
	case f.isList():
		return keys.With(f.path, input.ListOf(items...)), nil
	}
	return keys.With(f.path, items[len(items)-1]), nil
}

// read returns the value that one use of the flag gives, or the several that it adds to a list.
func (f *keyFlag) read(term *terminal, text string) ([]input.Value, error) {
	single, isList := f.field.Type(), f.isList()
	if isList {
		single = single.Elem()
	}
	if f.isFile() {
		return readFile(term, text, func(name string, r io.Reader) ([]input.Value, error) {
			content, err := input.Text(name, r, maxKeyFile)
			value := input.Scalar(content)
			if isList {
				value = input.Value{}.With([]string{"name"}, input.Scalar(name)).With([]string{"text"}, value)
			}
			return []input.Value{value}, err
		})
	}
	var value input.Value
	var err error
	switch text := strings.TrimSpace(text); {
	case !isNested(single):
	case strings.HasPrefix(text, "@"):
		value, err = readFile(term, text[1:], input.ReadYAML)
	case strings.HasPrefix(text, "{") || strings.HasPrefix(text, "["):
		value, err = input.ParseYAML("--"+f.name(), text)
	case strings.Contains(text, ": "):
		value, err = input.ParseYAML("--"+f.name(), "{"+text+"}")
	}
	if err != nil || !value.IsZero() {
		return value.Items(), err
	}
	words := []string{text}
	if isList {
		words = strings.Split(text, ",")
	}
	var values []input.Value
	for _, word := range words {
		value = input.Scalar(word)
		if inner := keysOf(single); inner != nil { // a bare word is the first key: --foes goblin
			value = input.Value{}.With([]string{inner[0].Key}, value)
		}
		values = append(values, value)
	}
	return values, nil
}
