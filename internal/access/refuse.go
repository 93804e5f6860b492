package access

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"log/slog"
	"net/http"
	"strings"

	"github.com/scarbook/scarbook/internal/store"
)

var (
	//go:embed refusal.html
	refusalPage string
	//go:embed refusal.css
	refusalStyle string
)

// refusal is why a request was turned away, and what to do about it. It is also an RFC 9457 problem, as the API's are.
type refusal struct {
	Status int    `json:"status"`
	Title  string `json:"title"`
	Detail string `json:"detail"` // a paragraph a line
}

var (
	noLink = refusal{http.StatusUnauthorized, "You need a link to come in",
		"Referee: start Scarbook again by a double click, or open the link that “scarbook serve” printed.\n" +
			"Player: scan the QR code on your referee's screen, or ask them for the link.\n" +
			"A program sends the link's token in the header “Authorization: Bearer TOKEN”."}
	deadLink = refusal{http.StatusUnauthorized, "This link no longer works",
		"It was revoked, or only part of it was copied.\n" +
			"Player: scan the code on your referee's screen again, or ask for a new link.\n" +
			"Referee: start Scarbook again, by a double click or with “scarbook serve --open”."}
	notYours = refusal{http.StatusForbidden, "That is behind the referee's screen",
		"Your link does not open this."}
	notHere = refusal{http.StatusForbidden, "That is done at the computer that runs Scarbook",
		"Nothing was changed."}
	notFound = refusal{http.StatusNotFound, "There is nothing here",
		"Check the address. If this was a campaign, it may have been deleted; the referee can bring it back."}
	noOperation = refusal{http.StatusNotFound, "There is no such operation",
		"Check the path and the method: /api/openapi.json lists them."}
	notStarted = refusal{http.StatusNotFound, "The table is not set yet",
		"The referee has not started a campaign. Reload this page when they have."}
	foreignHost = refusal{http.StatusForbidden, "Scarbook does not answer to that name",
		"Use the address that “scarbook serve” printed.\nBehind a reverse proxy, start it with --url and the public address."}
	crossSite = refusal{http.StatusForbidden, "Another site sent this request",
		"Nothing was changed. Go back to Scarbook and try again from there."}
	tooMany = refusal{http.StatusTooManyRequests, "Too many requests",
		"Nothing was changed. Wait a second, close any tabs that you do not need, and try again."}
	broken = refusal{http.StatusInternalServerError, "Something went wrong",
		"The terminal where Scarbook runs says what it was."}
)

func tooLarge(limit int64) refusal {
	return refusal{http.StatusRequestEntityTooLarge, "That is too much to send", fmt.Sprintf("The limit here is %d MB. Nothing was changed.", limit>>20)}
}

// ServeHTTP answers a program in JSON and a person with a page. If that fails, there is nobody left to tell.
func (f refusal) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch f.Status {
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests:
		w.Header().Set("Retry-After", "1")
	}
	if strings.HasPrefix(r.URL.Path, "/api/") {
		w.Header().Set("Content-Type", "application/problem+json")
		w.WriteHeader(f.Status)
		_ = json.NewEncoder(w).Encode(f)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(f.Status)
	fmt.Fprintf(w, refusalPage, html.EscapeString(f.Title), strings.ReplaceAll(html.EscapeString(f.Detail), "\n", "</p>\n<p>"))
}

func serveRefusalStyle(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/css; charset=utf-8")
	fmt.Fprint(w, refusalStyle)
}

// refusalFor returns missing if that is what err means. Any other failure is for the terminal alone.
func refusalFor(err error, missing refusal) refusal {
	if errors.Is(err, store.ErrNotFound) {
		return missing
	}
	slog.Error("a request failed", "error", err)
	return broken
}
