package access

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/scarbook/scarbook/internal/store"
)

var safeHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; " +
		"form-action 'self'; frame-ancestors 'none'",
	"X-Content-Type-Options":       "nosniff",
	"Referrer-Policy":              "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Cache-Control":                "no-store", // a handler of static files says otherwise
}

// A body has this long to arrive, and a second more for each megabyte that its route allows.
const uploadTime = 30 * time.Second

// Guard returns the handler of a whole server: the routes, each behind its need, and the way in.
func (g *Gate) Guard(routes []Route) http.Handler {
	mux := http.NewServeMux()
	for _, route := range slices.Concat(routes, []Route{
		{Pattern: "GET /enter/{token}", Needs: Anyone, Handler: http.HandlerFunc(g.enter)},
		{Pattern: "GET /door.css", Needs: Anyone, Handler: http.HandlerFunc(serveRefusalStyle)},
		{Pattern: "/api/", Needs: Guest, Handler: noOperation},
		{Pattern: "/", Needs: Guest, Handler: notFound},
	}) {
		mux.Handle(route.Pattern, g.guard(route))
	}
	origins := http.NewCrossOriginProtection()
	origins.SetDenyHandler(crossSite)
	if address := g.Host.Address(); address.Public != nil {
		_ = origins.AddTrustedOrigin(address.Shared()[0]) // a scheme and a host, which is all that it asks
	}
	sameSite := origins.Handler(mux)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range safeHeaders {
			w.Header().Set(name, value)
		}
		if !g.Host.Address().serves(r.Host) {
			foreignHost.ServeHTTP(w, r)
			return
		}
		sameSite.ServeHTTP(w, r)
	})
}

func (g *Gate) guard(route Route) http.Handler {
	limit := cmp.Or(route.MaxBody, maxBody)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.ContentLength != 0 {
			// This fails only where there is no connection to hold open.
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTime + time.Duration(limit>>20)*time.Second))
		}
		link, valid, turnedAway := g.identify(r)
		done, allowed := g.limiter.admit(allowanceFor(link, r))
		if !allowed {
			tooMany.ServeHTTP(w, r)
			return
		}
		defer done()
		switch {
		case route.Needs == Anyone:
		case turnedAway != nil:
			turnedAway.ServeHTTP(w, r)
			return
		default:
			ctx, end := context.WithCancel(r.Context())
			defer end()
			defer context.AfterFunc(valid, end)()
			visitor, turnedAway := g.admit(link, route.Needs, r)
			if turnedAway != nil {
				turnedAway.ServeHTTP(w, r)
				return
			}
			r = r.WithContext(context.WithValue(ctx, visitorKey{}, visitor))
		}
		if r.ContentLength > limit {
			tooLarge(limit).ServeHTTP(w, r)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		route.Handler.ServeHTTP(w, r)
	})
}

// identify returns the best link that a request holds, or else the answer for someone with none.
func (g *Gate) identify(r *http.Request) (store.Link, context.Context, http.Handler) {
	why := noLink
	for _, token := range g.tokens(r) {
		link, valid, err := g.check(token)
		if err == nil {
			return link, valid, nil
		}
		why = refusalFor(err, deadLink)
	}
	return store.Link{}, nil, why
}

// admit returns the visitor that a link makes, or else the answer for one who may not use the route.
func (g *Gate) admit(link store.Link, needs Need, r *http.Request) (Visitor, http.Handler) {
	visitor, campaignID := visitorBy(link), r.PathValue("campaign")
	rank, known := standing[link.Kind]
	if visitor.Owner = link.Kind == store.RefereeLink && g.Host.Address().isLocal(r); visitor.Owner {
		rank = Owner
	}
	switch {
	case !known, rank > Referee && campaignID != "" && campaignID != link.Campaign:
		return visitor, notYours
	case rank > needs && r.Method == http.MethodGet && (r.URL.Path == "/" || visitor.Guest && r.URL.Path == "/c/"+link.Campaign):
		return visitor, http.RedirectHandler(home(link), http.StatusSeeOther)
	case rank == Referee && needs == Owner:
		return visitor, notHere
	case rank > needs:
		return visitor, notYours
	case campaignID == "":
		return visitor, nil
	}
	table, err := g.tables.Table(campaignID)
	if err != nil {
		return visitor, refusalFor(err, notFound)
	}
	visitor.Table = table
	return visitor, nil
}
