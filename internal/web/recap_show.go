package web

import (
	"mime"
	"net/http"

	"github.com/a-h/templ"
)

func recapShow(p *page) (templ.Component, error) { return recapView(p), nil }

func (s site) recapDownload(w http.ResponseWriter, r *http.Request) error {
	p, err := s.look(r, screen{}, nil)
	if err != nil {
		return err
	}
	text, err := p.Table.Recap(p.Viewer, 0)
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
