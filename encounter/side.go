package encounter

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Side is the keys of a side.
type Side struct {
	Name      string        `json:"name,omitempty" doc:"What the side is called."`
	Surprised bool          `json:"surprised,omitempty" doc:"The other side takes a free go, unless it is surprised too."`
	Tactics   sheet.Tactics `json:"tactics,omitempty" doc:"Those of every member that has none of its own, and retreat and engage."`
	Members   []input.Value `json:"members" doc:"Who is on it, in the order that they act."`
}

// Orders are the tactics that belong to a whole side.
type Orders struct {
	Retreat int `json:"retreat" minimum:"0" maximum:"1000" doc:"The side flees once so many of it are out."`
	Engage  int `json:"engage" minimum:"0" maximum:"1000" doc:"Only the side's first so many standing attack or can be attacked."`
}

func (r Reader) sides(values [2]input.Value) (sides [2]fight.Side, err error) {
	var files [2]Side
	var members [2][]Member
	var weakSpots []string
	for i, value := range values {
		if files[i], members[i], err = r.decodeSide(value); err != nil {
			return sides, err
		}
		for _, member := range members[i] {
			weakSpots = append(weakSpots, member.WeakSpots...)
		}
	}
	if weakSpots = slices.Compact(slices.Sorted(slices.Values(weakSpots))); len(weakSpots) > sheet.MaxRows {
		return sides, values[0].Errorf("an encounter names at most %d weak spots", sheet.MaxRows)
	}
	for i, file := range files {
		file.Name = cmp.Or(input.Brief(file.Name), "Side "+strconv.Itoa(i+1))
		if sides[i], err = r.side(file, members[i], weakSpots); err != nil {
			return sides, values[i].Locate(err)
		}
	}
	if sides[0].Name == sides[1].Name {
		return sides, values[1].Locate(input.At(input.Errorf("both sides are called %s; rename one", input.Quote(sides[0].Name)), "name"))
	}
	return sides, nil
}

func (r Reader) decodeSide(value input.Value) (file Side, members []Member, err error) {
	if err := input.Decode(value, &file); err != nil {
		return file, nil, cmp.Or(r.strayTactic(value), err)
	}
	if len(file.Members) == 0 {
		return file, nil, value.Errorf("this side has no members; list them under \"members\"")
	}
	fighters := 0
	for _, value := range file.Members {
		member, err := r.DecodeMember(value)
		if err != nil {
			return file, nil, err
		}
		if fighters += member.Count; fighters > MaxFighters {
			return file, nil, value.Errorf("a side has at most %d fighters", MaxFighters)
		}
		members = append(members, member)
	}
	return file, members, nil
}

func (r Reader) side(file Side, members []Member, weakSpots []string) (fight.Side, error) {
	side := fight.Side{Name: file.Name, Surprised: file.Surprised}
	shared, orders, err := r.SplitTactics(file.Tactics, weakSpots)
	if err != nil {
		return side, err
	}
	side.Retreat, side.Engage = orders.Retreat, orders.Engage
	for i, member := range members {
		resolved, err := r.Resolve(member.Sheet, shared, weakSpots)
		if err != nil {
			return side, file.Members[i].Locate(err)
		}
		for _, name := range Numbered(cmp.Or(resolved.Name, file.Name), member.Count) {
			side.Members = append(side.Members, fight.Member{Name: name, Sheet: &resolved})
		}
	}
	tellApart(side.Members)
	return side, nil
}

// Resolve completes a member's sheet, with its own tactics over those that its side shares.
func (r Reader) Resolve(s sheet.Sheet, shared sheet.Tactics, weakSpots []string) (sheet.Sheet, error) {
	own, _, err := r.SplitTactics(s.Tactics, weakSpots) // a member cannot give the side's orders, so they are ignored
	if err != nil {
		return s, err
	}
	s.Tactics = sheet.Tactics{}
	maps.Copy(s.Tactics, shared)
	maps.Copy(s.Tactics, own)
	return r.Rules.Common.Resolve(s)
}

// SplitTactics checks a `tactics` key, and parts the side's orders from each fighter's habits.
func (r Reader) SplitTactics(given sheet.Tactics, weakSpots []string) (sheet.Tactics, Orders, error) {
	var side Orders
	habits, fields := sheet.Tactics{}, input.Fields(&side)
	names := r.tacticNames()
	for _, typed := range slices.Sorted(maps.Keys(given)) {
		name, err := input.OneOf("tactic", typed, names)
		if field, notAnOrder := input.FieldNamed(fields, name); notAnOrder == nil {
			err = field.Decode(input.Scalar(given[typed]))
		} else {
			habits[typed] = given[typed]
		}
		if err != nil {
			return nil, side, input.At(err, "tactics", typed)
		}
	}
	habits, err := r.Rules.ResolveTactics(habits, weakSpots)
	return habits, side, input.At(err, "tactics")
}

func (r Reader) tacticNames() []string {
	names := slices.Sorted(maps.Keys(r.Rules.TacticOptions(nil)))
	for _, field := range input.Fields(&Orders{}) {
		names = append(names, field.Key)
	}
	return names
}

// strayTactic says where a tactic belongs, if there is one among keys that are not tactics.
func (r Reader) strayTactic(keys input.Value) error {
	entries, _ := keys.Entries() // what has no keys has no stray ones
	for _, entry := range entries {
		if name, found := input.Find(entry.Key, r.tacticNames()); found {
			return entry.Errorf("%q is a tactic; put it under a side's or a member's \"tactics\", as in tactics: {%s: ...}", name, name)
		}
	}
	return nil
}

// Numbered returns the names of so many copies: "Goblin", or "Goblin 1", "Goblin 2" and so on.
func Numbered(name string, count int) []string {
	if count == 1 {
		return []string{name}
	}
	names := make([]string, count)
	for i := range names {
		names[i] = fmt.Sprintf("%s %d", name, i+1)
	}
	return names
}

// tellApart renames members whose name an earlier one has, since choices and results go by name.
func tellApart(members []fight.Member) {
	seen := map[string]int{}
	for i := range members {
		name := members[i].Name
		for seen[members[i].Name] > 0 {
			seen[name]++
			members[i].Name = fmt.Sprintf("%s (%d)", name, seen[name])
		}
		seen[members[i].Name]++
	}
}
