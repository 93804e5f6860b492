package access

import (
	"errors"
	"net/http"
	"slices"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

// Seat makes a guest the player of a character. Their browser gives up the join link for that player's own.
func (g *Gate) Seat(w http.ResponseWriter, r *http.Request, character string) error {
	link, err := g.Pick(From(r), character, r.Header.Get("Idempotency-Key"))
	if err == nil {
		g.remember(w, r, link)
	}
	return err
}

// Pick returns the link of the character that a guest picks. A character who has a link is taken, until the referee
// ends it; only a retry, which repeats the ID of the request that took the seat, is given it again.
func (g *Gate) Pick(visitor Visitor, character, requestID string) (store.Link, error) {
	played, err := live.Playable(visitor.Table.Now(), character)
	switch {
	case !visitor.Guest && !visitor.Viewer.Runs(played.ID):
		return store.Link{}, input.Errorf("your link does not let you pick a character: open the referee's join link first")
	case err != nil:
		return store.Link{}, err
	}
	g.seating.Lock()
	defer g.seating.Unlock()
	link, err := g.store.Link(store.PlayerLink, visitor.Table.ID, string(played.ID))
	switch retry := requestID != "" && g.picks[link.ID] == requestID; {
	case errors.Is(err, store.ErrNotFound):
		if link, err = g.tables.Invite(visitor.Table.ID, store.PlayerLink, string(played.ID)); err == nil && len(requestID) <= live.MaxRequestID {
			g.picks[link.ID] = requestID
		}
	case err == nil && visitor.Guest && !retry:
		return store.Link{}, input.Errorf("someone plays %s already. If that is you, ask the referee for your own code, or to free the seat", played.Name)
	}
	return link, err
}

// heldSeat returns the link of the living character that a browser plays in a campaign, if it has one.
// A player who scans the join code again must not lose a seat that they could not then pick.
func (g *Gate) heldSeat(r *http.Request, campaignID string) (store.Link, bool) {
	cookie, err := r.Cookie(g.cookie + campaignID)
	if err != nil {
		return store.Link{}, false
	}
	link, errLink := g.store.LinkWith(cookie.Value)
	table, errTable := g.tables.Table(campaignID)
	if errors.Join(errLink, errTable) != nil || link.Kind != store.PlayerLink || link.Campaign != campaignID {
		return store.Link{}, false
	}
	return link, slices.ContainsFunc(table.Now().View(campaign.TV).Party, func(c campaign.CreatureView) bool {
		return string(c.ID) == link.Creature && c.Condition != harm.Dead
	})
}
