package web

import (
	"bytes"
	"context"
	"hash/maphash"
	"net/http"
	"net/url"
	"time"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
)

// drawn is the live part of a page, at one moment.
type drawn struct {
	title string
	html  string
	stamp int64 // taken before the campaign was read, so that a browser can tell the later of two
}

func (s site) draw(r *http.Request, sc screen, query url.Values) (drawn, error) {
	stamp := time.Now().UnixMicro()
	p, err := s.look(r, sc, query)
	if err != nil {
		return drawn{}, err
	}
	content, err := sc.Show(p)
	if input.IsError(err) {
		content = callout(bad, capital(err.Error()))
	} else if err != nil {
		return drawn{}, err
	}
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	err = frame(p, content).Render(context.WithoutCancel(r.Context()), html) // others may be waiting for it
	return drawn{title: sc.Title + " · " + p.Name, html: html.String(), stamp: stamp}, err
}

// sight is all that a drawing depends on, besides the campaign.
type sight struct {
	viewer            campaign.Viewer
	guest, owner      bool
	host, path, query string
}

// redraw is [site.draw] after a change, when the answer to a tap and the stream of the page that sent it want the same thing.
func (s site) redraw(r *http.Request, sc screen, query url.Values) (drawn, error) {
	stamp, v := time.Now().UnixMicro(), access.From(r)
	view, err := live.Share(v.Table, sight{v.Viewer, v.Guest, v.Owner, r.Host, sc.Path, query.Encode()},
		func() (drawn, error) { return s.draw(r, sc, query) })
	view.stamp = stamp // its own would tell when the last secret business was
	return view, err
}

// screenShow answers a page's address with the page, or with its stream if it is the page that asks.
func (s site) screenShow(sc screen) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		if r.Header.Get("HX-Source") == "div#stream" {
			return s.screenStream(w, r, sc)
		}
		view, err := s.draw(r, sc, r.URL.Query())
		if err != nil {
			return err
		}
		return respond(w, r, http.StatusOK, livePage(view, r.URL.RequestURI()))
	}
}

// screenStream sends the whole view at once, and again whenever it differs. Secret business therefore sends a player nothing.
func (s site) screenStream(w http.ResponseWriter, r *http.Request, sc screen) error {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	draw, seed, shown := s.draw, maphash.MakeSeed(), uint64(0)
	for now := range access.From(r).Table.Changes(r.Context()) {
		if now == nil {
			send(w, []byte(":\n\n"))
			continue
		}
		done := s.turns.take()
		view, err := draw(r, sc, r.URL.Query())
		done()
		if digest := maphash.String(seed, view.html); err == nil && digest != shown {
			shown, err = digest, sendEvent(r.Context(), w, update(view))
		}
		if err != nil {
			return err
		}
		draw = s.redraw
	}
	return nil
}

func sendEvent(ctx context.Context, w http.ResponseWriter, message templ.Component) error {
	html, event := templ.GetBuffer(), templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	defer templ.ReleaseBuffer(event)
	if err := message.Render(ctx, html); err != nil {
		return err
	}
	// A carriage return ends a line of a stream too.
	for line := range bytes.Lines(html.Bytes()) {
		for part := range bytes.SplitSeq(bytes.TrimRight(line, "\r\n"), []byte("\r")) {
			event.WriteString("data: ")
			event.Write(part)
			event.WriteByte('\n')
		}
	}
	event.WriteByte('\n')
	send(w, event.Bytes())
	return nil
}
