package harmtest

import (
	"cmp"
	"errors"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
)

// heals lets time and care do all that they can, which must put a body on its feet; and then magic too,
// which must leave it as it began but for hit points, since those return with sleep.
func heals(t *trial) error {
	body := t.battered()
	if err := t.nurse(&body, harm.ByCare); err != nil {
		return err
	}
	if err := expect(body.Condition == harm.Standing, "time and care leave it as %+v", body); err != nil {
		return err
	}
	body = t.battered()
	err := t.nurse(&body, harm.ByCare, harm.ByMagic, harm.ByArmourer, harm.ByStory)
	if points, has := t.system.(harm.HitPoints); has {
		body.Set(points.HP(), body.Full.Get(points.HP()))
	}
	return cmp.Or(err, expect(body.State == body.Full && len(body.Wounds) == 0 && !body.Tended, "every remedy leaves it as %+v", body))
}

// battered returns the victim after some blows that do not kill, with a little healing between them.
func (t *trial) battered() harm.Body {
	body, victim := harm.Fresh(t.fresh[1]), t.blow.Victim
	for range 1 + t.IntN(12) {
		victim.State = body.State
		blow := t.blowBetween(t.blow.Attacker, victim)
		blow.Story = &chance.Story{}
		if harm.Strike(t.whim(), t.system, &blow); blow.Victim.Condition != harm.Dead {
			body.Take(&blow)
		}
		if steps := t.steps(body, harm.ByCare); len(steps) > 0 && t.IntN(3) == 0 {
			pick(t, steps...)(&body)
		}
	}
	return body
}

// nurse takes steps at random until none is left.
func (t *trial) nurse(body *harm.Body, means ...harm.Means) error {
	const mostSteps = 500
	for range mostSteps {
		steps, before := t.steps(*body, means...), *body
		if len(steps) == 0 {
			return nil
		}
		wounds := slices.Clone(body.Wounds)
		pick(t, steps...)(body)
		if err := cmp.Or(
			expect(body.Condition <= before.Condition && body.Worst() <= before.Worst(), "%+v worsens to %+v", before, *body),
			expect(slices.Equal(wounds, before.Wounds), "it writes to the wounds of a copy"),
			expect(t.system.Draw(t.blow.Victim.Sheet, *body).Summary != "", "%+v has no summary", *body),
		); err != nil {
			return err
		}
	}
	return errors.New("the healing never ends")
}

// steps lists the timers that do not kill, and the remedies by these means.
func (t *trial) steps(body harm.Body, means ...harm.Means) (steps []func(*harm.Body)) {
	for _, timer := range harm.Timers(t.system, t.blow.Victim.Sheet, body) {
		if !timer.Fatal {
			steps = append(steps, timer.Expire)
		}
	}
	for _, remedy := range harm.Remedies(t.system, t.blow.Victim.Sheet, body) {
		if slices.Contains(means, remedy.Means) {
			steps = append(steps, remedy.Apply)
		}
	}
	return steps
}
