package campaign

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// openBlow is a blow that is being played, as far as its odds need it.
type openBlow struct {
	play     func(chance.Asker, *harm.Blow)
	start    harm.Blow
	outcomes []int // of its questions so far
}

// recorder notes what a blow's questions came to.
type recorder struct {
	chance.Asker
	blow *openBlow
}

func (r recorder) Roll(roll chance.Roll) int       { return r.note(r.Asker.Roll(roll)) }
func (r recorder) Choose(choice chance.Choice) int { return r.note(r.Asker.Choose(choice)) }

func (r recorder) note(outcome int) int {
	r.blow.outcomes = append(r.blow.outcomes, outcome)
	return outcome
}

// repeater gives those outcomes again, and leaves the later questions to its asker.
type repeater struct {
	chance.Asker
	outcomes []int
}

func (r *repeater) Roll(roll chance.Roll) int {
	if len(r.outcomes) == 0 {
		return r.Asker.Roll(roll)
	}
	return r.next()
}

func (r *repeater) Choose(choice chance.Choice) int {
	if len(r.outcomes) == 0 {
		return r.Asker.Choose(choice)
	}
	return r.next()
}

func (r *repeater) Merge(point chance.Point) {
	if len(r.outcomes) == 0 {
		r.Asker.Merge(point)
	}
}

func (r *repeater) next() (outcome int) {
	outcome, r.outcomes = r.outcomes[0], r.outcomes[1:]
	return outcome
}

// prospects returns the ways that the blow can end from here.
func (b *openBlow) prospects() []harm.Prospect {
	if b == nil {
		return nil
	}
	return harm.Prospects(func(ask chance.Asker, blow *harm.Blow) { b.play(&repeater{ask, b.outcomes}, blow) }, b.start, nil)
}

// strike plays a blow, and puts what it did on the victim's sheet.
func (t *tx) strike(victim Creature, blow *harm.Blow, play func(chance.Asker, *harm.Blow)) {
	if blow.Story = t.story; t.quiet {
		blow.Story = &chance.Story{} // a blow with no story keeps no wounds
	}
	if victim.nameFor(TV) == "" && !t.quiet {
		defer t.hush(len(t.story.Lines)) // also if the blow stops at a question
	}
	t.blow = &openBlow{play: play, start: *blow}
	blow.Describe = t.describer(victim)
	t.blows = append(t.blows, t.blow)
	play(recorder{t.ask, t.blow}, blow)
	t.blow = nil
	if body := t.body(victim.ID); blow.Victim.State != body.State || len(blow.Wounds) > 0 {
		body.Take(blow)
		t.setBody(victim, body)
	}
}

// hush keeps the story from some line on from the players, since not every line of a blow names its victim.
func (t *tx) hush(from int) {
	for i := from; i < len(t.story.Lines); i++ {
		t.story.Lines[i].Text += string(veil("", ""))
	}
}

// suffer deals harm that has no attacker, and returns the verdict.
func (t *tx) suffer(victim Creature, hazard harm.Hazard, unawares bool) string {
	system := t.rules().System
	blow := &harm.Blow{Victim: t.fighter(victim), Unawares: unawares}
	t.strike(victim, blow, func(ask chance.Asker, b *harm.Blow) { harm.Inflict(ask, system, b, hazard) })
	return blow.Verdict
}

// setState stores a change that leaves no wound.
func (t *tx) setState(c Creature, state harm.State) {
	if body := t.body(c.ID); body.State != state {
		body.State = state
		t.setBody(c, body)
	}
}
