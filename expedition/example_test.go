package expedition_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/scarbook/scarbook/expedition"
)

func Example() {
	e, err := expedition.Reader{}.Read("errand.yaml", strings.NewReader(`
members: [{name: Brann, level: 2, armor: chain, weapon: sword}]
legs:
  - travel: 3 road
  - fight: troll
  - travel: 3 road
`))
	if err != nil {
		log.Fatal(err)
	}
	result, err := e.Play(context.Background(), expedition.Options{Runs: 200, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	worst, _ := result.Worst()
	fmt.Println(worst.Label, result.Members[0].Home < 0.1)
	// Output: 2. Fight: Troll true
}
