package harm_test

import (
	"fmt"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/locations"
	"github.com/scarbook/scarbook/sheet"
)

func ExampleProspects() {
	common := harm.NewCommon()
	system := locations.New(common)
	knight, _ := common.Resolve(sheet.Sheet{Armor: &sheet.Armor{sheet.Torso: sheet.Plate, sheet.Head: sheet.Chain}})
	blow := harm.Blow{Attacker: harm.Fighter{Sheet: &sheet.Sheet{}}, Victim: harm.Fighter{Sheet: &knight}, Weapon: new(sheet.Unarmed())}
	for _, prospect := range harm.Prospects(harm.Striking(system), blow, nil) {
		fmt.Printf("%s %.0f%%\n", prospect.Verdict, 100*prospect.P)
	}
	// Output:
	// miss 45%
	// shattered 18%
	// Injured 37%
}

func ExampleInflict() {
	system, climber := locations.New(harm.NewCommon()), &sheet.Sheet{}
	fall := harm.Blow{Victim: harm.Fighter{Sheet: climber}, Story: &chance.Story{}}
	harm.Inflict(chance.Seeded(1), system, &fall, harm.Hazard{Severity: sheet.Serious, Place: "left-leg"})

	var body harm.Body
	body.Take(&fall)
	for _, timer := range harm.Timers(system, climber, body) {
		fmt.Println(timer.Label, "in", timer.Span)
	}
	// Output: Injured (left leg) heals in 2d6 weeks
}
