package campaign_test

import (
	"fmt"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
)

// A goblin hits, the real d6 shows 4, and then the referee takes it back.
func Example() {
	c := campaign.New(new(campaign.Memory))
	source := dice.NewRand(1)
	do := func(command campaign.Command) {
		entry, err := c.Do(campaign.Request{Who: campaign.Referee, Command: command, Dice: source})
		if err != nil {
			fmt.Println(err)
			return
		}
		if view, shown := entry.For(campaign.TV); shown {
			fmt.Println(view.Title)
		}
	}
	do(campaign.Create{Name: "The Barrow", Rules: "locations", Example: true})
	do(campaign.StartFight{PrepareFight: campaign.PrepareFight{Foes: []campaign.Foes{{Monster: "goblin", Count: 6, Alias: "Shape"}}}, Unseen: 2})
	do(campaign.Attack{Who: "goblin 6", Target: "maud", Outcome: "hit"})
	fmt.Println(c.View(campaign.Referee).Prompts[0].Question.Label)
	do(campaign.Answer{Faces: []int{4}})
	fmt.Println(c.View(campaign.Referee).Party[3].Picture.Summary)
	do(campaign.Undo{})
	fmt.Println(c.View(campaign.Referee).Party[3].Picture.Summary)
	// Output:
	// The Barrow begins
	// A fight begins
	// Shape 5 attacks Maud (spear)
	// where it lands
	// Shape 5 attacks Maud: Injured
	// left leg Injured
	// unhurt
}
