package chance_test

import (
	"fmt"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
)

// pushLuck is a rule: roll a d6, and perhaps swap it for another.
func pushLuck(ask chance.Asker) int {
	d6 := chance.Roll{Label: "luck", Dice: dice.Of(1, 6)}
	face := ask.Roll(d6)
	choice := chance.Choice{Label: "Again?", Options: []string{"stay", "roll again"}}
	if face < 4 {
		choice.Default = 1
	}
	if ask.Choose(choice) == 1 {
		face = ask.Roll(d6)
	}
	return face
}

func ExampleOdds() {
	for _, ending := range chance.Odds(func(ask chance.Asker) bool { return pushLuck(ask) >= 4 }) {
		fmt.Printf("%v %.2f\n", ending.Result, ending.P)
	}
	// Output:
	// false 0.25
	// true 0.75
}

func ExampleTable() {
	var table chance.Table
	var face int
	rule := func(ask chance.Asker) { face = pushLuck(ask) }
	for _, typed := range []string{"2", "again", "5"} {
		question := table.Run(rule)
		answer, _ := question.Read(typed)
		table.Give(*question, answer)
		fmt.Println(question.Label, typed)
	}
	fmt.Println(table.Run(rule) == nil, face)
	// Output:
	// luck 2
	// Again? again
	// luck 5
	// true 5
}
