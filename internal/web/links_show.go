package web

import (
	"errors"
	"slices"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/store"
)

// seat is a character that someone has picked.
type seat struct {
	Name string
	Link store.Link
}

// takenSeats lists the characters who have a player. Their links are for the referee alone.
func (p *page) takenSeats() (taken []seat, _ error) {
	links, err := p.tables.Links(p.Table.ID)
	for _, link := range links {
		if link.Kind != store.PlayerLink {
			continue
		}
		name := "Someone who has left the party"
		if at := slices.IndexFunc(p.Party, func(c campaign.CreatureView) bool { return string(c.ID) == link.Creature }); at >= 0 {
			name = p.Party[at].Name
		}
		taken = append(taken, seat{name, link})
	}
	return taken, err
}

func isTaken(seats []seat, character campaign.ID) bool {
	return slices.ContainsFunc(seats, func(s seat) bool { return s.Link.Creature == string(character) })
}

// joinCode shows the referee the code that players scan, or else the way to let phones in.
func joinCode(p *page) templ.Component {
	switch {
	case !p.isReferee():
		return templ.NopComponent
	case !p.gate.Host.Address().OnLAN():
		return phonesOff(p)
	}
	join, err := p.tables.Invite(p.Table.ID, store.JoinLink, "")
	if err != nil {
		return templ.Raw("", err)
	}
	return joinView(p, join)
}

func linksShow(p *page) (templ.Component, error) {
	tv, errTV := p.tables.Invite(p.Table.ID, store.TVLink, "")
	seats, err := p.takenSeats()
	return linksView(p, seats, tv), errors.Join(errTV, err)
}

func linkRevoke(t *posted) error { return t.gate.Revoke(t.Table.ID, t.Form.Get("link"), false) }

func seatFree(t *posted) error { return t.gate.Revoke(t.Table.ID, t.Form.Get("link"), true) }

func seatShow(p *page) (templ.Component, error) {
	seats, err := p.takenSeats()
	return seatView(p, keep(p.Party, isPlayable), seats), err
}

func seatTake(t *posted) error {
	t.goTo("")
	return t.gate.Seat(t.w, t.r, t.Form.Get("who"))
}
