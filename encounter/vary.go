package encounter

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Knob is one value of an encounter that can be changed: a setting, a side's key, a tactic or part of a sheet.
type Knob struct {
	Name    string   // in full, such as Goblin.count
	Options []string // its values, if they are few

	turn func(r Reader, source, to input.Value) (input.Value, error)
}

// Knob finds a value by name. The name is a setting (death_roll, weapons.sword.damage), or a side or a member
// and one of its keys (Goblins.surprised, Goblin.count, Brann.armor.head, Brann.soak).
// A sheet's key on a side (Party.level) is that of all its members.
func (e *Encounter) Knob(name string) (Knob, error) {
	words := strings.Split(name, ".")
	owners := e.owners()
	var faults []error
	for cut := len(words) - 1; cut > 0; cut-- { // a name may have a full stop in it
		for _, o := range owners {
			if input.Fold(o.name) != input.Fold(strings.Join(words[:cut], ".")) {
				continue
			}
			knob, err := e.knobOf(o, words[cut:])
			if err == nil {
				return knob, nil
			}
			faults = append(faults, err)
		}
	}
	if len(faults) > 0 {
		return Knob{}, faults[0]
	}
	return e.setting(words, owners)
}

// Turn returns the encounter with one value changed. The value is written as a file would have it,
// and a blank one takes the key away.
func (e *Encounter) Turn(knob Knob, value string) (*Encounter, error) {
	to, err := input.Scalar(value), error(nil)
	if value == "" {
		to = input.Value{}
	} else if strings.HasPrefix(value, "[") || strings.HasPrefix(value, "{") && strings.HasSuffix(value, "}") {
		to, err = input.ParseYAML("", value)
	}
	turned := e
	if err == nil {
		to, err = knob.turn(e.reader, e.source, to)
	}
	if err == nil {
		turned, err = e.reader.Decode(to)
	}
	if fault, ok := errors.AsType[*input.Error](err); ok { // the file's lines are not to blame
		return nil, input.Errorf("%s=%s: %s", knob.Name, input.Brief(value), fault.Cause)
	}
	return turned, err
}

// Overruled is [Reader.Decode], but the `rules` and `settings` of a house-rules file go on top of the encounter's own.
func (r Reader) Overruled(source, house input.Value) (*Encounter, error) {
	return r.Decode(overlay(source, house))
}

func overlay(under, over input.Value) input.Value {
	entries, err := over.Entries()
	if err != nil || !under.IsMap() && !over.IsZero() {
		return over
	}
	for _, entry := range entries {
		if !entry.Value.IsZero() {
			under = under.With([]string{entry.Key}, overlay(under.Get(entry.Key), entry.Value))
		}
	}
	return under
}

// Group is a member as the file lists it: one fighter, or all its copies.
type Group struct {
	Name  string // as [Encounter.Knob] takes it
	Count int
	Sheet *sheet.Sheet
}

// Groups lists the members of a side. One whose name is taken is told apart as "Goblin (2)".
func (e *Encounter) Groups(side int) []Group {
	var groups [2][]Group
	taken := map[string]int{}
	for s := range side + 1 {
		for _, member := range e.Sides[s].Members {
			if last := len(groups[s]) - 1; last >= 0 && groups[s][last].Sheet == member.Sheet {
				groups[s][last].Count++
				continue
			}
			name := cmp.Or(member.Sheet.Name, e.Sides[s].Name)
			if taken[input.Fold(name)]++; taken[input.Fold(name)] > 1 {
				name += " (" + strconv.Itoa(taken[input.Fold(name)]) + ")"
			}
			groups[s] = append(groups[s], Group{Name: name, Count: 1, Sheet: member.Sheet})
		}
	}
	return groups[side]
}

// owner is a side or a member, under one of its names.
type owner struct {
	name   string
	side   int
	member int  // -1 for the side itself
	listed bool // this is the member's usual name
}

func (o owner) path() []string { return []string{"sides", strconv.Itoa(o.side)} }

// owners lists the members first, so that one who is named after its side is still found.
func (e *Encounter) owners() []owner {
	var members, others []owner
	for s, side := range e.Sides {
		others = append(others, owner{name: side.Name, side: s, member: -1})
		for i, group := range e.Groups(s) {
			members = append(members, owner{name: group.Name, side: s, member: i, listed: true})
			others = append(others, owner{name: side.Name + "." + cmp.Or(group.Sheet.Name, side.Name), side: s, member: i})
		}
	}
	return append(members, others...)
}

func (e *Encounter) setting(words []string, owners []owner) (Knob, error) {
	field, err := input.FieldNamed(e.Rules.Fields(), words[0])
	if err != nil {
		return Knob{}, e.unknownKnob(words, owners)
	}
	path := slices.Concat([]string{"settings", field.Key}, words[1:])
	knob := Knob{Name: input.Printable(strings.Join(path[1:], ".")), turn: setAt(path)}
	if len(words) == 1 {
		knob.Options = field.Options()
	}
	return knob, nil
}

func (e *Encounter) unknownKnob(words []string, owners []owner) error {
	var known []string
	if len(words) > 1 {
		for _, o := range owners {
			if o.listed || o.member < 0 {
				known = append(known, o.name)
			}
		}
		_, err := input.OneOf("side or member", words[0], slices.Compact(known))
		return cmp.Or(err, input.Errorf("expected a name and a key, such as Goblin.count"))
	}
	if input.Fold(words[0]) == "rules" {
		return input.Errorf("the harm system is not a setting; 'scarbook compare' sets them all side by side")
	}
	if key, found := input.Find(words[0], e.memberKeys()); found {
		return input.Errorf("%s is not a setting; say whose it is, as in %s.%s", key, e.Groups(1)[0].Name, key)
	}
	for _, o := range owners {
		if input.Fold(o.name) == input.Fold(words[0]) {
			return input.Errorf("say which of its values, as in %s.count or %[1]s.armor", o.name)
		}
	}
	_, err := input.OneOf("setting", words[0], keysOf(e.Rules.Fields()))
	return err
}

func setAt(path []string) func(Reader, input.Value, input.Value) (input.Value, error) {
	return func(_ Reader, source, to input.Value) (input.Value, error) { return source.With(path, to), nil }
}

func keysOf(fields []input.Field) []string {
	keys := make([]string, len(fields))
	for i, field := range fields {
		keys[i] = field.Key
	}
	return keys
}
