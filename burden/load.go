package burden

import "fmt"

// Load is how a pack's slots are filled.
type Load struct {
	Slots   int `json:"slots"`
	Items   int `json:"items"`
	Coins   int `json:"coins"`
	Carried int `json:"carried,omitempty"` // riders and their gear
	Tired   int `json:"tired"`             // exhaustion or Fatigue, which cannot be dropped
}

// Load counts what a pack puts in so many slots.
func (s *Settings) Load(slots int, p *Pack) Load {
	load := Load{Slots: slots, Coins: s.coinSlots(p.Coins), Tired: p.Tired(s.Rule)}
	for _, item := range p.Items {
		load.Items += item.Slots * item.Count
	}
	return load
}

func (s *Settings) coinSlots(coins int) int { return Begun(coins, s.CoinsPerSlot) }

// Begun returns how many units it takes to hold an amount, counting one that is only begun.
func Begun[N ~int | ~int64](amount, unit N) int { return int((max(0, amount) + unit - 1) / unit) }

// Gear returns the slots that dropping everything would free.
func (l Load) Gear() int { return l.Items + l.Coins }

// Filled returns the slots in use, which may be more than there are.
func (l Load) Filled() int { return l.Gear() + l.Carried + l.Tired }

// Free returns the empty slots.
func (l Load) Free() int { return max(0, l.Slots-l.Filled()) }

// Over returns how many more are filled than owned.
func (l Load) Over() int { return l.Short(0) }

// Short returns the slots that must be freed before so many more points would fit.
func (l Load) Short(points int) int { return max(0, l.Filled()+points-l.Slots) }

// Speed returns the share of full speed that a load leaves: 1 down to 0, which is a halt.
func (s *Settings) Speed(l Load) float64 {
	return float64(max(0, s.HaltOver-l.Over())) / float64(s.HaltOver)
}

// Pace says what a load does to its bearer: "moves at 75% speed".
func (s *Settings) Pace(l Load) string {
	if s.Speed(l) == 0 {
		return "cannot move"
	}
	return fmt.Sprintf("moves at %.0f%% speed", 100*s.Speed(l))
}
