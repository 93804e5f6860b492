package ip

import (
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Timers returns Injury Points one at a time. Shock does not outlast the fight.
func (s *System) Timers(_ *sheet.Sheet, b harm.Body) []harm.Timer {
	timers := s.Aftermath(b)
	if lost(b) > 0 {
		timers = append(timers, harm.Timer{Key: "ip", Label: "1 IP returns", Span: s.IPReturns, Expire: returnIP})
	}
	if b.Has(Shocked) {
		timers = append(timers, harm.Timer{
			Key: "shock", Label: "the shock passes", Span: clock.Exactly(1, clock.Round), AfterFight: true,
			Expire: func(b *harm.Body) { b.Set(Shocked, 0) },
		})
	}
	return timers
}

// Remedies returns an Injury Point, or strikes off an injury that has healed in the story.
func (*System) Remedies(_ *sheet.Sheet, b harm.Body) []harm.Remedy {
	var remedies []harm.Remedy
	if lost(b) > 0 {
		remedies = append(remedies, harm.Remedy{Key: "ip", Label: "Restore 1 IP", Means: harm.ByMagic, Apply: returnIP})
	}
	for i, cure := range harm.Cures(b, nil) {
		if b.Wounds[i].Closed {
			cure.Label, cure.Means = input.Capital(b.Wounds[i].Title())+" has healed", harm.ByStory
			remedies = append(remedies, cure)
		}
	}
	return remedies
}

// lost also counts IP that a ruling took without touching the tally.
func lost(b harm.Body) int { return max(b.Get(Lost), b.Full.Get(IP)-b.Get(IP)) }

// returnIP restores IP that belongs to no injury first, and then that of the oldest injury.
func returnIP(b *harm.Body) {
	loose := lost(*b)
	b.Set(Lost, loose-1)
	b.Set(IP, min(b.Get(IP)+1, max(b.Get(IP), b.Full.Get(IP))))
	for _, w := range b.Wounds {
		loose -= w.Points
	}
	// Injuries can claim more than is lost, when one came on top of another that was half healed.
	for ; loose <= 0; loose++ {
		oldest := slices.IndexFunc(b.Wounds, func(w harm.Wound) bool { return w.Points > 0 })
		if oldest < 0 {
			break
		}
		b.Edit(b.Wounds[oldest].ID, func(w *harm.Wound) {
			if w.Points--; w.Points == 0 {
				w.Closed = true
				b.Set(PenaltyDice, max(0, b.Get(PenaltyDice)-1))
			}
		})
	}
	if !b.Has(Lost) {
		b.Set(PenaltyDice, 0)
	}
}

// Draw shows HP over IP.
func (*System) Draw(_ *sheet.Sheet, b harm.Body) harm.Picture {
	hp := harm.Gauge{Label: "HP", Style: harm.Bar, Value: b.Get(HP), Max: max(b.Get(HP), b.Full.Get(HP))}
	ip := harm.Gauge{Label: "IP", Style: harm.Bar, Value: b.Get(IP), Max: b.Get(IP) + lost(b)}
	picture := harm.Picture{
		Summary: fmt.Sprintf("%d of %d HP, %d of %d IP", hp.Value, hp.Max, ip.Value, ip.Max),
		Toll:    harm.Share(hp.Max-hp.Value+lost(b), hp.Max+ip.Max),
		Gauges:  []harm.Gauge{hp, ip},
	}
	switch count := b.Get(PenaltyDice); {
	case count == 1:
		picture.Effects = []string{"1 penalty die"}
	case count > 1:
		picture.Effects = []string{fmt.Sprintf("%d penalty dice", count)}
	}
	if b.Has(Shocked) {
		picture.Effects = append(picture.Effects, "in shock")
	}
	return picture
}
