package campaign

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/statblock"
)

// filedMonster is a monster's record. One that was stored stays JSON until it is wanted,
// so that a large bestiary does not slow the opening of its campaign.
type filedMonster struct {
	stored  json.RawMessage // nil if it was made here
	once    sync.Once
	monster statblock.Monster
	err     error
}

func (f *filedMonster) MarshalJSON() ([]byte, error) {
	if f.stored != nil {
		return f.stored, nil
	}
	return json.Marshal(f.monster)
}

func (f *filedMonster) UnmarshalJSON(data []byte) error {
	f.stored = slices.Clone(data)
	return nil
}

// read returns the monster, checked and completed.
func (f *filedMonster) read(id ID, rules *houserules.Rules) (statblock.Monster, error) {
	if f.stored != nil {
		f.once.Do(func() { f.monster, f.err = readMonster(id, f.stored, rules) })
	}
	return f.monster, f.err
}

func readMonster(id ID, data json.RawMessage, rules *houserules.Rules) (m statblock.Monster, err error) {
	if err := json.Unmarshal(data, &m); err != nil {
		return m, fmt.Errorf("monster %q: %s", id, err.Error())
	}
	if resolved, err := m.Resolve(rules); err == nil {
		m = resolved
	} else if m.Guesses = nil; input.CheckBounds(&m.Sheet) != nil {
		// Otherwise it only has a word that the tables have lost since it was removed and brought back, and is refused when used.
		return m, fmt.Errorf("monster %q: %s", id, err.Error())
	}
	if monsterID(m.Name) != id {
		return m, fmt.Errorf("monster %q is filed under another name", id)
	}
	return m, nil
}

// CheckBestiary reads every monster, which [Open] leaves until each is wanted. Call it on records that came from a file:
// one that is damaged would otherwise just be missing.
func (c *Campaign) CheckBestiary() error {
	t := c.look(Referee)
	for _, id := range monsters.ids(t) {
		filed, _ := monsters.kind.peek(t, id)
		if _, err := filed.read(id, t.rules()); err != nil {
			return err
		}
	}
	return nil
}

// monsterKind is a [kind] whose records are read as they are wanted.
type monsterKind struct{ kind[*filedMonster] }

// A monster's ID is its name, folded. So no two can share a name, whatever is undone.
var monsters = monsterKind{newKind[*filedMonster]("monster")}

func monsterID(name string) ID { return ID(input.Fold(name)) }

func (k monsterKind) get(t *tx, id ID) (statblock.Monster, bool) {
	k.kind.get(t, id)
	return k.peek(t, id)
}

func (k monsterKind) peek(t *tx, id ID) (statblock.Monster, bool) {
	filed, found := k.kind.peek(t, id)
	if !found {
		return statblock.Monster{}, false
	}
	m, err := filed.read(id, t.rules())
	return m, err == nil
}

func (k monsterKind) put(t *tx, id ID, m statblock.Monster) {
	k.kind.put(t, id, &filedMonster{monster: m})
}

func (k monsterKind) all(t *tx) []statblock.Monster {
	ids := k.ids(t)
	all := make([]statblock.Monster, 0, len(ids))
	for _, id := range ids {
		if m, sound := k.peek(t, id); sound {
			all = append(all, m)
		}
	}
	return all
}
