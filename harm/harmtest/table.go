package harmtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// played is a blow that a table has run as far as it can.
type played struct {
	outcome
	story chance.Story
	open  *chance.Question
}

func (t *trial) run(table *chance.Table) (p played) {
	blow := t.blow
	blow.Story, table.Story = &p.story, &p.story
	p.open = table.Run(func(ask chance.Asker) { p.outcome = t.strike(ask, blow) })
	return p
}

// playOut answers every question at random, and returns the answers as a store would give them back.
func (t *trial) playOut() (p played, answers []chance.Answer, err error) {
	source := dice.NewRand(t.Uint64())
	table := &chance.Table{Ask: func(q chance.Question) (chance.Answer, bool) { return answer(q, source) }}
	p = t.run(table)
	stored, err := json.Marshal(table.Answers)
	return p, answers, cmp.Or(err, json.Unmarshal(stored, &answers))
}

func repeats(t *trial) error {
	first, answers, err := t.playOut()
	again := t.run(&chance.Table{Answers: answers})
	return cmp.Or(err,
		expect(again.open == nil && again.outcome == first.outcome, "%+v, and then %+v", first, again),
		expect(slices.Equal(first.story.Lines, again.story.Lines), "the story changes from %v to %v", first.story, again.story),
		expect(t.strike(chance.After(answers, t.whim()), t.blow) == first.outcome, "it ends otherwise when no story is told"),
		readsWell(first.story),
	)
}

func readsWell(story chance.Story) error {
	text := fmt.Sprint(story.Lines)
	return expect(len(story.Lines) > 0 && !strings.Contains(text, "%!"), "the story is %s", text)
}

func resumes(t *trial) error {
	whole, answers, err := t.playOut()
	table := &chance.Table{}
	for _, next := range answers {
		part := t.run(table)
		if part.open == nil || part.open.Label != next.Label {
			return fmt.Errorf("after %v it asks %+v, not for %q", table.Answers, part.open, next.Label)
		}
		err = cmp.Or(err, expect(slices.Equal(part.story.Lines, whole.story.Lines[:len(part.story.Lines)]), "it takes back what it told: %v", part.story))
		table.Give(*part.open, next)
	}
	end := t.run(table)
	return cmp.Or(err, expect(end.open == nil && end.outcome == whole.outcome, "it ends as %+v, not %+v", end, whole))
}

func suffers(t *trial) (err error) {
	hazards := []harm.Hazard{{Damage: dice.Of(1, 6)}}
	for severity := sheet.Light; severity <= sheet.Incurable; severity++ {
		hazards = append(hazards, harm.Hazard{Severity: severity})
		for _, place := range t.system.About().Terms.Places {
			hazards = append(hazards, harm.Hazard{Severity: severity, Kind: "fire", Place: place})
		}
	}
	for _, hazard := range hazards {
		blow := harm.Blow{Victim: t.blow.Victim, Story: &chance.Story{}}
		harm.Inflict(t.whim(), t.system, &blow, hazard)
		err = cmp.Or(err, readsWell(*blow.Story), expect(blow.Verdict != "", "%+v has no verdict", hazard))
	}
	return err
}
