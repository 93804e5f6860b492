package campaign

import (
	"math"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// openBlow is a blow that is being played, as far as its odds need it.
type openBlow struct {
	play  func(chance.Asker, *harm.Blow)
	start harm.Blow
	first int // the position of its first answer among those of its command
}

// prospects returns the ways that the blow can end after its command's answers, as far as a viewer may know them.
func (b *openBlow) prospects(v Viewer, answers []chance.Answer) []harm.Prospect {
	if b == nil || len(answers) < b.first {
		return nil
	}
	all := harm.Prospects(b.play, b.start, answers[b.first:])
	if v.Runs(ID(b.start.Victim.ID)) {
		return all
	}
	return landings(all)
}

// attackRolls are the outcomes that an attack roll can have, mildest first.
var attackRolls = []string{harm.Miss, "graze", plainHit, "critical"}

const plainHit = "hit"

// landings cuts prospects down to those of the attack roll: what a hit does would tell of the victim's hit points
// or dice. Once the blow has landed there is nothing left to show.
func landings(all []harm.Prospect) (shown []harm.Prospect) {
	const grain = 1e9 // the last bits of a sum would tell how many endings went into it
	sums := map[string]float64{}
	for _, p := range all {
		if !slices.Contains(attackRolls, p.Verdict) {
			p.Verdict = plainHit
		}
		sums[p.Verdict] += p.P
	}
	for _, outcome := range attackRolls {
		if sum, possible := sums[outcome]; possible {
			shown = append(shown, harm.Prospect{Verdict: outcome, P: math.Round(sum*grain) / grain})
		}
	}
	if len(shown) == 1 && shown[0].Verdict == plainHit {
		return nil
	}
	return shown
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
