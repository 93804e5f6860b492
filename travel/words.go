package travel

import (
	"fmt"
	"math"
	"strings"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
)

func hours(d clock.Duration) float64 { return float64(d) / float64(clock.Hour) }

// Length turns a plan's hours back into game time.
func Length(hours float64) clock.Duration {
	return clock.Duration(math.Round(hours * float64(clock.Hour)))
}

// Brief writes a length of time in a few letters: "2d 5h 20m".
func Brief(d clock.Duration) string {
	var parts []string
	for i, unit := range []clock.Duration{clock.Day, clock.Hour, clock.Minute} {
		if d >= unit {
			parts = append(parts, fmt.Sprintf("%d%c", d/unit, "dhm"[i]))
			d %= unit
		}
	}
	if parts == nil {
		return "0h"
	}
	return strings.Join(parts, " ")
}

func (s Step) String() string {
	switch {
	case s.Action == Staying:
		return "Stay in the haven"
	case s.Action == Resting:
		return "Rest, for " + Few(s.For)
	case s.Place != "":
		return fmt.Sprintf("March %s of %s, to %s", Count(s.Hexes, "hex"), s.Terrain, s.Place)
	}
	return fmt.Sprintf("March %s of %s", Count(s.Hexes, "hex"), s.Terrain)
}

// Few lists names, or the first few of many.
func Few(names []string) string {
	const most = 4
	if len(names) > most {
		return fmt.Sprintf("%s and %d others", strings.Join(names[:most-1], ", "), len(names)-most+1)
	}
	return input.List("and", names)
}

func (h Holdup) String() string {
	return fmt.Sprintf("%s has room for %d Fatigue, and calls %s (%s)", h.Name, h.Room, Count(h.Rests, "rest"), Brief(Length(h.Hours)))
}

// Outcome says what the change does for the journey.
func (s Saving) Outcome() string {
	switch {
	case s.Enables:
		return "makes it possible, in " + Brief(Length(s.Hours))
	case s.Saves > 0:
		return "saves " + Brief(Length(s.Saves))
	}
	return "saves nothing"
}

// Count writes so many of a thing: "1 slot", "2 hexes".
func Count(n int, thing string) string { return fmt.Sprint(n, " ", input.Plural(n, thing)) }

// One writes a thing with its article: "a mule", "an ox".
func One(thing string) string {
	if strings.IndexAny(strings.ToLower(thing), "aeiou") == 0 {
		return "an " + thing
	}
	return "a " + thing
}
