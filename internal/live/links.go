package live

import (
	"slices"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/store"
)

// Links lists a campaign's links, oldest first.
func (ts *Tables) Links(id string) ([]store.Link, error) { return ts.store.CampaignLinks(id) }

// Invite returns a campaign's standing link of a kind, and makes it if there is none.
// character is the ID or the name of whoever a player's link plays.
func (ts *Tables) Invite(id string, kind store.LinkKind, character string) (store.Link, error) {
	t, err := ts.Table(id)
	if err != nil {
		return store.Link{}, err
	}
	kind, err = input.OneOf("kind of link", string(kind), []store.LinkKind{store.JoinLink, store.PlayerLink, store.TVLink})
	if err != nil {
		return store.Link{}, err
	}
	if kind != store.PlayerLink {
		return ts.store.StandingLink(kind, id, "")
	}
	played, err := Playable(t.Now(), character)
	if err != nil {
		return store.Link{}, err
	}
	defer t.Nudge()
	return ts.store.StandingLink(kind, id, string(played.ID))
}

// Playable returns the member of the party that has an ID or a name.
func Playable(c *campaign.Campaign, name string) (campaign.CreatureView, error) {
	// Guests pick characters too, so look as the whole table would: an error must not tell of hidden foes.
	played, err := c.Creature(campaign.TV, campaign.Ref(name))
	if err == nil && played.Role != campaign.Character && played.Role != campaign.Follower {
		return campaign.CreatureView{}, input.Errorf("%s is not of the party", played.Name)
	}
	return played, err
}

// Revoke ends one of a campaign's links. A player's takes the join link with it, or they could simply join again,
// unless keepJoin asks only to free their seat.
func (ts *Tables) Revoke(id, linkID string, keepJoin bool) error {
	links, err := ts.Links(id)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(links, func(link store.Link) bool { return link.ID == linkID })
	if i < 0 {
		return input.Errorf("this campaign has no link %s; it may have been revoked already", input.Quote(linkID))
	}
	named := links[i]
	if t := ts.opened()[id]; t != nil {
		defer t.Nudge()
	}
	return ts.store.RevokeLink(slices.DeleteFunc(links, func(link store.Link) bool {
		return link.ID != named.ID && (keepJoin || named.Kind != store.PlayerLink || link.Kind != store.JoinLink)
	})...)
}
