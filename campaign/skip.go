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
	start, p := t.now(), pace(s.Resting || s.Haven || s.Until == UntilHealed)
	until, found := s.end(t, p)
	if !found {
		return input.Errorf("there is nothing to wait for")
	}
	length := until.Sub(start)
	if s.Until == UntilHealed {
		length = clock.Day // at least, as far as a fight is concerned
	}
	if err := t.leaveFight(length); err != nil {
		return err
	}
	for found {
		fatal, err := t.passUntil(until, p)
		switch {
		case err != nil:
			return err
		case fatal != nil && s.LetDie:
			fatal.Fire()
		case fatal != nil:
			return t.stopFor(fatal, start)
		case s.Until != UntilHealed:
			found = false
		}
		if s.Until == UntilHealed {
			until, found = s.end(t, p)
		}
	}
	t.titlef("%s later: %s", roughly(t.now().Sub(start)), t.now())
	return nil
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

// Note writes a line in the log.
type Note struct {
	Text   string `json:"text" doc:"What happened."`
	Shared bool   `json:"shared,omitempty" doc:"The players can read it. A player's note always is."`
}

func (n Note) run(t *tx) error {
	text, err := typed("text", n.Text, MaxLine)
	switch author, _ := creatures.peek(t, t.who.Creature); {
	case err == nil && text == "":
		return input.At(input.Errorf("write something"), "text")
	case !t.who.Referee:
		t.titlef("%s writes: %s", author, text)
	case n.Shared:
		t.titlef("%s", text)
	default:
		t.secretf("%s", text)
	}
	return err
}
