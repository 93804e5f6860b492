package access

import (
	"cmp"
	"crypto/subtle"
	"errors"
	"net/http"
	"strings"

	"github.com/scarbook/scarbook/internal/store"
)

const cookieSeconds = 400 * 24 * 60 * 60 // the most that browsers allow

// enter exchanges the token in a link for a cookie, and takes it out of the address bar.
func (g *Gate) enter(w http.ResponseWriter, r *http.Request) {
	token, err := g.behindPoster(r.PathValue("token"))
	if errors.Is(err, store.ErrNotFound) {
		notStarted.ServeHTTP(w, r)
		return
	}
	link, errLink := g.store.Redeem(token)
	if err = cmp.Or(err, errLink); err != nil {
		refusalFor(err, deadLink).ServeHTTP(w, r)
		return
	}
	if link.Kind == store.JoinLink {
		if seat, held := g.heldSeat(r, link.Campaign); held {
			link = seat
		}
	}
	g.remember(w, r, link)
	http.Redirect(w, r, home(link), http.StatusSeeOther)
}

// behindPoster returns the token that the poster stands for, and any other token as it is.
func (g *Gate) behindPoster(token string) (string, error) {
	if subtle.ConstantTimeCompare([]byte(token), []byte(g.poster)) == 0 {
		return token, nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.posterIs == nil {
		latest, err := g.store.Latest()
		if err != nil {
			return "", err
		}
		link, err := g.store.StandingLink(store.JoinLink, latest.ID, "")
		if err != nil {
			return "", err
		}
		g.posterIs = &link
	}
	return g.posterIs.Token, nil
}

// home returns the first page of a link's holder.
func home(link store.Link) string {
	switch link.Kind {
	case store.RefereeLink:
		return "/"
	case store.JoinLink:
		return "/c/" + link.Campaign + "/join"
	case store.TVLink:
		return "/c/" + link.Campaign + "/tv"
	}
	return "/c/" + link.Campaign
}

// remember gives the browser a cookie: one for the referee, and one for each campaign.
func (g *Gate) remember(w http.ResponseWriter, r *http.Request, link store.Link) {
	address := g.Host.Address()
	http.SetCookie(w, &http.Cookie{
		Name:     g.cookie + cmp.Or(link.Campaign, string(link.Kind)),
		Value:    link.Token,
		Path:     "/",
		MaxAge:   cookieSeconds,
		HttpOnly: true,
		Secure:   address.isPublic(r.Host) && address.Public.Scheme == "https",
		SameSite: http.SameSiteLaxMode, // Strict would lose it on the way in from a camera or a chat
	})
}

// maxCookies bounds the lookups that one request can cause.
const maxCookies = 16

// tokens returns those that a request shows: its bearer token alone, if it has one.
func (g *Gate) tokens(r *http.Request) (tokens []string) {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		return []string{strings.TrimSpace(token)}
	}
	campaignID := r.PathValue("campaign")
	for _, cookie := range r.Cookies() {
		switch name, ours := strings.CutPrefix(cookie.Name, g.cookie); {
		case ours && name == string(store.RefereeLink):
			tokens = append([]string{cookie.Value}, tokens...)
		case ours && (campaignID == "" || name == campaignID):
			tokens = append(tokens, cookie.Value)
		}
	}
	return tokens[:min(len(tokens), maxCookies)]
}
