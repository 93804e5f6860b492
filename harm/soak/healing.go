package soak

import (
	"fmt"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// Timers bleeds the dying from the moment of the blow, returns spent dice, and heals Wounds with rest.
func (s *System) Timers(c *sheet.Sheet, b harm.Body) []harm.Timer {
	timers := s.Aftermath(b)
	if b.Condition == harm.Dying {
		timers = []harm.Timer{harm.BleedOut(clock.Span{Count: dice.Of(max(1, c.Rank()), s.BleedDie), Unit: clock.Turn})}
	} else if b.Has(Wounds) {
		timers = append(timers, harm.Timer{Key: "wound", Label: "a Wound heals", Span: s.WoundHeals, Resting: true, Expire: s.healWound(c)})
	}
	returning := spent(b)
	if s.Recovery == InTurn {
		returning = min(1, returning)
	}
	for range returning {
		timers = append(timers, harm.Timer{Key: "die", Label: "a Hit Die returns", Span: s.DieReturns, Expire: returnDie})
	}
	return timers
}

// Remedies heals a Wound or returns a die.
func (s *System) Remedies(c *sheet.Sheet, b harm.Body) []harm.Remedy {
	var remedies []harm.Remedy
	if b.Has(Wounds) {
		remedies = append(remedies, harm.Remedy{Key: "wound", Label: "Heal a Wound", Means: harm.ByMagic, Apply: s.healWound(c)})
	}
	if spent(b) > 0 {
		remedies = append(remedies, harm.Remedy{Key: "die", Label: "Return a Hit Die", Means: harm.ByMagic, Apply: returnDie})
	}
	return remedies
}

func spent(b harm.Body) int  { return b.Full.Get(HitDice) - b.Get(HitDice) }
func returnDie(b *harm.Body) { b.Add(HitDice, 1) }

// healWound takes a point off the latest blow, which is the one that made the total as bad as it is.
func (s *System) healWound(c *sheet.Sheet) func(*harm.Body) {
	return func(b *harm.Body) {
		b.Add(Wounds, -1)
		name, severity := s.grade(c, b.Get(Wounds))
		if len(b.Wounds) > 0 {
			b.Edit(b.Wounds[len(b.Wounds)-1].ID, func(w *harm.Wound) {
				w.Points, w.Name, w.Severity = w.Points-1, name+" Wound", severity
			})
		}
		b.Remove(func(w harm.Wound) bool { return w.Points <= 0 || !b.Has(Wounds) })
		if severity < sheet.Lethal && (b.Tended || b.Condition == harm.Dying) {
			b.Rise()
		}
	}
}

// Draw shows the Hit Dice over the wound track.
func (s *System) Draw(c *sheet.Sheet, b harm.Body) harm.Picture {
	wounds, all := b.Get(Wounds), max(b.Get(HitDice), b.Full.Get(HitDice))
	track := harm.Gauge{Label: "Wounds", Style: harm.Boxes}
	for name := ""; name != "Death"; track.Max++ {
		name, _ = s.grade(c, track.Max+1)
		track.Marks = append(track.Marks, name)
	}
	track.Value = min(wounds, track.Max)
	name, severity := s.grade(c, wounds)
	if wounds > 0 {
		name = fmt.Sprintf("%d of %d Wounds (%s)", track.Value, track.Max, name)
	}
	return harm.Picture{
		Summary: fmt.Sprintf("%d of %d Hit Dice, %s", b.Get(HitDice), all, name),
		Toll:    min(severity, sheet.Lethal),
		Gauges:  []harm.Gauge{{Label: "Hit Dice", Style: harm.Dice, Value: b.Get(HitDice), Max: all, Sides: s.hitDie(c)}, track},
	}
}
