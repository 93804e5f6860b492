package campaign

import (
	"math"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
)

var clocks = newKind[clock.Time]("clock")

func (t *tx) now() clock.Time { return clocks.one(t) }

// event is something that the clock will bring about.
type event struct {
	At    clock.Time
	Who   ID     // may be empty
	Key   string // of a body's timer
	Label string // what will happen: "a torch goes out"
	// Fire makes it happen, with the clock at its time. After that it must no longer be listed for that time.
	Fire func()

	Fatal   bool       // the clock stops for the referee's word
	Resting bool       // comes no nearer unless the party rests
	Private bool       // tells of numbers on a sheet, so only its player and the referee see it coming
	Heals   bool       // "until healed" waits for it
	Owed    clock.Span // not yet rolled: At is the soonest that it could be, and Fire makes the roll
}

func (e event) kills() bool { return e.Fatal && e.Owed.IsZero() }

// pace is how the party spends some time.
type pace bool

const (
	active  pace = false
	resting pace = true
)

// maxEvents bounds the work of one command.
const maxEvents = 20_000

// pass moves the clock on by all of d, and fires every event on the way. If one would kill, that is impossible
// until the referee overrules it.
func (t *tx) pass(d clock.Duration, p pace) error {
	until := t.now().Add(d)
	if err := t.leaveFight(d); err != nil {
		return err
	}
	for {
		fatal, err := t.passUntil(until, p)
		if fatal == nil || err != nil {
			return err
		}
		victim, _ := creatures.get(t, fatal.Who)
		if err := t.impossible("%s %s on %s unless tended first", victim, fatal.Label, fatal.At); err != nil {
			return err
		}
		fatal.Fire()
	}
}

// passUntil moves the clock to a time, or to the first event that would kill, which it returns unfired.
func (t *tx) passUntil(until clock.Time, p pace) (*event, error) {
	if until > clock.Time(100*clock.Longest) {
		return nil, input.Errorf("the calendar ends after 100,000 years")
	}
	for range maxEvents {
		next := t.nextEvent(until, p)
		if next == nil || next.At > until {
			t.moveClock(until, p)
			return nil, nil
		}
		if t.moveClock(next.At, p); next.kills() {
			return next, nil
		}
		next.Fire()
	}
	return nil, input.Errorf("more than %d things would happen in that time; skip less at once", maxEvents)
}

// nextEvent returns the soonest event, and may return nil if none is due by some time.
// Of those that fall together, one that kills comes last.
func (t *tx) nextEvent(by clock.Time, p pace) *event {
	var next *event
	events := t.eventsBy(by)
	for i := range events {
		e := &events[i]
		if e.Resting && p != resting {
			continue
		}
		if next == nil || e.At < next.At || e.At == next.At && next.kills() && !e.kills() {
			next = e
		}
	}
	return next
}

func (t *tx) moveClock(to clock.Time, p pace) {
	d := to.Sub(t.now())
	if d <= 0 {
		return
	}
	if p != resting {
		t.waitForRest(d)
	}
	t.spent(d, p)
	clocks.put(t, "", to)
}

// leaveFight checks that no fight is on before more than a few rounds pass, and clears away one that is long over.
func (t *tx) leaveFight(d clock.Duration) error {
	switch f, _ := t.presentFight(); {
	case f.Status == Running && d >= t.rules().Time.Of(1, clock.Turn):
		return t.impossible("a fight is still on; end it or pause it first")
	case f.Status == Aftermath && d > clock.Hour:
		t.discard(f)
	}
	return nil
}

// events lists what is due to happen, in any order. It must leave the draft as it is.
func (t *tx) events() []event { return t.eventsBy(math.MaxInt64) }

// eventsBy is events, and may leave out those that fall after some time.
func (t *tx) eventsBy(horizon clock.Time) []event {
	return append(append(t.bodyEvents(horizon), t.lightEvents()...), t.sleepEvents(horizon)...)
}
