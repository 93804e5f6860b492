// Package clock is game time: moments, lengths of time, and lengths that are rolled.
package clock

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// Duration is a length of game time, in seconds.
type Duration int64

// The units of game time. A group can change the round, the turn and the watch: measure those with [Lengths.Of].
const (
	Second Duration = 1
	Round           = 10 * Second
	Minute          = 60 * Second
	Turn            = 10 * Minute
	Hour            = 60 * Minute
	Watch           = 4 * Hour
	Day             = 24 * Hour
	Week            = 7 * Day
	Month           = 30 * Day
	Year            = 365 * Day
)

var unitNames = map[Duration]string{
	Second: "second", Round: "round", Minute: "minute", Turn: "turn", Hour: "hour",
	Watch: "watch", Day: "day", Week: "week", Month: "month", Year: "year",
}

// unitName returns the name of a unit, as it is written after count.
func unitName(unit Duration, count string) string {
	n, _ := strconv.Atoi(count) // dice are read as 0, which takes the plural
	return input.Plural(n, unitNames[unit])
}

// String writes the length in everyday units: "2 weeks 3 days".
func (d Duration) String() string {
	if d <= 0 {
		return "no time"
	}
	var parts []string
	for _, unit := range []Duration{Year, Week, Day, Hour, Minute, Second} {
		if d >= unit {
			count := fmt.Sprint(int64(d / unit))
			parts = append(parts, count+" "+unitName(unit, count))
			d %= unit
		}
	}
	return strings.Join(parts, " ")
}

// Time is a moment of game time, in seconds since midnight before the campaign's first day.
type Time int64

// Add returns the moment d later.
func (t Time) Add(d Duration) Time { return t + Time(d) }

// Sub returns how long after earlier t is.
func (t Time) Sub(earlier Time) Duration { return Duration(t - earlier) }

// Day returns the number of the day, from 1.
func (t Time) Day() int { return int(Duration(t)/Day) + 1 }

// String writes the moment as "day 3, 14:20".
func (t Time) String() string {
	since := Duration(t) % Day
	return fmt.Sprintf("day %d, %02d:%02d", t.Day(), int(since/Hour), int(since%Hour/Minute))
}
