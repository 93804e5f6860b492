// Package houserules holds the rules in force: every setting and table, and the one list of harm systems.
package houserules

import (
	"encoding/json"
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dungeon"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/woundtable"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/rest"
	"github.com/scarbook/scarbook/travel"
)

// Rules is a harm system picked from a list, with all the settings and tables.
// Treat one in use as read-only: [Rules.With] and [Rules.Under] return changed copies.
type Rules struct {
	System  harm.System   // the one in force
	Systems []harm.System // all of them, each with its own settings
	Common  *harm.Common

	Parts
}

// Parts are the settings of everything but harm. Their keys share one name space with the harm systems'.
type Parts struct {
	Time    clock.Lengths
	Fight   fight.Settings
	Wounds  woundtable.Tables
	Rest    rest.Settings
	Burden  burden.Settings
	Travel  travel.Settings
	Dungeon dungeon.Settings
}

func defaultParts() Parts {
	return Parts{
		Time:    clock.DefaultLengths(),
		Fight:   fight.DefaultSettings(),
		Wounds:  woundtable.Default(),
		Rest:    rest.DefaultSettings(),
		Burden:  burden.DefaultSettings(),
		Travel:  travel.DefaultSettings(),
		Dungeon: dungeon.DefaultSettings(),
	}
}

// Chapter is the settings of one part of the rules.
type Chapter struct {
	Title  string
	System harm.System // nil unless it belongs to one harm system
	Fields []input.Field
}

// Chapters lists every setting and table, bound to these rules.
func (r *Rules) Chapters() []Chapter {
	chapters := []Chapter{
		{Title: "All harm systems", Fields: input.Fields(r.Common)},
		{Title: "Time", Fields: input.Fields(&r.Time)},
		{Title: "Fights", Fields: input.Fields(&r.Fight)},
		{Title: "Describing wounds", Fields: input.Fields(&r.Wounds)},
	}
	for _, system := range r.Systems {
		chapters = append(chapters, Chapter{Title: system.About().Title, System: system, Fields: input.Fields(system)})
	}
	return append(chapters,
		Chapter{Title: "Rest", Fields: input.Fields(&r.Rest)},
		Chapter{Title: "Packs and exhaustion", Fields: input.Fields(&r.Burden)},
		Chapter{Title: "The road", Fields: input.Fields(&r.Travel)},
		Chapter{Title: "The dungeon", Fields: input.Fields(&r.Dungeon)},
	)
}

// Default returns the rules as written, under the first harm system.
func Default() *Rules {
	r := &Rules{Common: harm.NewCommon(), Parts: defaultParts()}
	for _, newSystem := range systems {
		r.Systems = append(r.Systems, newSystem(r.Common))
	}
	r.System = r.Systems[0]
	return r
}

// Fields lists the settings and tables of all the chapters.
func (r *Rules) Fields() []input.Field {
	var fields []input.Field
	for _, chapter := range r.Chapters() {
		fields = append(fields, chapter.Fields...)
	}
	return fields
}

// Name returns that of the harm system in force.
func (r *Rules) Name() string { return r.System.About().Name }

// Names lists the harm systems.
func (r *Rules) Names() []string {
	names := make([]string, len(r.Systems))
	for i, system := range r.Systems {
		names[i] = system.About().Name
	}
	return names
}

// Under returns the same rules with another harm system in force.
func (r *Rules) Under(name string) (*Rules, error) {
	names := r.Names()
	name, err := input.OneOf("harm system", name, names)
	if err != nil {
		return nil, err
	}
	under := *r
	under.System = r.Systems[slices.Index(names, name)]
	return &under, nil
}

// With returns a copy with some settings changed, and some tables changed or added to.
func (r *Rules) With(settings input.Value) (*Rules, error) {
	if settings.IsZero() {
		return r, nil
	}
	changed := Default()
	changed.System = changed.Systems[slices.Index(r.Systems, r.System)]
	fields := changed.Fields()
	for i, field := range r.Fields() {
		fields[i].CopyFrom(field)
	}
	if err := input.DecodeFields(settings, fields); err != nil {
		return nil, err
	}
	if err := changed.check(); err != nil {
		return nil, settings.Locate(err)
	}
	return changed, nil
}

// Set returns a copy with one setting changed.
func (r *Rules) Set(key, value string) (*Rules, error) {
	return r.With(input.Value{}.With([]string{key}, input.Scalar(value)))
}

// MarshalJSON writes the harm system and every setting and table, so that later defaults cannot change them.
func (r *Rules) MarshalJSON() ([]byte, error) {
	settings := map[string]input.Field{}
	for _, field := range r.Fields() {
		settings[field.Key] = field
	}
	return json.Marshal(struct {
		Rules    string                 `json:"rules"`
		Settings map[string]input.Field `json:"settings"`
	}{r.Name(), settings})
}

// UnmarshalJSON reads what MarshalJSON wrote. Settings that it lacks take their defaults.
func (r *Rules) UnmarshalJSON(data []byte) error {
	value, err := input.ParseJSON(data)
	if err != nil {
		return err
	}
	read, err := Default().Apply(value)
	if err == nil {
		*r = *read
	}
	return err
}

// Apply returns the rules as changed by a file's `rules` and `settings` keys. It leaves other keys to the caller.
func (r *Rules) Apply(file input.Value) (*Rules, error) {
	if file.Has("rules") {
		name, err := file.Get("rules").Text()
		if err != nil {
			return nil, err
		}
		if r, err = r.Under(name); err != nil {
			return nil, file.Locate(input.At(err, "rules"))
		}
	}
	return r.With(file.Get("settings"))
}
