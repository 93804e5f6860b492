package web

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/internal/store"
)

// invitations is the links of a campaign, as the referee hands them out.
type invitations struct {
	Join, TV store.Link
	Seats    []seat
}

// seat is a character that someone has picked.
type seat struct {
	Name string
	Link store.Link
}

func linksShow(p *page) (templ.Component, error) {
	var links invitations
	var err error
	if links.Join, err = p.gate.Invite(p.Table.ID, store.JoinLink, ""); err != nil {
		return nil, err
	}
	if links.TV, err = p.gate.Invite(p.Table.ID, store.TVLink, ""); err != nil {
		return nil, err
	}
	all, err := p.gate.Links(p.Table.ID)
	for _, link := range all {
		if link.Kind != store.PlayerLink {
			continue
		}
		taken := seat{Name: "Someone who has left the party", Link: link}
		if at := slices.IndexFunc(p.Party, func(c campaign.CreatureView) bool { return string(c.ID) == link.Creature }); at >= 0 {
			taken.Name = p.Party[at].Name
		}
		links.Seats = append(links.Seats, taken)
	}
	return linksView(p, links), err
}

func linkRevoke(t *posted) error {
	defer t.Table.Nudge()
	return t.gate.Revoke(t.Table.ID, t.Form.Get("link"))
}

func seatShow(p *page) (templ.Component, error) {
	return seatView(p, keep(p.Party, func(c campaign.CreatureView) bool { return c.Role == campaign.Character && c.Condition != harm.Dead })), nil
}

func seatTake(t *posted) error {
	t.goTo("")
	return t.gate.Seat(t.w, t.r, t.Form.Get("who"))
}
