package api

import (
	"context"
	"net/http"

	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/store"
)

// Invitation is a link, and its address for a browser.
type Invitation struct {
	store.Link
	URL string `json:"url"`
}

type inviteRequest struct {
	InCampaign
	Body struct {
		Kind      store.LinkKind `json:"kind" enum:"join,player,tv"`
		Character string         `json:"character,omitempty" doc:"Whom a player's link plays: an ID or a name."`
	}
}

type joinRequest struct {
	InCampaign
	Retry
	Body struct {
		Character string `json:"character" doc:"An ID or a name."`
	}
}

type revokeRequest struct {
	InCampaign
	Link     string `path:"link" doc:"The link's ID."`
	KeepJoin bool   `query:"keep_join" doc:"Only free a player's seat: the join link goes on working."`
}

func (s *service) addLinks() {
	register(s, operation("own-link", http.MethodGet, "/link", access.Guest, "Say what your token opens: which campaign, and as whom."),
		func(ctx context.Context, _ *struct{}) (store.Link, error) {
			link := access.In(ctx).Link()
			link.Token = "" // a cookie is kept from scripts, so its value must be too
			return link, nil
		})

	register(s, operation("list-links", http.MethodGet, atTable+"/links", access.Referee, "List the campaign's links."),
		func(_ context.Context, in *InCampaign) ([]Invitation, error) {
			links, err := s.tables.Links(in.Campaign)
			invitations := make([]Invitation, len(links))
			for i, link := range links {
				invitations[i] = s.invitation(link)
			}
			return invitations, err
		})

	register(s, operation("invite", http.MethodPost, atTable+"/links", access.Referee, "Get the standing link of a kind. It is made if there is none."),
		func(_ context.Context, in *inviteRequest) (Invitation, error) {
			link, err := s.tables.Invite(in.Campaign, in.Body.Kind, in.Body.Character)
			return s.invitation(link), err
		})

	register(s, operation("join", http.MethodPost, atTable+"/join", access.Guest, "Exchange a join link for the link of a character whom nobody plays yet."),
		func(ctx context.Context, in *joinRequest) (Invitation, error) {
			link, err := s.gate.Pick(access.In(ctx), in.Body.Character, in.ID)
			return s.invitation(link), err
		})

	registerDeed(s, operation("revoke", http.MethodDelete, atTable+"/links/{link}", access.Referee, "End a link at once. A player's takes the join link with it."),
		func(in *revokeRequest) error { return s.gate.Revoke(in.Campaign, in.Link, in.KeepJoin) })
}

func (s *service) invitation(link store.Link) Invitation {
	return Invitation{link, s.gate.URL(nil, link)}
}
