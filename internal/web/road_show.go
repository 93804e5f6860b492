package web

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/travel"
)

// going is the terrains that would cost the party the same, and so share one forecast.
type going struct {
	campaign.HexForecast
	Terrains []string
}

func roadShow(p *page) (templ.Component, error) {
	camp, err := p.firstCampPlan()
	return roadView(p, camp), err
}

// goings returns the hexes that the party could enter next, and the travel done today.
func (p *page) goings() (goings []going, today burden.Day) {
	hexes, today := p.Campaign.Road()
	for _, hex := range hexes {
		at := slices.IndexFunc(goings, func(g going) bool {
			return g.Takes == hex.Takes && slices.Equal(g.Obstacles, hex.Obstacles) && slices.Equal(g.Warnings, hex.Warnings)
		})
		if at < 0 {
			at, goings = len(goings), append(goings, going{HexForecast: hex})
		}
		goings[at].Terrains = append(goings[at].Terrains, hex.Terrain)
	}
	return goings, today
}

func (p *page) burdenIs(rule burden.Rule) bool { return p.Rules.Burden.Rule == rule }

// price says what a hex costs someone on foot.
func (g going) price(rule burden.Rule) string {
	switch {
	case rule == burden.Fatigue:
		return fmt.Sprintf("%d Fatigue, %s", g.Cost, travel.Brief(g.Takes))
	case len(g.Tolls) > 0:
		return fmt.Sprintf("%s; exhaustion for %s", travel.Brief(g.Takes), g.Tolls[0])
	}
	return travel.Brief(g.Takes)
}

func restOf(length clock.Duration) campaign.Rest {
	return campaign.Rest{For: clock.Exactly(int(length/clock.Minute), clock.Minute)}
}
