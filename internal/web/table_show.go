package web

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
)

const tvPath = "tv"

// tableShow is the page that a game is run from: the fight if there is one, or else the party and the ways to start one.
func tableShow(p *page) (templ.Component, error) {
	switch {
	case p.Fight == nil:
		return lullView(p), nil
	case p.Fight.Status == campaign.Aftermath:
		return aftermathView(p), nil
	}
	return fightView(p, lineUp(p)), nil
}

func tvShow(p *page) (templ.Component, error) { return tvView(p), nil }

// me returns a player's own character.
func (p *page) me() (campaign.CreatureView, bool) {
	at := slices.IndexFunc(p.Party, func(c campaign.CreatureView) bool { return c.ID == p.Viewer.Creature })
	if at < 0 {
		return campaign.CreatureView{}, false
	}
	return p.Party[at], true
}

func (p *page) owedRolls() []campaign.TimerView {
	return keep(p.Timeline, func(t campaign.TimerView) bool { return t.Owed && p.Viewer.Runs(t.Who) })
}

// playing names the living characters who have a player.
func (p *page) playing() (names []string, err error) {
	seats, err := p.takenSeats()
	for _, c := range keep(p.Party, isPlayable) {
		if isTaken(seats, c.ID) {
			names = append(names, c.Name)
		}
	}
	return names, err
}

func isPlayable(c campaign.CreatureView) bool {
	return c.Role == campaign.Character && c.Condition != harm.Dead
}
