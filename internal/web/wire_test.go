package web_test

import (
	"bytes"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
)

// wire stands between one phone and the server. It keeps every byte that the phone is sent, and can fail as Wi-Fi does.
type wire struct {
	*httptest.Server
	origin string

	down        atomic.Bool  // nothing gets through
	lostAnswers atomic.Int32 // so many taps will arrive, but not their answers

	mu   sync.Mutex
	sent bytes.Buffer
}

func (g *game) wire() *wire {
	target, err := url.Parse(g.URL)
	if err != nil {
		g.t.Fatal(err)
	}
	w := &wire{origin: g.URL}
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Header.Del("Accept-Encoding")
		},
		ModifyResponse: w.record,
		ErrorHandler:   func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
		ErrorLog:       log.New(io.Discard, "", 0),
	}
	w.Server = httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
		if w.down.Load() {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(rw, r)
	}))
	g.t.Cleanup(func() {
		w.cut()
		w.Close()
	})
	return w
}

// via returns an address of the server's as it is reached through the wire.
func (w *wire) via(address string) string { return w.URL + strings.TrimPrefix(address, w.origin) }

func (w *wire) cut() {
	w.down.Store(true)
	w.CloseClientConnections()
}

func (w *wire) record(response *http.Response) error {
	if response.Request.Method == http.MethodPost && w.lostAnswers.Load() > 0 {
		w.lostAnswers.Add(-1)
		return errors.New("lost on the way back")
	}
	if strings.HasPrefix(response.Request.URL.Path, "/static/") {
		return nil // the same for everyone
	}
	response.Body = struct {
		io.Reader
		io.Closer
	}{io.TeeReader(response.Body, w), response.Body}
	return response.Header.Write(w)
}

func (w *wire) Write(data []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.sent.Write(data)
}

// all returns everything sent so far, headers too.
func (w *wire) all() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.sent.String()
}
