package web

import (
	"slices"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
)

// danger is someone of the party who will die without care.
type danger struct {
	campaign.CreatureView
	Timer *campaign.TimerView // nil until the count begins
}

func (d danger) outlook() string {
	switch {
	case d.Timer == nil:
		return "needs tending as soon as the fight ends"
	case d.Timer.Due:
		return d.Timer.Label + " now"
	case d.Timer.Owed:
		return d.Timer.Label + " " + d.Timer.When
	}
	return d.Timer.Label + " in " + d.Timer.Left.String()
}

func (p *page) dangers() []danger {
	var dangers []danger
	for _, c := range p.Party {
		if c.Condition != harm.Dying {
			continue
		}
		d := danger{CreatureView: c}
		if i := slices.IndexFunc(p.Timeline, func(t campaign.TimerView) bool { return t.Fatal && t.Who == c.ID }); i >= 0 {
			d.Timer = &p.Timeline[i]
		}
		dangers = append(dangers, d)
	}
	return dangers
}
