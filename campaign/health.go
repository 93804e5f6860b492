package campaign

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/harm"
)

// health is a creature's harm, and what time is doing about it.
type health struct {
	harm.Body
	Timers []timer `json:"timers,omitempty"`
}

// timer is a [harm.Timer] that has started. It keeps its own length, so that a change of rules does not move its date.
type timer struct {
	Key   string       `json:"key"`
	Label string       `json:"label"`
	Wound harm.WoundID `json:"wound,omitempty"`
	Since clock.Time   `json:"since"` // for one that needs rest, moved on by all other time
	// Length is 0 while the roll of Owed has not been made.
	Length  clock.Duration `json:"length,omitempty"`
	Owed    clock.Span     `json:"owed,omitzero"`
	Each    clock.Duration `json:"each,omitempty"` // of Owed's units, where house rules have changed its length
	Resting bool           `json:"resting,omitempty"`
	Fatal   bool           `json:"fatal,omitempty"`
}

var healths = newKind[health]("health")

func (r timer) isOwed() bool { return !r.Owed.IsZero() }

// rolled returns the timer's length if the roll that it is owed comes to total.
func (r timer) rolled(total int) clock.Duration {
	return clock.Duration(total) * cmp.Or(r.Each, r.Owed.Unit)
}

// due returns when the timer ends or, if its roll is owed, the soonest that it could.
func (r timer) due() clock.Time {
	if r.isOwed() {
		return r.Since.Add(r.rolled(r.Owed.Count.Min()))
	}
	return r.Since.Add(r.Length)
}

func (r timer) event(who ID) event {
	return event{
		At: r.due(), Who: who, Key: r.Key, Label: r.Label, Owed: r.Owed,
		Fatal: r.Fatal, Resting: r.Resting, Heals: !r.Fatal, Private: !r.Fatal && r.Wound == 0,
	}
}

func (t *tx) health(id ID) health {
	h, _ := healths.get(t, id)
	return h
}

func (t *tx) body(id ID) harm.Body { return t.health(id).Body }

// setBody stores a body, starts the timers that it now calls for, and drops the others.
func (t *tx) setBody(c Creature, body harm.Body) {
	healths.put(t, c.ID, health{Body: body, Timers: t.reconcile(&c, body, t.health(c.ID).Timers)})
}

// maxTimers is how many run at once on one body. The rest start as those end.
const maxTimers = 200

// reconcile returns the timers that a body should have. Foes have none: they leave with their fight.
func (t *tx) reconcile(c *Creature, body harm.Body, running []timer) []timer {
	if !c.InParty() {
		return nil
	}
	all := harm.Timers(t.rules().System, &c.Sheet, body)
	if len(all) == 0 {
		return nil
	}
	timers := make([]timer, 0, min(len(all), maxTimers))
	running = slices.Clone(running)
	for _, wanted := range all {
		var next timer
		if i := slices.IndexFunc(running, func(r timer) bool { return r.Key == wanted.Key }); i >= 0 {
			next = running[i]
			running = slices.Delete(running, i, i+1)
		} else {
			next = t.start(wanted.Span)
		}
		// A count that is under way runs on through the next fight, or that fight would buy the dying time.
		if len(timers) == maxTimers || wanted.AfterFight && t.isFighting(c.ID) && t.isNew(next, wanted.Span) {
			continue
		}
		next.Key, next.Label, next.Wound, next.Resting, next.Fatal = wanted.Key, wanted.Label, wanted.Wound, wanted.Resting, wanted.Fatal
		timers = append(timers, next)
	}
	return timers
}

// start returns a timer that runs from now.
func (t *tx) start(span clock.Span) timer {
	lengths := t.rules().Time
	if count, fixed := span.Count.Constant(); fixed {
		return timer{Since: t.now(), Length: lengths.Of(count, span.Unit)}
	}
	started := timer{Since: t.now(), Owed: span}
	if each := lengths.Of(1, span.Unit); each != span.Unit {
		started.Each = each
	}
	return started
}

// isNew reports whether a timer is just as it would be if it started now.
func (t *tx) isNew(r timer, span clock.Span) bool {
	fresh := t.start(span)
	return r.Since == fresh.Since && r.Length == fresh.Length
}

// bodyEvents lists the party's timers.
func (t *tx) bodyEvents(horizon clock.Time) []event {
	var events []event
	party := t.sharedParty()
	for at := range party {
		c := &party[at]
		for i, r := range t.health(c.ID).Timers {
			if r.due() > horizon {
				continue
			}
			e := r.event(c.ID)
			if e.Fire = func() { t.expire(c, i) }; r.isOwed() {
				e.Fire = func() { t.rollTimer(*c, i) }
			}
			events = append(events, e)
		}
	}
	return events
}

// rollTimer makes the roll that a timer is owed. It has been running since it started all the same.
func (t *tx) rollTimer(c Creature, i int) {
	h := t.health(c.ID)
	h.Timers = slices.Clone(h.Timers)
	r := &h.Timers[i]
	unit := strings.TrimPrefix(r.Owed.String(), r.Owed.Count.String()+" ")
	label := c.String() + ": " + r.Label + ", in " + unit
	r.Length, r.Owed = r.rolled(t.ask.Roll(chance.Roll{Label: label, Owner: c.owner(), Dice: r.Owed.Count})), clock.Span{}
	healths.put(t, c.ID, h)
	t.sayf("%s: %s on %s.", c, r.Label, r.due())
}

// expire does what a timer was waiting to do.
func (t *tx) expire(c *Creature, i int) {
	h := t.health(c.ID)
	ended := h.Timers[i]
	wanted := harm.Timers(t.rules().System, &c.Sheet, h.Body)
	if at := slices.IndexFunc(wanted, func(w harm.Timer) bool { return w.Key == ended.Key }); at >= 0 {
		was := h.Condition
		wanted[at].Expire(&h.Body)
		kind := chance.Told
		if ended.Fatal {
			kind = chance.Grave
		} else if ended.event(c.ID).Private {
			kind = chance.Tally
		}
		if !t.quiet {
			t.story.Sayf(kind, c.owner(), "%s: %s (%s).", c, ended.Label, t.now())
		}
		if h.Condition < was && !wanted[at].AfterFight {
			t.sayf("%s is %s again.", c, h.Condition)
		}
	}
	h.Timers = t.reconcile(c, h.Body, slices.Delete(slices.Clone(h.Timers), i, i+1))
	healths.put(t, c.ID, h)
}

// waitForRest puts off the timers that run only during rest, for those who did not rest.
func (t *tx) waitForRest(d clock.Duration) {
	for _, c := range t.sharedParty() {
		h := t.health(c.ID)
		if !slices.ContainsFunc(h.Timers, func(r timer) bool { return r.Resting }) {
			continue
		}
		h.Timers = slices.Clone(h.Timers)
		for i := range h.Timers {
			if h.Timers[i].Resting {
				h.Timers[i].Since = h.Timers[i].Since.Add(d)
			}
		}
		healths.put(t, c.ID, h)
	}
}

// retime reconciles the party's timers, as when a fight starts or stops.
func (t *tx) retime() {
	for _, c := range t.party() {
		h := t.health(c.ID)
		timers := t.reconcile(&c, h.Body, h.Timers)
		if !slices.EqualFunc(timers, h.Timers, func(a, b timer) bool { return a.Key == b.Key && a.Since == b.Since }) {
			healths.put(t, c.ID, health{Body: h.Body, Timers: timers})
		}
	}
}
