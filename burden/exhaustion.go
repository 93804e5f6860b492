package burden

import (
	"fmt"
	"math"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
)

// Toll is a cause of exhaustion, suffered so many times.
type Toll struct {
	Cause string `json:"cause"`
	Times int    `json:"times"`
}

func (t Toll) String() string {
	cause := strings.ReplaceAll(t.Cause, "-", " ")
	if t.Times == 1 {
		return cause
	}
	return fmt.Sprintf("%s ×%d", cause, t.Times)
}

// Points returns the exhaustion that a toll gives one sufferer, rolling it if the cause has dice.
func (s *Settings) Points(ask chance.Asker, owner chance.Owner, name string, toll Toll) (points int) {
	for range toll.Times {
		points += ask.Roll(chance.Roll{Label: name + "'s exhaustion (" + toll.Cause + ")", Owner: owner, Dice: s.Causes[toll.Cause]})
	}
	return points
}

// Day is the travel done since the last night's sleep.
type Day struct {
	Marched clock.Duration `json:"marched,omitempty"`
	Hurried clock.Duration `json:"hurried,omitempty"` // of that, at a fast pace
}

// March is a stretch of travel under the exhaustion rule.
type March struct {
	Miles      int
	Fast       bool
	Rivers     int
	Elevations int // lines crossed
}

// Takes returns how long a march lasts at a share of full speed, to the minute. speed must be above 0.
func (s *Settings) Takes(m March, speed float64) clock.Duration {
	mph := s.WalkMPH
	if m.Fast {
		mph += s.FastMPH
	}
	return clock.Duration(math.Round(float64(60*m.Miles)/(float64(mph)*speed))) * clock.Minute
}

// March adds a march that lasts so long to the day, and returns its tolls. An hour or a watch counts once begun.
func (s *Settings) March(day *Day, m March, lasts clock.Duration, lengths clock.Lengths) (tolls []Toll) {
	before, usual := *day, clock.Duration(s.DayHours)*clock.Hour
	watch := lengths.Of(1, clock.Watch)
	day.Marched += lasts
	if m.Fast {
		day.Hurried += lasts
	}
	for _, toll := range []Toll{
		{Elevation, m.Elevations},
		{River, m.Rivers},
		{LongHour, Begun(day.Marched-usual, clock.Hour) - Begun(before.Marched-usual, clock.Hour)},
		{FastWatch, Begun(day.Hurried, watch) - Begun(before.Hurried, watch)},
	} {
		if toll.Times > 0 {
			tolls = append(tolls, toll)
		}
	}
	return tolls
}
