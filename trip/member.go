package trip

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/travel"
)

// MaxMembers is the most that a party can have.
const MaxMembers = 50

// Member is the keys of a member: those of an encounter's member, and how it travels.
type Member struct {
	encounter.Member
	Travelling
}

// Travelling is the keys that only a trip's members have.
type Travelling struct {
	travel.Role
	Fatigue int `json:"fatigue,omitempty" minimum:"0" maximum:"10000" doc:"The Fatigue that it sets out with."`
}

// Party reads the members of a file. Copies of one member share a sheet. The reader must have rules.
func (r Reader) Party(values []input.Value) (travel.Party, error) {
	party := travel.Party{Rules: &r.Rules.Travel, Packs: &r.Rules.Burden}
	var sources []input.Value
	var names []chance.Owner
	for i, value := range values {
		member, err := r.member(value)
		if err != nil {
			return party, value.Locate(err)
		}
		if len(names)+member.Count > MaxMembers {
			return party, value.Errorf("a party has at most %d members", MaxMembers)
		}
		pack := burden.Packed(&member.Sheet)
		pack.Fatigue = member.Fatigue
		for _, name := range encounter.Numbered(cmp.Or(member.Name, member.Animal, member.Vehicle, "Traveller "+strconv.Itoa(i+1)), member.Count) {
			if slices.Contains(names, chance.Owner(name)) {
				return party, value.Errorf("two members are called %s; rename one, or give the first a count", input.Quote(name))
			}
			party.Travellers = append(party.Travellers, travel.Traveller{ID: chance.Owner(name), Name: name, Sheet: &member.Sheet, Pack: pack, Role: member.Role})
			names, sources = append(names, chance.Owner(name)), append(sources, value)
		}
	}
	for i := range party.Travellers {
		t := &party.Travellers[i]
		if err := cmp.Or(input.At(spell(&t.Rides, names), "rides"), input.At(spell(&t.Pulls, names), "pulls"), party.CheckRole(t)); err != nil {
			return party, sources[i].Locate(err)
		}
	}
	return party, nil
}

func spell(name *chance.Owner, names []chance.Owner) (err error) {
	if *name != "" {
		*name, err = input.OneOf("member", string(*name), names)
	}
	return err
}

func (r Reader) member(value input.Value) (member Member, err error) {
	if err := input.Decode(value, &member); err != nil {
		return member, err
	}
	if member.Monster != "" {
		named, err := encounter.Reader(r).DecodeMember(input.Value{}.With([]string{"monster"}, value.Get("monster")))
		if err != nil {
			return member, err
		}
		if animal, is := input.Find(named.Name, r.Rules.Travel.AnimalNames()); is && member.IsPerson() {
			member.Animal, named.Slots = animal, 0
		}
		encounter.GiveWay(&named.Sheet, value)
		member.Member = named
		if err := input.Decode(value, &member); err != nil {
			return member, err
		}
	}
	member.Count = max(1, member.Count)
	if member.Role, err = r.Rules.Travel.Kind(member.Role); err != nil {
		return member, err
	}
	member.Tactics = nil
	member.Sheet, err = r.Rules.Resolve(member.Sheet)
	return member, err
}
