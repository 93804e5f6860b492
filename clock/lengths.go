package clock

import "github.com/scarbook/scarbook/handout"

// Lengths are how long a group's round, turn and watch are.
type Lengths struct {
	RoundSeconds int `json:"round_seconds" ours:"true" minimum:"1" maximum:"600" doc:"The seconds in a round of a fight."`
	TurnMinutes  int `json:"turn_minutes" ours:"true" minimum:"1" maximum:"240" doc:"The minutes in a turn."`
	WatchHours   int `json:"watch_hours" ours:"true" minimum:"1" maximum:"24" doc:"The hours in a watch."`
}

// DefaultLengths returns the usual lengths.
func DefaultLengths() Lengths {
	return Lengths{RoundSeconds: int(Round / Second), TurnMinutes: int(Turn / Minute), WatchHours: int(Watch / Hour)}
}

// Of returns how long so many of a unit last.
func (l Lengths) Of(count int, unit Duration) Duration {
	switch unit {
	case Round:
		unit = Duration(l.RoundSeconds) * Second
	case Turn:
		unit = Duration(l.TurnMinutes) * Minute
	case Watch:
		unit = Duration(l.WatchHours) * Hour
	}
	return Duration(count) * unit
}

// Handout puts the lengths into words.
func (l Lengths) Handout() []handout.Section {
	return []handout.Section{{Title: "Time", Rules: []handout.Rule{
		handout.Ours("A round is %s, a turn %s and a watch %s.", l.Of(1, Round), l.Of(1, Turn), l.Of(1, Watch)),
	}}}
}
