package campaign

import (
	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/rest"
)

// Breather is a rest of ten minutes, in which everyone with Fatigue rolls to lose a point.
type Breather struct{}

func (Breather) run(t *tx) error {
	t.titlef("A 10-minute rest")
	// It is no part of a longer rest, which would earn no such rolls.
	if err := t.pass(10*clock.Minute, active); err != nil || t.rules().Burden.Rule != burden.Fatigue {
		return err
	}
	party := t.caravan()
	party.Breather(t.ask)
	t.keepTiredness(party)
	return nil
}

// Rest is a halt of some hours, or a stay of some days. Each whole day of it holds a night's sleep.
type Rest struct {
	For clock.Span `json:"for,omitzero" doc:"How long, such as 4 hours or 1 week. Default 2 hours."`
	Lodging
}

func (r Rest) run(t *tx) error {
	length := t.rules().Travel.Block()
	t.titlef("A rest")
	if !r.For.IsZero() {
		length = t.length(r.For)
	}
	if t.titlef("A rest of %s", length); r.Haven {
		t.titlef("%s in a safe haven", length)
	}
	if err := t.lodge(r.Lodging); err != nil {
		return err
	}
	if err := t.restFor(length); err != nil {
		return err
	}
	t.sayf("It ends on %s.", t.now())
	return nil
}

func (t *tx) restFor(length clock.Duration) error {
	defer t.watchRecovery()()
	return t.pass(length, resting)
}

// watchRecovery returns a function that tells what rest has done since, in a line or two for each of the party.
func (t *tx) watchRecovery() (tell func()) {
	if t.quiet {
		return func() {}
	}
	before := map[ID]wayfarer{}
	for _, id := range wayfarers.ids(t) {
		before[id], _ = wayfarers.peek(t, id)
	}
	tellFatigue := func(c carrier) {
		if now, _ := wayfarers.peek(t, c.ID); now.Fatigue < before[c.ID].Fatigue {
			t.tallyf(c.ID, "%s loses %d Fatigue, and has %d.", c, before[c.ID].Fatigue-now.Fatigue, now.Fatigue)
		}
	}
	t.lodging.evenings = map[ID]rest.Sleeper{}
	return func() {
		for c := range t.eachLiving {
			if evening, slept := t.lodging.evenings[c.ID]; slept {
				t.tellMorning(c, evening)
			}
			tellFatigue(c.carrier())
		}
		for _, v := range t.vehiclesInOrder() {
			tellFatigue(v.carrier())
		}
	}
}
