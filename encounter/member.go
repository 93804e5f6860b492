package encounter

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/statblock"
)

// Member is the keys of a member: a sheet, and how many copies of it there are.
type Member struct {
	sheet.Sheet
	Count   int    `json:"count,omitempty" minimum:"1" maximum:"1000" doc:"Copies, reported as Goblin 1, Goblin 2 and so on. Default 1."`
	Monster string `json:"monster,omitempty" doc:"A name from the bestiary, or a stat block on one line, which the other keys override."`
}

// DecodeMember reads a member, over the monster that it names. The sheet is not yet resolved.
func (r Reader) DecodeMember(value input.Value) (Member, error) {
	member := Member{Count: 1}
	if value.Has("monster") {
		name, err := value.Get("monster").Text()
		if err != nil {
			return member, value.Get("monster").Errorf("give a monster's name, or a stat block in quotes")
		}
		if member.Sheet, err = r.monster(name); err != nil {
			return member, value.Locate(input.At(err, "monster"))
		}
		if member.Name == statblock.Unnamed {
			member.Name = ""
		}
		GiveWay(&member.Sheet, value)
	}
	if err := input.Decode(value, &member); err != nil {
		return member, cmp.Or(r.strayTactic(value), bareName(value), err)
	}
	return member, nil
}

// bareName says how to ask for a monster, if a member is only a name.
func bareName(value input.Value) error {
	if name, err := value.Text(); err == nil && name != "" && !strings.Contains(name, ":") {
		return value.Errorf("a member is keys and values; for one from the bestiary, write {monster: %s}", input.Quote(name))
	}
	return nil
}

func (r Reader) monster(name string) (sheet.Sheet, error) {
	return statblock.Reader{Rules: r.Rules}.Find(name, slices.Concat(r.Monsters, sheet.Bestiary()))
}

// GiveWay clears whatever of a monster the member's own keys replace, though under another key.
func GiveWay(monster *sheet.Sheet, own input.Value) {
	if own.Has("level") || own.Has("hd") {
		monster.Level, monster.HD = nil, nil
	}
	if own.Has("size") || own.Has("mass") {
		monster.Size, monster.Mass = "", 0
	}
	if own.Has("weapon") || own.Has("attacks") {
		monster.Weapon, monster.Attacks = nil, nil
	}
	if own.Has("armor") {
		monster.AC = nil
	}
}
