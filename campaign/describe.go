package campaign

import (
	"cmp"
	"fmt"
	"hash/fnv"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

// whim returns dice for wording, which nobody throws. They are the same each time that a command is run again.
func (t *tx) whim(about ID) dice.Source {
	hash := fnv.New64a()
	fmt.Fprint(hash, t.digest(fmt.Sprint(t.step, about)))
	return dice.NewRand(hash.Sum64())
}

// describer returns what words the wounds of one blow.
func (t *tx) describer(victim Creature) func(harm.Wound) harm.Wound {
	if t.quiet {
		return nil
	}
	tables, source := &t.rules().Wounds, t.whim(victim.ID)
	return func(w harm.Wound) harm.Wound {
		w = tables.Describe(w, source)
		w.Description = input.Printable(w.Description)
		return w
	}
}

// Describe words a wound: with a suggestion, with the oracle, or as the referee types it.
type Describe struct {
	Who    Ref          `json:"who" doc:"The creature."`
	Wound  harm.WoundID `json:"wound,omitempty" minimum:"0" doc:"The wound's number. Default: the latest."`
	Text   string       `json:"text,omitempty" doc:"The description. Leave it out to draw one, and again for another."`
	Oracle bool         `json:"oracle,omitempty" doc:"Draw two words from the oracle, to read a wound from."`
}

func (d Describe) run(t *tx) error {
	c, err := t.find(d.Who)
	text, textErr := typed("text", d.Text, MaxLine)
	if err := cmp.Or(err, textErr); err != nil {
		return err
	}
	body := t.body(c.ID)
	w, err := findWound(c, body, d.Wound)
	if err != nil {
		return err
	}
	switch tables := &t.rules().Wounds; {
	case text != "":
		w.Description = text
	case d.Oracle:
		w.Description = tables.Consult(t.whim(c.ID))
	default:
		w = tables.Describe(w, t.whim(c.ID))
	}
	t.titlef("%s's %s: %s", c, w.Title(), input.Printable(w.Description))
	body.Edit(w.ID, func(stored *harm.Wound) { *stored = w })
	t.setBody(c, body)
	return nil
}
