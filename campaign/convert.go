package campaign

import (
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

var nearestOrNone = []string{"take the nearest", "start unharmed"}

// convert gives a creature a body under the new harm system.
func (t *tx) convert(c Creature, old harm.System, realDice bool) {
	was, system := t.body(c.ID), t.rules().System
	for _, w := range was.Wounds {
		text := sentence(w.Name+", under "+old.About().Title, w.Description)
		c.Marks = append(slices.Clip(c.Marks), Mark{ID: t.newID(), Place: w.Place, Text: text})
	}
	creatures.put(t, c.ID, c)
	healths.remove(t, c.ID)
	fighter := t.fighter(c)
	t.rolled = !realDice || !c.InParty()
	body := harm.Fresh(system.Muster(naming{t.ask, c}, &fighter))
	t.rolled = false
	body.Scarred, body.LastWound = was.Scarred, was.LastWound
	before := old.Draw(&c.Sheet, was)
	nearest := t.nearest(c, body, was, before.Toll)
	if c.InParty() && was.Condition != harm.Dead && (nearest.State != body.State || len(nearest.Wounds) > 0) {
		label := c.String() + " had " + before.Summary + ". The nearest is " + system.Draw(&c.Sheet, nearest).Summary
		if t.ask.Choose(chance.Choice{Label: label, Options: nearestOrNone}) == 1 {
			nearest = body
		}
	}
	if c.InParty() && was.Condition != harm.Dead {
		t.tallyf(c.ID, "%s: %s.", c, system.Draw(&c.Sheet, nearest).Summary)
	}
	t.setBody(c, nearest)
}

// nearest hurts a fresh body about as badly as the old one was, and never so as to leave it in a worse condition.
func (t *tx) nearest(c Creature, fresh, was harm.Body, toll sheet.Severity) harm.Body {
	system, body := t.rules().System, fresh
	onlyScars := was.Worst() == sheet.Unharmed && slices.ContainsFunc(was.Wounds, func(w harm.Wound) bool { return w.Permanent })
	if onlyScars || was.Condition == harm.Dead {
		toll = sheet.Unharmed // the marks say all that is left to say
	}
	hazard := harm.Hazard{}
	for _, w := range was.Wounds {
		if w.Severity == was.Worst() && slices.Contains(system.About().Terms.Places, w.Place) {
			hazard.Place = w.Place
		}
	}
	bare := c.Sheet // with nothing to shatter
	bare.Armor, bare.Shield = nil, false
	ask := chance.Rolled{Source: t.whim(c.ID)}
	for hazard.Severity = min(toll, sheet.Lethal); hazard.Severity > sheet.Unharmed; hazard.Severity-- {
		blow := &harm.Blow{Victim: harm.Fighter{Sheet: &bare, State: fresh.State}, Unawares: true, Story: &chance.Story{}}
		if harm.Inflict(ask, system, blow, hazard); blow.Victim.Condition <= was.Condition || was.Tended && blow.Victim.Condition == harm.Dying {
			body.Take(blow)
			break
		}
	}
	body.Condition, body.Tended = was.Condition, was.Tended && body.Worst() >= sheet.Lethal
	return body
}
