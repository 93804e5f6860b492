// Package access decides who a request comes from, and what they may ask for.
//
// There are no accounts. A link holds an unguessable token, which a browser exchanges for a cookie and a program
// sends as a bearer token. Where a request comes from grants nothing by itself.
package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/http"
	"sync"

	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

// Gate stands before every route, and hands out the links that open it.
type Gate struct {
	Host Host

	tables  *live.Tables
	store   *store.Store
	limiter limiter
	cookie  string // how this store's cookie names start: browsers share cookies between the ports of a host
	poster  string // the token that the terminal shows, which may be before there is a campaign

	revoking sync.RWMutex // read-held over a lookup, or a revocation could fall between it and its pass

	mu       sync.Mutex
	referee  store.Link
	posterIs *store.Link     // the join link that it came to mean
	passes   map[string]pass // by link

	seating sync.Mutex
	picks   map[string]string // the ID of the request that took each seat, by link
}

// pass ends when its link is revoked, and takes the link's requests with it.
type pass struct {
	valid  context.Context
	revoke context.CancelFunc
}

// NewGate returns the gate of a server.
func NewGate(tables *live.Tables, host Host) (*Gate, error) {
	g := &Gate{Host: host, tables: tables, store: tables.Store(), poster: rand.Text(), passes: map[string]pass{}, picks: map[string]string{}}
	g.cookie = fmt.Sprintf("scarbook-%.3x-", sha256.Sum256([]byte(g.store.Dir())))
	return g, g.DropRevoked()
}

// URL returns the address of a link for another device. r is the request that asks for it, or nil.
func (g *Gate) URL(r *http.Request, link store.Link) string {
	return g.Host.Address().sharedWith(r) + Path(link)
}

// Path returns what follows the server's address in a link.
func Path(link store.Link) string { return "/enter/" + link.Token }

// RefereeLink returns the link that opens everything.
func (g *Gate) RefereeLink() store.Link {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.referee
}

// RefereeURL is the [Gate.URL] of the referee's link.
func (g *Gate) RefereeURL(r *http.Request) string { return g.URL(r, g.RefereeLink()) }

// Poster returns a link for the terminal to show. From its first use until the server stops,
// it stands for the join link of the campaign that had been played last.
func (g *Gate) Poster() store.Link { return store.Link{Kind: store.JoinLink, Token: g.poster} }

// Revoke ends one of a campaign's links at once, with any stream that it has open. See [live.Tables.Revoke].
func (g *Gate) Revoke(campaignID, linkID string, keepJoin bool) error {
	if err := g.tables.Revoke(campaignID, linkID, keepJoin); err != nil {
		return err
	}
	return g.DropRevoked()
}

// DropRevoked ends the requests of links that are no longer in the store, and replaces the referee's if it is one.
func (g *Gate) DropRevoked() error {
	g.revoking.Lock()
	defer g.revoking.Unlock()
	g.mu.Lock()
	defer g.mu.Unlock()
	links, err := g.store.Links()
	if err != nil {
		return err
	}
	valid := map[string]bool{}
	for _, link := range links {
		valid[link.ID] = true
	}
	for id, pass := range g.passes {
		if !valid[id] {
			pass.revoke()
			delete(g.passes, id)
		}
	}
	g.referee, err = g.store.StandingLink(store.RefereeLink, "", "")
	return err
}

// check returns a token's link, and a context that ends when that is revoked.
func (g *Gate) check(token string) (store.Link, context.Context, error) {
	g.revoking.RLock()
	defer g.revoking.RUnlock()
	link, err := g.store.LinkWith(token)
	if err != nil {
		return link, nil, err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	held, ok := g.passes[link.ID]
	if !ok {
		held.valid, held.revoke = context.WithCancel(context.Background())
		g.passes[link.ID] = held
	}
	return link, held.valid, nil
}
