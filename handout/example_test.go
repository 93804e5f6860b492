package handout_test

import (
	"fmt"

	"github.com/scarbook/scarbook/handout"
)

func Example() {
	const deadAt, countsNew = 6, true
	section := handout.Section{Title: "The death roll", Rules: []handout.Rule{
		handout.Theirs("On %d or more you are dead.", deadAt),
		handout.Ours("The new Maiming %s.", handout.Either(countsNew, "counts", "does not count")),
	}}
	for _, rule := range section.Rules {
		fmt.Println(rule.Text + handout.Either(rule.Ours, " [ours]", ""))
	}
	// Output:
	// On 6 or more you are dead.
	// The new Maiming counts. [ours]
}
