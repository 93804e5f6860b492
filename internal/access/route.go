package access

import (
	"context"
	"net/http"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

// Need is the least that a visitor must be to use a route. Each admits all those before it.
type Need int

// The needs. The zero Need is the referee, so that a route is never open by oversight.
const (
	Owner   Need = iota - 1 // the referee, at the computer that runs the server
	Referee                 // on any device
	Player                  // of the campaign in the path
	Watcher                 // its TV
	Guest                   // someone who holds its join link, and has yet to pick a character
	Anyone                  // with no link at all: only for what is the same on every server
)

var standing = map[store.LinkKind]Need{store.RefereeLink: Referee, store.PlayerLink: Player, store.TVLink: Watcher, store.JoinLink: Guest}

// maxBody is the most that can be sent to a route that sets no limit of its own.
const maxBody = 1 << 20

// Route is a handler, and who may use it.
type Route struct {
	// Pattern is as for [http.ServeMux]. If it has {campaign}, only that campaign's links count,
	// and its table is opened before the handler runs.
	Pattern string
	Needs   Need
	Handler http.Handler
	MaxBody int64 // in bytes; 0 means 1 MB
}

// Visitor is who sent a request.
type Visitor struct {
	Viewer campaign.Viewer
	Table  *live.Table // nil unless the route has {campaign}
	Guest  bool        // the viewer is then the TV
	Owner  bool        // the viewer is then the referee

	link store.Link
}

// Link returns the link that the visitor came in by.
func (v Visitor) Link() store.Link { return v.link }

type visitorKey struct{}

// From returns who sent a request. The request's context ends if their link is revoked.
func From(r *http.Request) Visitor { return In(r.Context()) }

// In is [From] for a request's context. Where the route needs no link, the visitor is a guest with no table.
func In(ctx context.Context) Visitor {
	if visitor, ok := ctx.Value(visitorKey{}).(Visitor); ok {
		return visitor
	}
	return visitorBy(store.Link{Kind: store.JoinLink})
}

func visitorBy(link store.Link) Visitor {
	visitor := Visitor{Viewer: campaign.TV, Guest: link.Kind == store.JoinLink, link: link}
	switch link.Kind {
	case store.RefereeLink:
		visitor.Viewer = campaign.Referee
	case store.PlayerLink:
		visitor.Viewer = campaign.Player(campaign.ID(link.Creature))
	}
	return visitor
}
