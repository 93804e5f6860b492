package campaign

import (
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/rest"
	"github.com/scarbook/scarbook/travel"
)

// Lodging is how the party sleeps through a rest of a day or more.
type Lodging struct {
	With  []string `json:"with,omitempty" doc:"The conditions of each night, such as bed, hot-meal and clean."`
	Haven bool     `json:"haven,omitempty" doc:"In a safe haven: a week removes all Fatigue, and a classic night heals all."`

	camped   bool                // the command sees to the night itself
	evenings map[ID]rest.Sleeper // how each lay down on the first night, unless nobody reads the story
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

// blocksUntil returns the whole blocks of rest that end before the party has rested so long in all.
func (r repose) blocksUntil(rested clock.Duration, rules *travel.Settings) int {
	return int(rested/rules.Block() - r.Rested/rules.Block())
}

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
	if slept, due := int(before.Rested/clock.Day), int(after.Rested/clock.Day); due > slept && !t.lodging.camped {
		t.lodgeFor(slept+1, due-slept)
	}
}

func (t *tx) easeFatigue(before, after repose) {
	rules := &t.rules().Travel
	blocks := before.blocksUntil(after.Rested, rules)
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

// lodgeFor sleeps so many nights, numbered from first. Weeks of dice would bury the story, so it keeps none
// of them there: [tx.watchRecovery] tells what they came to.
func (t *tx) lodgeFor(first, nights int) {
	marchingDays.remove(t, "")
	sleepers := slices.DeleteFunc(slices.Collect(t.eachLiving), func(c *Creature) bool { return !t.sleeper(c, nil, false).Gains() })
	for night := range min(nights, maxNights) {
		for _, c := range sleepers {
			who := t.sleeper(c, t.lodging.With, t.lodging.Haven)
			if t.quiet {
				t.sleep(c, who)
				continue
			}
			if _, slept := t.lodging.evenings[c.ID]; !slept && t.lodging.evenings != nil {
				t.lodging.evenings[c.ID] = who
			}
			told := len(t.story.Lines)
			who.Name = fmt.Sprintf("night %d: %s", first+night, who.Name)
			t.sleep(c, who)
			t.story.Lines = t.story.Lines[:told]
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

// sleep plays one creature's night.
func (t *tx) sleep(c *Creature, who rest.Sleeper) {
	morning := t.rules().Rest.Sleep(t.ask, who)
	if points, hasHP := t.rules().System.(harm.HitPoints); hasHP && morning.HP != who.HP {
		h := t.health(c.ID)
		h.Set(points.HP(), morning.HP)
		healths.put(t, c.ID, h)
	}
	if morning.Exhaustion != who.Exhaustion {
		w := t.wayfarer(c.ID)
		w.Exhaustion = morning.Exhaustion
		wayfarers.put(t, c.ID, w)
	}
}

// tellMorning says how much better a creature is than when it lay down.
func (t *tx) tellMorning(c *Creature, evening rest.Sleeper) {
	now := t.sleeper(c, nil, false)
	if now.HP > evening.HP {
		t.tallyf(c.ID, "%s wakes with %d HP, up from %d.", c, now.HP, evening.HP)
	}
	if now.Exhaustion < evening.Exhaustion {
		t.tallyf(c.ID, "%s has %d exhaustion, down from %d.", c, now.Exhaustion, evening.Exhaustion)
		t.peekOverflow(c.carrier())
	}
}

// stillHurt lists those who lack hit points, for when sleep has done all that it is likely to.
func (t *tx) stillHurt() (hurt []Creature) {
	for c := range t.eachLiving {
		if !t.quiet && t.sleeper(c, nil, false).IsHurt() {
			hurt = append(hurt, *c)
		}
	}
	return hurt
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
