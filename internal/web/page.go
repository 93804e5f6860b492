package web

import (
	"net/http"
	"net/url"
	"slices"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
)

// page is one look at a campaign. Draw from its View: Campaign and Table hold secrets.
type page struct {
	campaign.View
	Rules    *houserules.Rules
	Campaign *campaign.Campaign
	Table    *live.Table
	Query    url.Values

	site
	screen  screen
	request *http.Request
	log     []campaign.EntryView // the latest
}

// latestEntries is how much of the log goes beside a page.
const latestEntries = 10

// look returns the campaign as it is now, as the sender of a request may know it.
func (s site) look(r *http.Request, sc screen, query url.Values) (*page, error) {
	visitor := access.From(r)
	if sc.Path == tvPath {
		visitor.Viewer = campaign.TV // the referee's own browser may be what is on the wall
	}
	now := visitor.Table.Now()
	p := &page{
		View: now.View(visitor.Viewer), Rules: now.Rules(), Campaign: now, Table: visitor.Table, Query: query,
		site: s, screen: sc, request: r,
	}
	entries := 1
	if sc.Log {
		entries = latestEntries
	}
	var err error
	p.log, err = now.Log(p.Viewer, 0, entries)
	return p, err
}

// url returns the address of one of the campaign's pages, with a query of keys and values in turn.
func (p *page) url(path string, pairs ...string) string {
	query := url.Values{}
	for pair := range slices.Chunk(pairs, 2) {
		query.Add(pair[0], pair[1])
	}
	return (&url.URL{Path: campaignURL(p.Table.ID, path), RawQuery: query.Encode()}).String()
}

func (p *page) sheetURL(id campaign.ID) string { return p.url("sheet", "who", string(id)) }

func (p *page) isReferee() bool { return p.Viewer.Referee }

// may reports whether the viewer's command would be accepted.
func (p *page) may(command campaign.Command) bool {
	_, err := p.Campaign.Preview(campaign.Request{Who: p.Viewer, Command: command})
	return err == nil
}

// admits reports whether a viewer may open a screen, as its route would.
func (sc screen) admits(v access.Visitor) bool {
	switch {
	case v.Viewer.Referee:
		return true
	case v.Viewer.Creature != "":
		return sc.Needs >= access.Player
	case v.Guest:
		return sc.Needs >= access.Guest
	}
	return sc.Needs >= access.Watcher
}

func (p *page) tabs() []screen {
	return slices.DeleteFunc(screens(), func(sc screen) bool { return !sc.Tab || !sc.admits(access.From(p.request)) })
}

// lastStep returns what Undo would take back, if anything. That may be a command that still waits for an answer.
func (p *page) lastStep() (step campaign.EntryView, ok bool) {
	plan, err := p.Campaign.UndoPlan(0)
	if err != nil || len(plan) == 0 {
		return step, false
	}
	return plan[len(plan)-1], true
}

// refs refers to some creatures.
func refs(ids ...campaign.ID) []campaign.Ref {
	list := make([]campaign.Ref, len(ids))
	for i, id := range ids {
		list[i] = id.Ref()
	}
	return list
}

// keep returns the items that match, in a slice of their own.
func keep[T any](items []T, match func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !match(item) })
}
