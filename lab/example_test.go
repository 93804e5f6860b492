package lab_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/lab"
)

const ambush = `
sides:
  - name: Party
    members: [{name: Brann, level: 3, attack: 3, hp: 16, armor: plate, shield: true, weapon: sword}]
  - name: Goblins
    members: [{name: Goblin, hp: 3, ac: 13, weapon: spear}]
`

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func read(file string) *encounter.Encounter {
	return must(encounter.Read("fight.yaml", strings.NewReader(file)))
}

func ExampleCompare() {
	e := read(ambush)
	variants := must(lab.Under(e, "hp", "soak"))
	sweep := must(lab.ParseSweep(e, "Goblin.count=1..2"))
	study := must(lab.Compare(context.Background(), variants, sweep, lab.Options{}))
	for _, point := range study.Results {
		fmt.Println(point.Value, point.Variant, lab.Win.Text(point.Result))
	}
	// Output:
	// 1 hp 99.9%
	// 1 soak 97.8%
	// 2 hp 97.0%
	// 2 soak 78.2%
}

func ExampleBalance() {
	e := read(ambush)
	goblins := must(lab.CountOf(e, "Goblin"))
	answer := must(lab.Balance(context.Background(), goblins.Dial(e), lab.Target{Measure: lab.Death, Chance: 0.1}, lab.Options{}))
	fmt.Println(answer.Value, "goblins")
	// Output: 3 goblins
}
