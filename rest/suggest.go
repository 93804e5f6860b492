package rest

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Camper is what suggests conditions for one sleeper.
type Camper struct {
	Gear    []sheet.Item
	Wounded bool // has a lasting wound, and not merely lost hit points
}

// Suggestion is a condition that may apply. It counts only once someone declares it.
type Suggestion struct {
	Condition string `json:"condition"`
	Why       string `json:"why"`
}

// Suggest reads the packs and the wounds. baggage is what the animals and vehicles carry.
// It returns the suggestions for the whole party, and those for each camper alone.
func (s *Settings) Suggest(campers []Camper, baggage []sheet.Item) (all []Suggestion, each [][]Suggestion) {
	stores := slices.Clone(baggage)
	each = make([][]Suggestion, len(campers))
	for i, camper := range campers {
		stores = append(stores, camper.Gear...)
		if camper.Wounded && s.Counts(SeriouslyWounded) {
			each[i] = append(each[i], Suggestion{SeriouslyWounded, "has a lasting wound"})
		}
	}
	lacks := func(supply string) bool { return s.count(supply, stores) == 0 }
	for _, name := range s.ConditionNames() {
		switch c := s.Conditions[name]; {
		case !s.Counts(name):
		case c.Without != "" && lacks(c.Without):
			all = append(all, Suggestion{name, "no " + c.Without + " in the packs"})
		case c.Without != "" && c.Each:
			for _, i := range s.goWithout(c.Without, campers, stores) {
				each[i] = append(each[i], Suggestion{name, "the party has too few"})
			}
		case len(c.With) > 0 && !slices.ContainsFunc(c.With, lacks):
			all = append(all, Suggestion{name, "the party has " + input.List("and", c.With)})
		}
	}
	return all, each
}

// goWithout returns the campers who have none of a supply once the spare ones are shared out.
func (s *Settings) goWithout(supply string, campers []Camper, stores []sheet.Item) (lacking []int) {
	for i, camper := range campers {
		if s.count(supply, camper.Gear) == 0 {
			lacking = append(lacking, i)
		}
	}
	spare := s.count(supply, stores) - (len(campers) - len(lacking))
	return lacking[min(spare, len(lacking)):]
}

func (s *Settings) count(supply string, gear []sheet.Item) (count int) {
	supply, _ = input.Find(supply, slices.Collect(maps.Keys(s.Supplies)))
	for _, item := range gear {
		name := spaced(item.Name)
		if slices.ContainsFunc(s.Supplies[supply], func(word string) bool {
			word = strings.TrimSuffix(spaced(word), " ")
			return strings.Contains(name, word+" ") || strings.Contains(name, word+"s ")
		}) {
			count += item.Many()
		}
	}
	return count
}

// spaced puts one space around each word, so that "tent" is not found in "tentacle".
func spaced(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	return " " + strings.Join(words, " ") + " "
}
