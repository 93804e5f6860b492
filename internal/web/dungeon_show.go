package web

import "github.com/a-h/templ"

func dungeonShow(p *page) (templ.Component, error) { return dungeonView(p, p.Campaign.Delve()), nil }
