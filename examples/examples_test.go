package examples_test

import (
	"strings"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/examples"
	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/trip"
)

func TestEveryExampleSaysWhatItIsAndCanBeUsed(t *testing.T) {
	for _, example := range examples.All() {
		var err error
		switch text := strings.NewReader(example.Text); {
		case strings.Contains(example.Text, "\nsides:"):
			err = playUnderEverySystem(example)
		case strings.Contains(example.Text, "\nroute:"):
			_, err = trip.Reader{}.Read(example.Name, text)
		case strings.Contains(example.Text, "\nlegs:"):
			_, err = expedition.Reader{}.Read(example.Name, text)
		case example.Name == "house-rules":
			_, err = houserules.Read(example.Name, text)
		}
		if err != nil || example.About == "" {
			t.Errorf("%s (%q): %v", example.Name, example.About, err)
		}
	}
}

func playUnderEverySystem(example examples.Example) error {
	e, err := encounter.Read(example.Name, strings.NewReader(example.Text))
	if err != nil {
		return err
	}
	for _, system := range e.Rules.Names() {
		if e, err = e.Under(system); err != nil {
			return err
		}
		e.Fight().Play(chance.Seeded(1), fight.Audience{Story: &chance.Story{}})
	}
	return nil
}
