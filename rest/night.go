package rest

import (
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
)

// Sleeper is someone about to sleep.
type Sleeper struct {
	ID   chance.Owner
	Name string

	Level      int  // rest dice. At level 0 there is still one
	Con        int  // Constitution bonus
	HP, MaxHP  int  // only the classic rule knows a maximum
	Heals      bool // has hit points that sleep can restore
	Exhaustion int

	Conditions []string // from [Settings.Declare]
	Haven      bool     // sleeps in a safe haven
}

// Dice returns how many rest dice the sleeper rolls.
func (who Sleeper) Dice() int { return max(1, who.Level) }

// Gains reports whether the sleeper has anything to roll for.
func (who Sleeper) Gains() bool { return who.Heals || who.Exhaustion > 0 }

// IsHurt reports whether the sleeper has lost hit points that sleep can restore.
func (who Sleeper) IsHurt() bool { return who.Heals && who.HP < who.MaxHP }

func (who Sleeper) isFed() bool { return who.Haven || !slices.Contains(who.Conditions, Hungry) }

// Morning is what a sleeper wakes with.
type Morning struct {
	HP, Exhaustion int
}

// Sleep plays one night. It asks for no die that could change nothing.
func (s *Settings) Sleep(ask chance.Asker, who Sleeper) Morning {
	if s.Rule == Classic {
		return s.classic(ask, who)
	}
	return s.resty(ask, who)
}

// leastHope is the chance of a better morning below which nobody waits: the last hit point could take years.
const leastHope = 0.05

// Helps reports whether another night is worth waiting for: it would clear exhaustion, or has one chance
// in twenty or better of bringing back lost hit points.
func (s *Settings) Helps(who Sleeper) bool {
	if s.Rule == Classic {
		heals, _ := s.ClassicHeals.Max()
		clears, _ := s.ClassicClears.Max()
		return who.isFed() && (who.Exhaustion > 0 && clears > 0 || who.IsHurt() && (who.Haven || heals+who.Con > 0))
	}
	if who.Exhaustion > 0 || !who.IsHurt() {
		return who.Exhaustion > 0
	}
	middling := (who.Dice()*(s.Sides(who.Conditions)+1) + 1) / 2 // an even chance, with no need to work out the odds
	return who.HP < s.capped(middling) || s.Outlooks(who, 1)[0].Above(who.HP) >= leastHope
}

func (s *Settings) resty(ask chance.Asker, who Sleeper) Morning {
	count, sides := who.Dice(), s.Sides(who.Conditions)
	total, highest := 0, 0
	switch {
	case who.Exhaustion > 0:
		// The highest single die matters too, so they are asked for one by one.
		for i := range count {
			face := who.roll(ask, dieLabel(i, count), dice.Of(1, sides))
			total, highest = total+face, max(highest, face)
			ask.Merge(chance.Point{i, total, highest})
		}
	case who.Heals && s.capped(count*sides) > who.HP:
		total = who.roll(ask, "rest dice", dice.Of(count, sides))
	}
	morning := Morning{HP: who.HP, Exhaustion: max(0, who.Exhaustion-highest)}
	if who.Heals {
		morning.HP = max(who.HP, s.capped(total))
	}
	return morning
}

func dieLabel(i, count int) string {
	if count == 1 {
		return "rest die"
	}
	return fmt.Sprintf("rest die %d of %d", i+1, count)
}

func (s *Settings) capped(hp int) int {
	if s.HPCap > 0 {
		return min(hp, s.HPCap)
	}
	return hp
}

func (s *Settings) classic(ask chance.Asker, who Sleeper) Morning {
	morning := Morning{HP: who.HP, Exhaustion: who.Exhaustion}
	if !who.isFed() {
		return morning
	}
	if who.IsHurt() {
		morning.HP = who.MaxHP
		if !who.Haven {
			morning.HP = min(who.MaxHP, who.HP+max(0, who.roll(ask, "healing", s.ClassicHeals)+who.Con))
		}
	}
	if who.Exhaustion > 0 {
		morning.Exhaustion = max(0, who.Exhaustion-who.roll(ask, "exhaustion cleared", s.ClassicClears))
	}
	return morning
}

func (who Sleeper) roll(ask chance.Asker, label string, expr dice.Expr) int {
	if who.Name != "" {
		label = who.Name + "'s " + label
	}
	return ask.Roll(chance.Roll{Label: label, Owner: who.ID, Dice: expr})
}
