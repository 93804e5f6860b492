package qualitative_test

import (
	"fmt"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/qualitative"
	"github.com/scarbook/scarbook/sheet"
)

// A knight, in this system's terms.
func Example() {
	system := qualitative.New(harm.NewCommon())
	knight, _ := system.Resolve(sheet.Sheet{Level: new(3), Armor: &sheet.Armor{sheet.Torso: sheet.Plate}, Shield: true})
	for _, stat := range system.Convert(&knight) {
		if stat.Value != "" {
			fmt.Printf("%s: %s\n", stat.Label, stat.Value)
		}
	}
	// Output:
	// Armour: plate, shield
	// Protection: slashing −3, piercing −2, bludgeoning −3
	// To hit: +0
	// Attacks: unarmed (light: bludgeoning)
}
