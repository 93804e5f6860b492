package lab

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/input"
)

// MaxValues is the most values that a sweep can have.
const MaxValues = 200

// Sweep is one value of an encounter, and what to try for it.
type Sweep struct {
	Knob   encounter.Knob
	Values []string
}

// ParseSweep reads "Goblin.count=1..12", "Ogre.hp=10..50:10", "Brann.armor=none,leather,plate",
// or a bare name such as "death_roll" for all of its values.
func ParseSweep(e *encounter.Encounter, text string) (Sweep, error) {
	name, list, given := strings.Cut(text, "=")
	knob, err := e.Knob(strings.TrimSpace(name))
	if err != nil {
		return Sweep{}, err
	}
	sweep := Sweep{Knob: knob}
	if !given {
		sweep.Values = knob.Options
	}
	for _, item := range splitList(list) {
		values, err := expand(item)
		if err != nil {
			return sweep, err
		}
		if sweep.Values = appendNew(sweep.Values, values...); len(sweep.Values) > MaxValues {
			return sweep, errTooManyValues
		}
	}
	if len(sweep.Values) == 0 {
		return sweep, input.Errorf("say which values to try after %s=, as a list with commas or a range such as 1..6", knob.Name)
	}
	return sweep, nil
}

var errTooManyValues = input.Errorf("a sweep has at most %d values; take longer steps, as in 10..1000:10", MaxValues)

// splitList splits at the commas that are outside brackets.
func splitList(list string) (items []string) {
	depth, start := 0, 0
	list = input.Printable(list) + ","
	for i, r := range list {
		switch {
		case r == '[' || r == '{':
			depth++
		case r == ']' || r == '}':
			depth--
		case r == ',' && (depth == 0 || i == len(list)-1):
			if item := strings.TrimSpace(list[start:i]); item != "" {
				items = append(items, item)
			}
			start = i + 1
		}
	}
	return items
}

// expand writes out a range. Anything else is one value.
func expand(item string) ([]string, error) {
	first, rest, isRange := strings.Cut(item, "..")
	if !isRange {
		return []string{item}, nil
	}
	last, by, stepped := strings.Cut(rest, ":")
	if !stepped {
		by = "1"
	}
	var numbers [3]int64
	for i, text := range []string{first, last, by} {
		var err error
		if numbers[i], err = strconv.ParseInt(strings.TrimSpace(text), 10, 32); err != nil || i == 2 && numbers[i] < 1 {
			return nil, input.Errorf("%s is not a range of whole numbers; write 1..12, or 10..50:10 for steps of 10", input.Quote(item))
		}
	}
	from, to, step := numbers[0], numbers[1], numbers[2]
	if to < from {
		step = -step
	}
	if (to-from)/step >= MaxValues {
		return nil, errTooManyValues
	}
	var values []string
	for i := range (to-from)/step + 1 {
		values = append(values, strconv.FormatInt(from+i*step, 10))
	}
	return values, nil
}

// Variant is one way to play an encounter: a column of a [Study].
type Variant struct {
	Name      string
	Encounter *encounter.Encounter
}

// Under returns a variant for each harm system named, or for all of them.
func Under(e *encounter.Encounter, systems ...string) ([]Variant, error) {
	return Variant{Encounter: e}.Under(systems...)
}

// Under splits the variant into one for each harm system named, or for all of them.
func (v Variant) Under(systems ...string) (variants []Variant, err error) {
	if len(systems) == 0 {
		systems = v.Encounter.Rules.Names()
	}
	for _, system := range systems {
		e, err := v.Encounter.Under(system)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(variants, func(old Variant) bool { return old.Encounter.Rules.Name() == e.Rules.Name() }) {
			variants = append(variants, v.split(e.Rules.Name(), e))
		}
	}
	return variants, nil
}

// Across splits each variant into one for every value of the sweep.
func (s Sweep) Across(variants []Variant) (split []Variant, err error) {
	if len(variants)*len(s.Values) > MaxCases {
		return nil, errTooManyCases
	}
	for _, v := range variants {
		for _, value := range s.Values {
			e, err := v.Encounter.Turn(s.Knob, value)
			if err != nil {
				return nil, err
			}
			split = append(split, v.split(s.Knob.Name+"="+value, e))
		}
	}
	return split, nil
}

func (v Variant) split(name string, e *encounter.Encounter) Variant {
	if v.Name != "" {
		name = v.Name + ", " + name
	}
	return Variant{Name: name, Encounter: e}
}
