package statblock_test

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/statblock"
)

func ExampleReader_Read() {
	notes := `Bog Ogre: AC 5 [14], HD 4+1, Att 1 × club (1d10), THAC0 15 [+4], MV 90' (30'), ML 10
Toll Crow: AC 7, HD 1-1, Att 1 × beak (1d4)`
	batch, err := statblock.Reader{}.Read("notes.txt", strings.NewReader(notes))
	if err != nil {
		panic(err)
	}
	for _, m := range batch.Monsters {
		fmt.Println(m.Name, m.HD, *m.AC, m.Guessed())
	}
	for _, problem := range batch.Problems {
		fmt.Println(problem.Err())
	}
	// Output:
	// Bog Ogre 4+1 14 [size ogre club bludgeoning, heavy]
	// notes.txt:2: Toll Crow: a bare AC 7 is ambiguous: it could be ascending or descending; write AC 7 [12] if it descends, or AAC 7 if it ascends
}
