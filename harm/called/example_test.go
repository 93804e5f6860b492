package called_test

import (
	"fmt"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/called"
	"github.com/scarbook/scarbook/sheet"
)

// A knight, in this system's terms.
func Example() {
	system := called.New(harm.NewCommon())
	knight, _ := system.Resolve(sheet.Sheet{Level: new(3), Armor: &sheet.Armor{sheet.Torso: sheet.Plate}, Shield: true})
	for _, stat := range system.Convert(&knight) {
		fmt.Printf("%s: %s\n", stat.Label, stat.Value)
	}
	// Output:
	// AC: limbs 3; head 5; torso 6; hand and eyes 10
	// Attack stat: 10
	// Attacks: unarmed
}
