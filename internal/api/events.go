package api

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2/sse"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/access"
)

// encodedView is a [campaign.View] that is JSON already.
type encodedView struct{ json.RawMessage }

func (s *service) addEvents() {
	s.schemas().RegisterTypeAlias(reflect.TypeFor[encodedView](), reflect.TypeFor[campaign.View]())
	op := operation("events", http.MethodGet, atTable+"/events", access.Watcher,
		"Follow the campaign: a view at once and whenever it changes, after an entry for each thing that happened.")
	sse.Register(s.api, op, map[string]any{"view": encodedView{}, "entry": campaign.EntryView{}},
		func(ctx context.Context, _ *InCampaign, send sse.Sender) {
			f := follower{Visitor: access.In(ctx), send: send}
			for now := range f.Table.Changes(ctx) {
				if f.tell(now) != nil {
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

// tell sends what is new in a state, or a heartbeat for nil.
func (f *follower) tell(now *campaign.Campaign) error {
	if now == nil {
		return f.send.Comment("still here")
	}
	if err := f.tellEntries(now); err != nil {
		return err
	}
	f.seq = now.Seq()
	return f.tellView(now)
}

func (f *follower) tellEntries(now *campaign.Campaign) error {
	if f.seq == 0 {
		return nil
	}
	steps, err := f.Table.Since(f.Viewer, f.seq, now)
	for i := 0; i < len(steps) && err == nil; i++ {
		err = f.send.Data(steps[i])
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
