package encounter

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

func (e *Encounter) memberKeys() []string {
	return slices.Concat(keysOf(input.Fields(&Member{})), slices.Sorted(maps.Keys(e.Rules.TacticOptions(nil))), []string{"damage"})
}

func (e *Encounter) knobOf(o owner, words []string) (Knob, error) {
	if len(words) == 2 && input.Fold(words[0]) == "tactics" {
		words = words[1:]
	}
	sideKeys := append(keysOf(input.Fields(&Orders{})), "surprised")
	key, err := input.OneOf("key", words[0], append(e.memberKeys(), sideKeys...))
	if err != nil {
		return Knob{}, err
	}
	keys := append([]string{key}, words[1:]...)
	knob := Knob{Name: input.Printable(o.name + "." + strings.Join(keys, "."))}
	switch {
	case key == "surprised":
		knob.Options, knob.turn = []string{"false", "true"}, setAt(append(o.path(), keys...))
	case slices.Contains(sideKeys, key):
		knob.turn = setAt(slices.Concat(o.path(), []string{"tactics"}, keys))
	default:
		if e.Rules.TacticOptions(nil)[key] != nil {
			keys = append([]string{"tactics"}, keys...)
		} else if key == "damage" {
			keys = append([]string{"weapon"}, keys...)
		}
		knob.Options, knob.turn = e.optionsOf(keys), o.setSheets(keys)
	}
	return knob, nil
}

// optionsOf lists the values of a member's key, if they are few.
func (e *Encounter) optionsOf(keys []string) []string {
	tables, fields := e.Rules.Common.Tables, input.Fields(&Member{})
	switch {
	case keys[0] == "tactics" && len(keys) > 1:
		return e.Rules.TacticOptions(nil)[keys[1]]
	case keys[0] == "armor":
		return input.Strings(tables.Grades())
	case keys[0] == "weapon" && len(keys) == 1:
		return tables.WeaponNames()
	case keys[0] == "weapon":
		fields, keys = input.Fields(&sheet.Weapon{}), keys[1:]
	}
	if field, err := input.FieldNamed(fields, keys[0]); err == nil {
		return field.Options()
	}
	return nil
}

// setSheets changes a key of one member, or of all on a side.
func (o owner) setSheets(keys []string) func(Reader, input.Value, input.Value) (input.Value, error) {
	return func(r Reader, source, to input.Value) (input.Value, error) {
		for i, member := range source.Get("sides").Get(strconv.Itoa(o.side)).Get("members").Items() {
			if o.member >= 0 && o.member != i {
				continue
			}
			member, err := r.setKey(member, keys, to)
			if err != nil {
				return source, err
			}
			source = source.With(append(o.path(), "members", strconv.Itoa(i)), member)
		}
		return source, nil
	}
}

// rivals are the keys that would clash with a changed one, or hide the change.
var rivals = map[string]string{
	"level": "hd", "hd": "level", "size": "mass", "mass": "size", "weapon": "attacks", "attacks": "weapon", "armor": "ac",
}

// setKey changes a key of a member. One part of a weapon or of armour changes and the rest stays, even if
// the file gives only its name or leaves it to the bestiary.
func (r Reader) setKey(value input.Value, keys []string, to input.Value) (input.Value, error) {
	member, err := r.DecodeMember(value)
	if err != nil {
		return value, err
	}
	switch {
	case keys[0] == "weapon" && len(keys) > 1:
		routine, err := spelledOut(member.Routine())
		for i := range routine.Items() {
			routine = routine.With(append([]string{strconv.Itoa(i)}, keys[1:]...), to)
		}
		return value.With([]string{"weapon"}, input.Value{}).With([]string{"attacks"}, routine), err
	case keys[0] == "armor" && len(keys) > 1:
		for _, part := range sheet.Parts {
			value = value.With([]string{"armor", part.String()}, input.Scalar(string(member.Wears(part))))
		}
	}
	if rival, has := rivals[keys[0]]; has && !to.IsZero() {
		value = value.With([]string{rival}, input.Value{})
	}
	return value.With(keys, to), nil
}

func spelledOut(weapons []sheet.Weapon) (input.Value, error) {
	data, err := json.Marshal(weapons)
	if err != nil {
		return input.Value{}, err
	}
	return input.ParseJSON(data)
}
