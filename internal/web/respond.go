package web

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
)

// handler answers a request, or returns the error to show in the page.
type handler func(http.ResponseWriter, *http.Request) error

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	err := h(w, r)
	if err == nil || r.Context().Err() != nil {
		return
	}
	status, message := access.Explain(err)
	message = sentence(message)
	if campaign.ReasonOf(err) == campaign.Impossible && access.From(r).Viewer.Referee && r.Method == http.MethodPost {
		if respond(w, r, status, overruleOffer(message, r.URL.RequestURI(), r.PostForm)) == nil {
			return
		}
	}
	http.Error(w, message, status)
}

// respond sends all of a piece of HTML, or none.
func respond(w http.ResponseWriter, r *http.Request, status int, html templ.Component) error {
	body := templ.GetBuffer()
	defer templ.ReleaseBuffer(body)
	if err := html.Render(r.Context(), body); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(body.Bytes()) // the browser has gone
	return nil
}

// send writes at once. If the browser has gone, that ends the request's context.
func send(w http.ResponseWriter, data []byte) {
	_, _ = w.Write(data)
	_ = http.NewResponseController(w).Flush()
}

// redirect sends the browser that tapped to another page.
func redirect(w http.ResponseWriter, url string) { w.Header().Set("HX-Redirect", url) }

// requestID is the same for each retry of one tap.
func requestID(r *http.Request) string { return r.Header.Get("Idempotency-Key") }

func parseForm(r *http.Request) error {
	err := r.ParseForm()
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return err
	}
	return input.At(err)
}
