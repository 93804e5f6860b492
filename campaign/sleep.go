package campaign

import (
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/rest"
)

// Lodging is how the party sleeps through a rest of a day or more.
type Lodging struct {
	With  []string `json:"with,omitempty" doc:"The conditions of each night, such as bed, hot-meal and clean."`
	Haven bool     `json:"haven,omitempty" doc:"In a safe haven: a week removes all Fatigue, and a classic night heals all."`

	camped bool // the command sees to the night itself
}

func (t *tx) lodge(l Lodging) (err error) {
	l.With, err = t.rules().Rest.Declare(l.With)
	t.lodging = l
	return input.At(err, "with")
}

// repose is the party's unbroken rest so far. Keeping it makes one long rest the same as several short ones.
type repose struct {
	Rested    clock.Duration `json:"rested,omitempty"`
	Sheltered clock.Duration `json:"sheltered,omitempty"` // in a safe haven
}

var reposes = newKind[repose]("repose")

// spent is told of each stretch of time, before the clock moves.
func (t *tx) spent(d clock.Duration, p pace) {
	before, wasResting := reposes.peek(t, "")
	if p != resting {
		if wasResting {
			reposes.remove(t, "")
		}
		return
	}
	after := repose{Rested: before.Rested + d}
	if t.lodging.Haven {
		after.Sheltered = before.Sheltered + d
	}
	reposes.put(t, "", after)
	t.easeFatigue(before, after)
	if nights := after.Rested/clock.Day - before.Rested/clock.Day; nights > 0 && !t.lodging.camped {
		t.lodgeFor(int(nights))
	}
}

func (t *tx) easeFatigue(before, after repose) {
	rules := &t.rules().Travel
	blocks := int(after.Rested/rules.Block() - before.Rested/rules.Block())
	if blocks == 0 && after.Sheltered < rules.Stay() {
		return
	}
	for _, id := range wayfarers.ids(t) {
		if w, _ := wayfarers.peek(t, id); w.Fatigue > 0 {
			w.Fatigue = rules.Eased(w.Role, w.Fatigue, blocks, after.Sheltered)
			wayfarers.put(t, id, w)
		}
	}
}

// maxNights bounds the dice of one stretch of rest. By then no roll is likely to change anything.
const maxNights = 1000

// lodgeFor sleeps night after night, and tells only of those that changed something.
func (t *tx) lodgeFor(nights int) {
	marchingDays.remove(t, "")
	sleepers := slices.DeleteFunc(slices.Collect(t.eachLiving), func(c *Creature) bool {
		who := t.sleeper(c, nil, false)
		return !who.Heals && who.Exhaustion == 0
	})
	for range min(nights, maxNights) {
		for _, c := range sleepers {
			told := 0
			if t.story != nil {
				told = len(t.story.Lines)
			}
			if !t.sleep(c, t.lodging.With, t.lodging.Haven) && t.story != nil {
				t.story.Lines = t.story.Lines[:told]
			}
		}
	}
}

// sleeper returns a creature as the rules of rest see it. The dying get nothing from sleep.
func (t *tx) sleeper(c *Creature, conditions []string, haven bool) rest.Sleeper {
	rules, body := t.rules(), t.body(c.ID)
	who := rules.Sleeper(&c.Sheet, body)
	if who.ID, who.Conditions, who.Haven = c.owner(), conditions, haven; !t.quiet {
		who.Name = c.String()
	}
	if rules.Burden.Rule == burden.Exhaustion {
		w, _ := wayfarers.peek(t, c.ID)
		who.Exhaustion = w.Exhaustion
	}
	if body.Condition >= harm.Dying {
		who.Heals, who.Exhaustion = false, 0
	}
	return who
}

// sleep plays one creature's night, and reports whether it did any good.
func (t *tx) sleep(c *Creature, conditions []string, haven bool) bool {
	who := t.sleeper(c, conditions, haven)
	morning := t.rules().Rest.Sleep(t.ask, who)
	if points, hasHP := t.rules().System.(harm.HitPoints); hasHP && morning.HP != who.HP {
		h := t.health(c.ID)
		h.Set(points.HP(), morning.HP)
		healths.put(t, c.ID, h)
		t.tallyf(c.ID, "%s wakes with %d HP, up from %d.", c, morning.HP, who.HP)
	}
	t.tire(c.carrier(), morning.Exhaustion-who.Exhaustion)
	return morning != rest.Morning{HP: who.HP, Exhaustion: who.Exhaustion}
}

// sleepEvents lists the next night of each who is likely to gain by it, so that "until healed" waits for them.
// The night itself comes of the time spent.
func (t *tx) sleepEvents(horizon clock.Time) (events []event) {
	r, _ := reposes.peek(t, "")
	next := t.now().Add(clock.Day - r.Rested%clock.Day)
	if next > horizon {
		return nil
	}
	for c := range t.eachLiving {
		if t.rules().Rest.Helps(t.sleeper(c, t.lodging.With, t.lodging.Haven)) {
			events = append(events, event{At: next, Who: c.ID, Label: "a night's sleep helps", Fire: func() {}, Resting: true, Private: true, Heals: true})
		}
	}
	return events
}
