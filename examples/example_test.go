package examples_test

import (
	"fmt"

	"github.com/scarbook/scarbook/examples"
)

func ExampleNamed() {
	_, err := examples.Named("skirmsh")
	fmt.Println(err)
	duel, _ := examples.Named("duel.yaml")
	fmt.Println(duel.Name)
	// Output:
	// unknown example "skirmsh"; did you mean "skirmish"?
	// duel
}
