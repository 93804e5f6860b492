package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// counted names so many of one creature.
func counted(name string, count int) string {
	if count == 1 {
		return name
	}
	return fmt.Sprintf("%s ×%d", name, count)
}

// putFight stores a fight whose foes may have changed. Until it begins, one that the referee has not named is called after them.
func (t *tx) putFight(f *battle) {
	if f.Unnamed && f.Status == Prepared {
		f.Name = t.freeFightName(f.ID, cmp.Or(input.Shorten(t.rollCall(*f)), "A fight"))
	}
	fights.put(t, f.ID, *f)
}

// rollCall lists a fight's foes by kind: "Goblin ×6, Ogre".
func (t *tx) rollCall(f battle) string {
	var names []string
	counts := map[string]int{}
	for _, s := range f.Sides {
		for _, id := range s.Members {
			if c, found := creatures.peek(t, id); found && !c.InParty() {
				if counts[c.Sheet.Name]++; counts[c.Sheet.Name] == 1 {
					names = append(names, c.Sheet.Name)
				}
			}
		}
	}
	for i, name := range names {
		names[i] = counted(name, counts[name])
	}
	return strings.Join(names, ", ")
}

// freeFightName numbers a name that another fight has.
func (t *tx) freeFightName(own ID, name string) string {
	others, free := fights.all(t), name
	for n := 2; slices.ContainsFunc(others, func(f battle) bool { return f.ID != own && input.Fold(f.Name) == input.Fold(free) }); n++ {
		free = fmt.Sprintf("%s (%d)", name, n)
	}
	return free
}

// EditFight renames a fight, or changes its notes.
type EditFight struct {
	Fight Ref     `json:"fight,omitempty" doc:"Default: the present one."`
	Name  string  `json:"name,omitempty" doc:"A new name."`
	Notes *string `json:"notes,omitempty" doc:"The referee's notes."`
}

func (e EditFight) run(t *tx) error {
	f, err := t.findFight(e.Fight)
	name, nameErr := typed("name", e.Name, sheet.MaxName)
	setIf(&f.Notes, e.Notes)
	_, notesErr := typed("notes", f.Notes, MaxNotes)
	if err := cmp.Or(err, nameErr, notesErr); err != nil {
		return err
	}
	if name != "" && name != f.Name {
		f.Name, f.Unnamed = t.freeFightName(f.ID, name), false
	}
	t.secretf("Changed %s", f.Name)
	fights.put(t, f.ID, f)
	return nil
}
