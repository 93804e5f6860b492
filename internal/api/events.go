package api

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2/sse"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/access"
)

// heartbeat keeps a proxy from closing a quiet stream, and finds out a client that has gone.
const heartbeat = 25 * time.Second

// encodedView is a [campaign.View] that is JSON already.
type encodedView struct{ json.RawMessage }

func (s *service) addEvents() {
	s.schemas().RegisterTypeAlias(reflect.TypeFor[encodedView](), reflect.TypeFor[campaign.View]())
	op := operation("events", http.MethodGet, atTable+"/events", access.Watcher,
		"Follow the campaign: a view at once and whenever it changes, after an entry for each thing that happened.")
	sse.Register(s.api, op, map[string]any{"view": encodedView{}, "entry": campaign.EntryView{}},
		func(ctx context.Context, _ *InCampaign, send sse.Sender) {
			f := follower{Visitor: access.In(ctx), send: send}
			for f.followAwhile(ctx) {
				if send.Comment("still here") != nil {
					return
				}
			}
		})
}

// follower is one open stream, and what it has been told.
type follower struct {
	access.Visitor
	send sse.Sender
	seq  campaign.Seq
	view []byte
}

// followAwhile sends changes until a heartbeat is due, and reports whether the stream goes on.
func (f *follower) followAwhile(ctx context.Context) bool {
	awhile, cancel := context.WithTimeout(ctx, heartbeat)
	defer cancel()
	for now := range f.Table.Changes(awhile) {
		if now.Seq() != f.seq && (f.tellEntries(now) != nil || f.tellView(now) != nil) {
			return false
		}
		f.seq = now.Seq()
	}
	return ctx.Err() == nil && awhile.Err() != nil
}

func (f *follower) tellEntries(now *campaign.Campaign) error {
	if f.seq == 0 {
		return nil
	}
	entries, err := f.Table.Since(f.seq, now)
	for _, e := range entries {
		if view, shown := e.For(f.Viewer); shown && e.Prompt == "" && err == nil {
			err = f.send.Data(view)
		}
	}
	return err
}

// tellView says nothing if the view is as it was: even an event with no news would tell a player of secret business.
func (f *follower) tellView(now *campaign.Campaign) error {
	view, err := json.Marshal(now.View(f.Viewer))
	if err != nil || bytes.Equal(view, f.view) {
		return err
	}
	f.view = view
	return f.send.Data(encodedView{view})
}
