package campaign

import (
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
)

// Skip moves the clock on, and everything that hangs on it. It stops at a timer that would kill.
// Run it with [Campaign.Preview] to see what it would do.
type Skip struct {
	For     clock.Span `json:"for,omitzero" doc:"How long: 30 minutes, 3 weeks, 1d6 days."`
	Until   Goal       `json:"until,omitempty" enum:"healed,dawn,next" doc:"In place of a length: rest until time has healed all that it can, or go on to dawn or to the next thing on the timeline."`
	Resting bool       `json:"resting,omitempty" doc:"The party rests, which some wounds need."`
	LetDie  bool       `json:"let_die,omitempty" doc:"Do not stop for the dying: they die when their time runs out."`
	Lodging
}

// Goal is where a skip with no length ends.
type Goal string

// The goals.
const (
	UntilHealed Goal = "healed"
	UntilDawn   Goal = "dawn"
	UntilNext   Goal = "next"
)

func (s Skip) run(t *tx) error {
	if s.For.IsZero() == (s.Until == "") {
		return input.Errorf("give either a length of time or what to wait for")
	}
	t.titlef("Time passes")
	if err := t.lodge(s.Lodging); err != nil {
		return err
	}
	start, tellRecovery := t.now(), t.watchRecovery()
	fatal, err := s.pass(t)
	if err != nil {
		return err
	}
	if t.now().Sub(start) >= clock.Day {
		marchingDays.remove(t, "")
	}
	if tellRecovery(); fatal != nil {
		return t.stopFor(fatal, start)
	}
	if s.Until == UntilHealed {
		for _, c := range t.stillHurt() {
			t.tallyf(c.ID, "%s still lacks hit points, and more such nights are unlikely to help.", c)
		}
	}
	t.titlef("%s later: %s", roughly(t.now().Sub(start)), t.now())
	return nil
}

// pass moves the clock to the skip's end, or else to a timer that would kill, which it returns.
func (s Skip) pass(t *tx) (*event, error) {
	p := pace(s.Resting || s.Haven || s.Until == UntilHealed)
	until, found := s.end(t, p)
	if !found {
		return nil, s.needless(t)
	}
	length := until.Sub(t.now())
	if s.Until == UntilHealed {
		length = clock.Day // at least, as far as a fight is concerned
	}
	if err := t.leaveFight(length); err != nil {
		return nil, err
	}
	for found {
		fatal, err := t.passUntil(until, p)
		if err != nil || fatal != nil && !s.LetDie {
			return fatal, err
		}
		if found = fatal != nil; found {
			fatal.Fire()
		}
		if s.Until == UntilHealed {
			until, found = s.end(t, p)
		}
	}
	return nil, nil
}

func (s Skip) needless(t *tx) error {
	if s.Until != UntilHealed {
		return input.Errorf("there is nothing to wait for")
	}
	if hurt := t.stillHurt(); len(hurt) > 0 {
		return input.Errorf("there is nothing to wait for: such nights are unlikely to heal %s any further; try more comfort, or magic", listed(hurt))
	}
	return input.Errorf("there is nothing to wait for: time has healed all that it can")
}

// end returns when the skip ends or, if that hangs on what heals, when to look again.
func (s Skip) end(t *tx, p pace) (until clock.Time, found bool) {
	now := t.now()
	switch s.Until {
	case "":
		return now.Add(t.length(s.For)), true
	case UntilDawn:
		return dawnAfter(now), true
	}
	for _, e := range t.events() {
		wanted := s.Until == UntilNext && (!e.Resting || p == resting) || s.Until == UntilHealed && (e.Heals || e.Fatal)
		if wanted && t.awaited != nil {
			t.awaited(e)
		}
		if wanted && (!found || e.At < until) {
			until, found = e.At, true
		}
	}
	return until, found
}

func dawnAfter(now clock.Time) clock.Time {
	return now.Add(clock.Day - now.Add(clock.Day).Sub(dawn)%clock.Day)
}

// stopFor ends a skip at a timer that would kill.
func (t *tx) stopFor(fatal *event, start clock.Time) error {
	victim, _ := creatures.get(t, fatal.Who)
	if t.now() == start {
		return input.Errorf("%s %s now; tend them or confirm the death before more time passes", victim, fatal.Label)
	}
	t.titlef("Stopped after %s: %s %s", roughly(t.now().Sub(start)), victim, fatal.Label)
	t.story.Sayf(chance.Grave, "", "%s %s now, unless tended.", victim, fatal.Label)
	return nil
}

// roughly drops what nobody would mention: the seconds from hours, and the minutes from days.
func roughly(d clock.Duration) clock.Duration {
	unit := clock.Second
	switch {
	case d >= clock.Day:
		unit = clock.Hour
	case d >= clock.Hour:
		unit = clock.Minute
	}
	return (d + unit/2) / unit * unit
}

// length rolls a span, if it has dice.
func (t *tx) length(span clock.Span) clock.Duration {
	return t.rules().Time.Of(t.ask.Roll(chance.Roll{Label: "how long (" + span.String() + ")", Dice: span.Count}), span.Unit)
}
