package campaign

import (
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
)

// Preview returns what a request would do, as its sender would read it. It changes nothing.
// It ends at the first question, except that a [Skip] goes on with sample dice.
func (c *Campaign) Preview(r Request) (EntryView, error) {
	e, err := c.Run(r)
	if err != nil {
		return EntryView{}, err
	}
	if _, skips := plain(r.Command).(Skip); skips && e.Prompt != "" {
		return c.sample(r)
	}
	view, _ := e.For(r.Who)
	return view, nil
}

// sample plays a skip with dice that stay the same until the campaign changes.
// First it gives the whole range of each date that the skip would have to roll.
func (c *Campaign) sample(r Request) (EntryView, error) {
	r.Roll, r.Dice = true, dice.NewRand(uint64(c.seq))
	e, err := c.Run(r)
	if err != nil {
		return EntryView{}, err
	}
	var ranges []chance.Line
	t := c.look(r.Who)
	for _, member := range t.living() {
		for _, owed := range t.health(member.ID).Timers {
			if owed.isOwed() && owed.due() <= e.At {
				ranges = append(ranges, chance.Line{Kind: chance.Told, Text: fmt.Sprintf("%s: %s in %s, %s.", member, owed.Label, owed.Owed, owed.window())})
			}
		}
	}
	e.Lines = slices.Concat(ranges, e.Lines)
	view, _ := e.For(r.Who)
	view.Sample = true
	return view, nil
}

// window says between which dates a timer that is owed its roll can end.
func (r timer) window() string {
	most, bounded := r.Owed.Count.Max()
	if !bounded {
		return "no sooner than " + r.due().String()
	}
	return fmt.Sprintf("between %s and %s", r.due(), r.Since.Add(r.rolled(most)))
}
