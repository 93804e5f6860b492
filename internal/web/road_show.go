package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/travel"
)

// going is the terrains that would cost the party the same, and so share one forecast.
type going struct {
	campaign.HexForecast
	Terrains []string
}

func roadShow(p *page) (templ.Component, error) {
	hexes, today := p.Campaign.Road()
	var goings []going
	for _, hex := range hexes {
		at := slices.IndexFunc(goings, func(g going) bool {
			return g.Takes == hex.Takes && slices.Equal(g.Obstacles, hex.Obstacles) && slices.Equal(g.Warnings, hex.Warnings)
		})
		if at < 0 {
			at, goings = len(goings), append(goings, going{HexForecast: hex})
		}
		goings[at].Terrains = append(goings[at].Terrains, hex.Terrain)
	}
	return roadView(p, goings, today), nil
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

// seats lists where someone can go: what a person can ride, or what an animal can pull.
func (p *page) seats(of campaign.PackView) []choice {
	if of.IsPerson() {
		return orBlank("Walks", packChoices(keep(p.packs(), func(pack campaign.PackView) bool { return !pack.IsPerson() })))
	}
	return orBlank("Is led", packChoices(keep(p.Vehicles, func(v campaign.PackView) bool { return p.Rules.Travel.CanPull(of.Animal, v.Vehicle) })))
}

func seatCommand(who campaign.PackView, seat string) campaign.Command {
	if who.IsPerson() {
		return campaign.Ride{Who: who.ID.Ref(), On: campaign.Ref(seat)}
	}
	return campaign.Hitch{Who: who.ID.Ref(), To: campaign.Ref(seat)}
}

func tripShow(p *page) (templ.Component, error) {
	text := p.Query.Get("route")
	if strings.TrimSpace(text) == "" {
		return tripView(p, nil, ""), nil
	}
	route, err := travel.ParseRoute(text)
	var plan travel.Plan
	if err == nil {
		plan, err = p.Campaign.Trip(route)
	}
	if input.IsError(err) {
		return tripView(p, nil, sentence(err.Error())), nil
	}
	return tripView(p, &plan, ""), err
}

func briefHours(hours float64) string { return travel.Brief(travel.Length(hours)) }

func terrainNames(p *page) string {
	var names []string
	for _, hex := range p.Rules.Travel.Hexes() {
		names = append(names, hex.Terrain)
	}
	return input.List("or", names)
}
