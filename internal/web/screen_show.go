package web

import (
	"bytes"
	"context"
	"net/http"
	"net/url"
	"time"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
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
	err = frame(p, content).Render(r.Context(), html)
	return drawn{title: sc.Title + " · " + p.Name, html: html.String(), stamp: stamp}, err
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

// heartbeat keeps a quiet stream from being closed by a proxy or a router.
const heartbeat = 25 * time.Second

// screenStream sends the whole view at once, and again whenever it differs. Secret business therefore sends a player nothing.
func (s site) screenStream(w http.ResponseWriter, r *http.Request, sc screen) error {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no")
	changes, ticker := changesAt(r), time.NewTicker(heartbeat)
	defer ticker.Stop()
	for shown := ""; ; {
		select {
		case <-ticker.C:
			send(w, []byte(":\n\n"))
		case _, open := <-changes:
			if !open {
				return nil
			}
			view, err := s.draw(r, sc, r.URL.Query())
			if err == nil && view.html != shown {
				shown, err = view.html, sendEvent(r.Context(), w, update(view))
			}
			if err != nil {
				return err
			}
		}
	}
}

// changesAt signals the present state and each change, until the request or the campaign ends.
func changesAt(r *http.Request) <-chan struct{} {
	changes := make(chan struct{}, 1)
	go func() {
		defer close(changes)
		for range access.From(r).Table.Changes(r.Context()) {
			select {
			case changes <- struct{}{}:
			default: // one is already waiting
			}
		}
	}()
	return changes
}

// send writes at once. If the browser has gone, that ends the request's context.
func send(w http.ResponseWriter, data []byte) {
	_, _ = w.Write(data)
	_ = http.NewResponseController(w).Flush()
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
