package web

import (
	"strings"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/travel"
)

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
	if err != nil {
		problem, err := problemOf(err)
		return tripView(p, nil, problem), err
	}
	return tripView(p, &plan, ""), nil
}

func briefHours(hours float64) string { return travel.Brief(travel.Length(hours)) }
