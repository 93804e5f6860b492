package houserules

import (
	"io"

	"github.com/scarbook/scarbook/input"
)

// File is the keys of a house-rules file, which an encounter file has too.
type File struct {
	Rules    string      `json:"rules,omitempty" doc:"The harm system."`
	Settings input.Value `json:"settings,omitzero" doc:"Settings and tables that differ from the rules as written."`
}

// Read reads a house-rules file over the rules as written. name is what errors call it.
func Read(name string, r io.Reader) (*Rules, error) {
	value, err := input.ReadYAML(name, r)
	if err != nil {
		return nil, err
	}
	return Default().ApplyFile(value)
}

// ApplyFile is [Rules.Apply] for a house-rules file, which has no other keys.
func (r *Rules) ApplyFile(file input.Value) (*Rules, error) {
	if err := r.DecodeFile(file, input.Fields(&File{})); err != nil {
		return nil, err
	}
	return r.Apply(file)
}

// DecodeFile is [input.DecodeFields] for a file that has a `settings` key. It knows a setting that strayed outside it.
func (r *Rules) DecodeFile(file input.Value, keys []input.Field) error {
	entries, err := file.Entries()
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if _, err := input.FieldNamed(keys, entry.Key); err == nil {
			continue
		}
		if _, err := input.FieldNamed(r.Fields(), entry.Key); err == nil {
			return entry.Errorf("%s is a setting; indent it under a \"settings:\" line", input.Quote(entry.Key))
		}
	}
	return input.DecodeFields(file, keys)
}
