package ip_test

import (
	"fmt"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/ip"
	"github.com/scarbook/scarbook/sheet"
)

// A knight, in this system's terms.
func Example() {
	system := ip.New(harm.NewCommon())
	knight, _ := system.Resolve(sheet.Sheet{Level: new(3), Armor: &sheet.Armor{sheet.Torso: sheet.Plate}, Shield: true})
	for _, stat := range system.Convert(&knight) {
		fmt.Printf("%s: %s\n", stat.Label, stat.Value)
	}
	// Output:
	// Level: 3
	// HP: 3d6
	// IP: 1d6
	// Threshold: 1
	// Save: +3
	// AC: 17
	// To hit: +0
	// Attacks: unarmed (1d2)
}
