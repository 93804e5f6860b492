package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/clock"
)

// TimerView is something that the clock will bring about.
type TimerView struct {
	Who   ID     `json:"who,omitempty"`
	Name  string `json:"name,omitempty"`
	Key   string `json:"key,omitempty"` // for [SetTimer] and [RollOwed]
	Label string `json:"label"`         // "a Hit Die returns"
	// When is the date in words, or the dice that will settle it: "day 23, 14:20", "in 2d6 weeks".
	When string         `json:"when"`
	At   clock.Time     `json:"at"` // the soonest, if it is owed or needs rest
	Left clock.Duration `json:"left"`

	Owed    bool `json:"owed,omitempty"`    // its roll has not been made
	Resting bool `json:"resting,omitempty"` // runs only during rest
	Fatal   bool `json:"fatal,omitempty"`
	Due     bool `json:"due,omitempty"` // kills as soon as the referee confirms it
}

func (t *tx) viewTimer(e event) TimerView {
	c, _ := creatures.peek(t, e.Who)
	view := TimerView{
		Who: e.Who, Key: e.Key, Name: c.nameFor(t.who), Label: Text(e.Label).For(t.who), When: e.At.String(), At: e.At, Left: max(0, e.At.Sub(t.now())),
		Owed: !e.Owed.IsZero(), Resting: e.Resting, Fatal: e.Fatal, Due: e.kills() && e.At <= t.now(),
	}
	switch {
	case view.Owed:
		view.When = "in " + e.Owed.String()
	case view.Resting:
		view.When = "after " + roughly(view.Left).String() + " of rest"
	}
	return view
}

func (t *tx) viewTimeline() []TimerView {
	var timeline []TimerView
	for _, e := range t.events() {
		if !e.Private || t.who.Runs(e.Who) {
			timeline = append(timeline, t.viewTimer(e))
		}
	}
	slices.SortStableFunc(timeline, func(a, b TimerView) int { return cmp.Compare(a.At, b.At) })
	return timeline
}
