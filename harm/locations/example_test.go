package locations_test

import (
	"fmt"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/locations"
	"github.com/scarbook/scarbook/sheet"
)

// A knight, in this system's terms.
func Example() {
	system := locations.New(harm.NewCommon())
	knight, _ := system.Resolve(sheet.Sheet{Level: new(3), Armor: &sheet.Armor{sheet.Torso: sheet.Plate}, Shield: true})
	for _, stat := range system.Convert(&knight) {
		fmt.Printf("%s: %s\n", stat.Label, stat.Value)
	}
	// Output:
	// Can shatter: plate on the torso; shield
	// Out at first: Maiming
	// To hit: +0
	// Attacks: unarmed
}
