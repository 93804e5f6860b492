package rest

import (
	"maps"
	"slices"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
)

// Outlook is the exact odds of a sleeper's hit points on one morning, lowest first.
type Outlook []dice.Outcome

// Mean returns the hit points to expect.
func (o Outlook) Mean() (mean float64) {
	for _, outcome := range o {
		mean += float64(outcome.Value) * outcome.P
	}
	return mean
}

// Above returns the chance of waking with more than so many hit points.
func (o Outlook) Above(hp int) (p float64) {
	for _, outcome := range o {
		if outcome.Value > hp {
			p += outcome.P
		}
	}
	return p
}

// Likely returns the range that holds at least 8 mornings in 10.
func (o Outlook) Likely() (low, high int) {
	const tail, rounding = 0.1, 1e-12
	below := 0.0
	for _, outcome := range o {
		if below <= tail+rounding {
			low = outcome.Value
		}
		if below < 1-tail-rounding {
			high = outcome.Value
		}
		below += outcome.P
	}
	return low, high
}

// Outlooks returns the odds on each morning of so many nights alike, by trying every roll of [Settings.Sleep].
func (s *Settings) Outlooks(who Sleeper, nights int) []Outlook {
	who.Exhaustion = 0 // it has no bearing on hit points
	known := map[int]Outlook{}
	from := func(hp int) Outlook {
		if known[hp] == nil {
			sleeper := who
			sleeper.HP = hp
			known[hp] = s.oneNight(sleeper)
		}
		return known[hp]
	}
	outlooks := make([]Outlook, nights)
	for night := range outlooks {
		switch {
		case night == 0:
			outlooks[night] = from(who.HP)
		case s.Rule == Resty:
			outlooks[night] = better(outlooks[night-1], outlooks[0])
		default:
			outlooks[night] = outlooks[night-1].then(from)
		}
	}
	return outlooks
}

func (s *Settings) oneNight(who Sleeper) Outlook {
	odds := map[int]float64{}
	for _, ending := range chance.Odds(func(ask chance.Asker) int { return s.Sleep(ask, who).HP }) {
		odds[ending.Result] = ending.P
	}
	return sorted(odds)
}

// then follows each morning with another night.
func (o Outlook) then(from func(hp int) Outlook) Outlook {
	odds := map[int]float64{}
	for _, evening := range o {
		for _, morning := range from(evening.Value) {
			odds[morning.Value] += evening.P * morning.P
		}
	}
	return sorted(odds)
}

// better returns the odds of the higher of two rolls over the same values. Resty hit points are the best
// night so far, so this gives what [Outlook.then] would, in one pass.
func better(a, b Outlook) Outlook {
	best := make(Outlook, len(a))
	belowA, belowB := 0.0, 0.0
	for i := range a {
		best[i] = dice.Outcome{Value: a[i].Value, P: a[i].P*(belowB+b[i].P) + belowA*b[i].P}
		belowA, belowB = belowA+a[i].P, belowB+b[i].P
	}
	return best
}

func sorted(odds map[int]float64) (outlook Outlook) {
	for _, hp := range slices.Sorted(maps.Keys(odds)) {
		outlook = append(outlook, dice.Outcome{Value: hp, P: odds[hp]})
	}
	return outlook
}
