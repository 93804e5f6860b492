package sheet_test

import (
	"testing"

	"github.com/scarbook/scarbook/sheet"
)

func TestEveryCreatureOfTheBestiaryResolvesAndHasNotes(t *testing.T) {
	tables, seen := sheet.DefaultTables(), map[string]bool{}
	for _, creature := range sheet.Bestiary() {
		if _, err := tables.Resolve(creature); err != nil || creature.Notes == "" || creature.Move == 0 || seen[creature.Name] {
			t.Errorf("%s: error %v, notes %q, move %d", creature.Name, err, creature.Notes, creature.Move)
		}
		seen[creature.Name] = true
	}
	for _, name := range []string{"Goblin", "Bugbear", "Ogre", "Bear", "Elephant", "T. rex", "Whale", "Dragon", "Camel", "Riding horse", "Draft horse", "War horse", "Mule"} {
		if !seen[name] {
			t.Errorf("there is no %s", name)
		}
	}
}
