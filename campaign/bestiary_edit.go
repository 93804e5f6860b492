package campaign

import (
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/statblock"
)

// EditMonster changes an entry of the bestiary, or makes a new one. Foes that were made from it stay as they are.
// A built-in monster is copied first.
type EditMonster struct {
	Monster string            `json:"monster,omitempty" doc:"Its name in the bestiary. Leave it out to add a new one."`
	Sheet   *sheet.Sheet      `json:"sheet,omitempty" doc:"The whole new sheet."`
	Set     map[string]string `json:"set,omitempty" doc:"Keys of the sheet to change, each with its value as a file would give it. An empty value clears the key."`
}

func (e EditMonster) run(t *tx) (err error) {
	var before BestiaryEntry
	if e.Monster != "" {
		if before, err = t.entry(e.Monster); err != nil {
			return err
		}
	}
	after := before.Monster
	if after.Sheet, err = (EditCharacter{Sheet: e.Sheet, Set: e.Set}).sheet(t, before.Sheet); err != nil {
		return err
	}
	if after, err = after.Resolve(t.rules()); err != nil {
		return input.At(err, "sheet")
	}
	if t.secretf("%s changed in the bestiary", after.Name); e.Monster == "" {
		t.secretf("%s added to the bestiary", after.Name)
	} else if keys := changedKeys(before.Sheet, after.Sheet); len(keys) > 0 {
		t.story.Sayf(Secret, "", "Changed: %s.", input.List("and", keys))
	}
	return t.refile(before, after)
}

// refile stores a changed monster, under its new name if it has one.
func (t *tx) refile(before BestiaryEntry, after statblock.Monster) error {
	was, id := monsterID(before.Name), monsterID(after.Name)
	if _, taken := monsters.get(t, id); taken && (id != was || !before.Own) {
		return input.At(input.Errorf("the bestiary already has a monster called %s; pick another name", input.Quote(after.Name)), "sheet", "name")
	}
	if before.Own {
		monsters.remove(t, was)
	} else if len(monsters.ids(t)) >= MaxBestiary {
		return errBestiaryFull
	}
	monsters.put(t, id, after)
	return nil
}

// RemoveMonsters takes the campaign's own monsters out of its bestiary. Foes that were made from them stay.
type RemoveMonsters struct {
	Monsters []string `json:"monsters" doc:"Their names."`
}

func (r RemoveMonsters) run(t *tx) error {
	if len(r.Monsters) == 0 {
		return input.At(input.Errorf("name a monster"), "monsters")
	}
	for _, name := range r.Monsters {
		e, err := t.entry(name)
		if err == nil && !e.Own {
			err = input.Errorf("%s comes with Scarbook, and cannot be removed", e.Name)
		}
		if err != nil {
			return err
		}
		monsters.remove(t, monsterID(e.Name))
		t.secretf("%s removed from the bestiary", e.Name)
	}
	if len(r.Monsters) > 1 {
		t.secretf("%d monsters removed from the bestiary", len(r.Monsters))
	}
	return nil
}
