// Package recipe_test proves the recipe for adding a harm system, with one that nothing else knows of.
package recipe_test

import (
	"fmt"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/sheet"
)

func init() { houserules.Register(newGrit) }

// The tracks.
const (
	grit harm.Track = iota
	luckSpent
)

// gritSystem gives everyone a die of Grit, which helps both to hit and to avoid being hit. A hit takes one off it.
// Once, a victim can trust to luck: an even chance that the hit is shrugged off or doubled.
type gritSystem struct {
	*harm.Common

	Die int `json:"grit_die" minimum:"1" maximum:"20" doc:"Sides of the die rolled for Grit."`
}

func newGrit(common *harm.Common) *gritSystem { return &gritSystem{Common: common, Die: 4} }

func (*gritSystem) About() harm.About {
	return harm.About{
		Name:   "grit",
		Title:  "Grit and luck",
		Pitch:  [2]string{"Grit is both skill and stamina.", "Once, you can trust to luck."},
		Tracks: []harm.TrackInfo{{Track: grit, Name: "Grit"}, {Track: luckSpent, Name: "Luck spent"}},
	}
}

func (s *gritSystem) Muster(ask chance.Asker, f *harm.Fighter) (state harm.State) {
	state.Set(grit, ask.Roll(chance.Roll{Label: "Grit", Owner: f.ID, Dice: dice.Of(1, s.Die)}))
	return state
}

func (s *gritSystem) Swing(ask chance.Asker, b *harm.Blow) (harm.Impact, bool) {
	return harm.Impact{Damage: 1}, s.Hits(ask, b, s.AC(b.Victim.Sheet)-b.Attacker.Get(grit)+2*b.Victim.Get(grit), b.ExtraDice(false))
}

func (*gritSystem) Suffer(_ chance.Asker, _ *harm.Blow, h harm.Hazard) harm.Impact {
	return harm.Impact{Damage: int(h.Grave())}
}

func (*gritSystem) Land(ask chance.Asker, b *harm.Blow, impact harm.Impact) {
	victim, loss := &b.Victim, impact.Damage
	if !victim.Has(luckSpent) && ask.Choose(chance.Choice{Label: "Trust to luck?", Owner: victim.ID, Options: []string{"no", "yes"}}) == 1 {
		victim.Set(luckSpent, 1)
		loss *= 2 * ask.Roll(chance.Roll{Label: "luck", Owner: victim.ID, Dice: dice.Of(1, 6), Scale: chance.AtMost(3, []string{"shrugged off", "doubled"})})
	}
	victim.Set(grit, max(0, victim.Get(grit)-loss))
	b.Verdict = fmt.Sprint(loss, " Grit lost")
	if b.Sayf("%s loses %d Grit.", victim, loss); !victim.Has(grit) {
		b.Fell(harm.Down)
	}
}

// Timers restores a point of Grit a day.
func (s *gritSystem) Timers(_ *sheet.Sheet, b harm.Body) []harm.Timer {
	timers := s.Aftermath(b)
	if b.Tracks != b.Full.Tracks {
		timers = append(timers, harm.Timer{Key: "grit", Label: "1 Grit returns", Span: clock.Exactly(1, clock.Day), Expire: restore})
	}
	return timers
}

func (*gritSystem) Remedies(_ *sheet.Sheet, b harm.Body) []harm.Remedy {
	if b.Tracks == b.Full.Tracks {
		return nil
	}
	return []harm.Remedy{{Key: "grit", Label: "Restore 1 Grit", Means: harm.ByMagic, Apply: restore}}
}

func restore(b *harm.Body) {
	b.Set(grit, min(b.Get(grit)+1, b.Full.Get(grit)))
	b.Set(luckSpent, 0)
}

func (*gritSystem) Draw(_ *sheet.Sheet, b harm.Body) harm.Picture {
	left, full := b.Get(grit), b.Full.Get(grit)
	return harm.Picture{
		Summary: fmt.Sprintf("%d of %d Grit", left, full),
		Toll:    harm.Share(full-left, full),
		Gauges:  []harm.Gauge{{Label: "Grit", Style: harm.Bar, Value: left, Max: full}},
	}
}
