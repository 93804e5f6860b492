package harm

import (
	"encoding/json"
	"math"
	"slices"

	"github.com/scarbook/scarbook/input"
)

// Condition is whether someone is in the fight, and if not, how badly off they are.
type Condition uint8

// The conditions, from best to worst.
const (
	Standing Condition = iota
	Down               // out of the fight, and will live
	Dying              // out, and dies without care
	Dead
)

// ConditionNames lists the names of the conditions in order.
var ConditionNames = []string{"standing", "down", "dying", "dead"}

func (c Condition) String() string { return ConditionNames[c] }

// MarshalText writes the condition's name.
func (c Condition) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a condition's name.
func (c *Condition) UnmarshalText(text []byte) error {
	name, err := input.OneOf("condition", string(text), ConditionNames)
	if err == nil {
		*c = Condition(slices.Index(ConditionNames, name))
	}
	return err
}

// Track is one of the numbers that a system keeps for a fighter.
// Campaigns store tracks by position, so a system may add one but never reorder them.
type Track uint8

// MaxTracks is how many tracks a system can have.
const MaxTracks = 15

// State is all that a fight can change about a fighter, and nothing else: story stays out of it,
// so that the odds have few states to follow.
type State struct {
	Tracks    Tracks    `json:"tracks"`
	Condition Condition `json:"condition"`
	Scarred   bool      `json:"scarred,omitempty"` // harmed for good
}

// Tracks holds a value for each [Track].
type Tracks [MaxTracks]int16

// MarshalJSON leaves out the zeros at the end.
func (t Tracks) MarshalJSON() ([]byte, error) {
	used := t[:]
	for len(used) > 0 && used[len(used)-1] == 0 {
		used = used[:len(used)-1]
	}
	return json.Marshal(used)
}

// Get returns the value of a track.
func (s *State) Get(t Track) int { return int(s.Tracks[t]) }

// Has reports whether a track is above zero.
func (s *State) Has(t Track) bool { return s.Tracks[t] > 0 }

// Set puts a value on a track, or the nearest that fits.
func (s *State) Set(t Track, value int) {
	s.Tracks[t] = int16(min(max(value, math.MinInt16), math.MaxInt16))
}

// Add changes a track by some amount.
func (s *State) Add(t Track, amount int) { s.Set(t, s.Get(t)+amount) }

// Worsen moves to a condition, unless the fighter is worse off already.
func (s *State) Worsen(c Condition) { s.Condition = max(s.Condition, c) }

// Changed returns s with the changes that turned before into after.
func (s State) Changed(before, after State) State {
	for t := range Track(MaxTracks) {
		s.Add(t, after.Get(t)-before.Get(t))
	}
	if after.Condition != before.Condition {
		s.Condition = after.Condition
	}
	s.Scarred = s.Scarred || after.Scarred
	return s
}
