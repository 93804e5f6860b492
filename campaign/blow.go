package campaign

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// openBlow is a blow that is being played, as far as its odds need it.
type openBlow struct {
	play  func(chance.Asker, *harm.Blow)
	start harm.Blow
	first int // the position of its first answer among those of its command
}

// prospects returns the ways that the blow can end after its command's answers.
func (b *openBlow) prospects(answers []chance.Answer) []harm.Prospect {
	if b == nil || len(answers) < b.first {
		return nil
	}
	return harm.Prospects(b.play, b.start, answers[b.first:])
}

// strike plays a blow, and puts what it did on the victim's sheet.
func (t *tx) strike(victim Creature, blow *harm.Blow, play func(chance.Asker, *harm.Blow)) {
	blow.Story, blow.KeepWounds = t.story, t.quiet
	if victim.nameFor(TV) == "" && !t.quiet {
		defer t.hush(len(t.story.Lines)) // also if the blow stops at a question
	}
	if table, asked := t.ask.(*chance.Table); asked {
		t.blow = &openBlow{play: play, start: *blow, first: table.Used()}
	}
	ask := t.ask
	if t.quiet && t.preset != nil {
		ask = &chance.Table{Ask: func(q chance.Question) (chance.Answer, bool) {
			if answer, declared := t.preset(q); declared {
				return answer, true
			}
			return q.Auto(t.source), true
		}}
	}
	blow.Describe = t.describer(victim)
	play(ask, blow)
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
