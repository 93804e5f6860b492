package web

import (
	"net/http"

	"github.com/scarbook/scarbook/internal/access"
)

func (p *page) isOwner() bool { return access.From(p.request).Owner }

func phonesSwitch(t *posted) error { return t.gate.Host.LetPhonesJoin(t.Form.Get("on") == "true") }

// serverStop answers a plain form, so that the page that it leaves has no stream to lose.
func (s site) serverStop(w http.ResponseWriter, r *http.Request) error {
	defer s.gate.Host.Stop()
	return respond(w, r, http.StatusOK, stoppedView())
}
