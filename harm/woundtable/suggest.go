package woundtable

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Suggestion is a description made to fit one wound.
type Suggestion struct {
	Text  string `json:"text"`
	Place string `json:"place,omitempty"` // the wound's own, or else the body part that the text names, if any
}

// partsAt lists the body parts that each place of an entry can be on.
var partsAt = map[string][]sheet.Part{
	"head":  {sheet.Head},
	"eyes":  {sheet.Head},
	"torso": {sheet.Torso},
	"arm":   {sheet.WeaponArm, sheet.OffArm},
	"hand":  {sheet.WeaponArm, sheet.OffArm},
	"leg":   {sheet.RightLeg, sheet.LeftLeg},
}

// Describe returns the wound with a description drawn from source and, if it had no place, the part that this names.
func (t *Tables) Describe(w harm.Wound, source dice.Source) harm.Wound {
	suggestion := t.Suggest(w, source)
	w.Description, w.Place = suggestion.Text, suggestion.Place
	return w
}

// Suggest draws a description. To draw again, pass the wound with the description that it has:
// the next one differs. Its text is empty if no table has one that fits.
func (t *Tables) Suggest(w harm.Wound, source dice.Source) Suggestion {
	fitting := t.Fitting(w)
	if others := slices.DeleteFunc(slices.Clone(fitting), func(s Suggestion) bool { return s.Text == w.Description }); len(others) > 0 {
		fitting = others
	}
	if len(fitting) == 0 {
		return Suggestion{Place: w.Place}
	}
	return draw(fitting, source)
}

// Fitting lists all the descriptions that fit a wound's kind, severity and place.
func (t *Tables) Fitting(w harm.Wound) []Suggestion {
	lasting := w.Permanent || w.Severity == sheet.Incurable
	for _, kind := range []sheet.Kind{w.Kind, Other} {
		byLasting := map[bool][]Suggestion{}
		for _, entry := range t.Kinds[kind].entries(w) {
			byLasting[entry.Lasting] = append(byLasting[entry.Lasting], t.fit(entry, w.Place)...)
		}
		if lasting && len(byLasting[true]) > 0 {
			return byLasting[true]
		}
		if len(byLasting[false]) > 0 {
			return byLasting[false]
		}
	}
	return nil
}

func (t Table) entries(w harm.Wound) []Entry {
	if w.Fatal {
		return t.Killing
	}
	return [...][]Entry{nil, t.Light, t.Serious, t.Lethal, t.Lethal}[w.Severity]
}

// fit words an entry for a wound's place or, if that is not known, for each part that the entry can be on.
func (t *Tables) fit(entry Entry, place string) []Suggestion {
	if entry.Place == "" && place == "" && strings.Contains(entry.Text+entry.Gory, "{place}") {
		place = sheet.Torso.String()
	}
	if entry.Place == "" || entry.Place == place {
		return []Suggestion{t.word(entry, place)}
	}
	var fitting []Suggestion
	for _, part := range partsAt[entry.Place] {
		if place == "" || place == part.String() {
			fitting = append(fitting, t.word(entry, part.String()))
		}
	}
	return fitting
}

func (t *Tables) word(entry Entry, place string) Suggestion {
	text := entry.Text
	if t.Gore == Full {
		text = cmp.Or(entry.Gory, text)
	}
	spoken := strings.ReplaceAll(place, "-", " ")
	return Suggestion{Text: input.Printable(strings.ReplaceAll(text, "{place}", spoken)), Place: place}
}

// Consult draws two words from the oracle, for the referee to read a wound from.
func (t *Tables) Consult(source dice.Source) string {
	var words []string
	for _, list := range [][]string{t.Oracle.First, t.Oracle.Second} {
		if len(list) > 0 {
			words = append(words, draw(list, source))
		}
	}
	return input.Printable(strings.Join(words, " "))
}

func draw[T any](from []T, source dice.Source) T { return from[source.Face(len(from))-1] }
