package web

import (
	"mime"
	"net/http"
	"time"

	"github.com/a-h/templ"
)

// A sitting ends when nothing has happened for sittingGap. Its recap tells at most so many entries.
const (
	sittingGap   = 6 * time.Hour
	longestRecap = 500
)

func recapShow(p *page) (templ.Component, error) { return recapView(p), nil }

func (s site) recapDownload(w http.ResponseWriter, r *http.Request) error {
	p, err := s.look(r, screen{}, nil)
	if err != nil {
		return err
	}
	text, err := p.recap()
	if err != nil {
		return err
	}
	attach(w, "text/markdown; charset=utf-8", p.Name+" recap.md")
	send(w, []byte(text))
	return nil
}

func attach(w http.ResponseWriter, contentType, filename string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": filename}))
}

// recap tells the last sitting in Markdown.
func (p *page) recap() (string, error) {
	start, err := p.Table.History().SessionStart(sittingGap)
	if err != nil {
		return "", err
	}
	return p.Campaign.Recap(p.Viewer, min(longestRecap, max(1, int(p.Campaign.Seq()-start)+1)))
}
