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
	undo    *campaign.EntryView
	inFight []campaign.FighterView // once it has been asked for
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
	var err error
	if sc.Log {
		p.log, err = now.Log(p.Viewer, 0, latestEntries)
	}
	if p.isReferee() && err == nil {
		p.undo, err = p.lastStep()
	}
	return p, err
}

// url returns the address of one of the campaign's pages, with a query of keys and values in turn.
func (p *page) url(path string, pairs ...string) string {
	if len(pairs) == 0 {
		return campaignURL(p.Table.ID, path)
	}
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
	visitor := access.From(p.request)
	return keep(p.screens, func(sc screen) bool { return sc.Tab && sc.admits(visitor) })
}

// playCommands are those of a player's that the whole table takes part in. The rest keep their own pack and sheet.
var playCommands = []campaign.Command{
	campaign.Attack{}, campaign.Answer{}, campaign.Check{}, campaign.Flee{}, campaign.Tend{}, campaign.RollOwed{},
}

// lastStep returns what the referee's Undo would take back, or nil. That may be a command that still waits for an answer.
// It passes over a player's housekeeping, which goes on beside the game.
func (p *page) lastStep() (*campaign.EntryView, error) {
	const mostPassedOver = 20
	before := p.Seq + 1
	for range mostPassedOver {
		recent, err := p.Table.History().Recent(before, 1)
		if err != nil || len(recent) == 0 || recent[0].Seq == 1 {
			return nil, err
		}
		e := recent[0]
		if e.Who.Referee || slices.ContainsFunc(playCommands, func(c campaign.Command) bool { return campaign.SpecOf(c).Name == e.Command }) {
			step, _ := e.For(campaign.Referee)
			return &step, nil
		}
		before = e.Seq
	}
	return nil, nil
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
	var kept []T
	for i := range items {
		if match(items[i]) {
			kept = append(kept, items[i])
		}
	}
	return kept
}
