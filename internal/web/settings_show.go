package web

import (
	"net/http"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/internal/access"
)

func campaignDelete(t *posted) error {
	t.then = "/"
	return t.tables.Delete(t.Table.ID)
}

func campaignExport(w http.ResponseWriter, r *http.Request) error {
	table := access.From(r).Table
	attach(w, "application/json", table.Now().Name()+".scarbook.json")
	access.Abort(r.Context(), table.Export(w))
	return nil
}

func backupRestore(t *posted) error {
	table, err := t.tables.RestoreBackup(t.Table.ID, t.Form.Get("backup"))
	if err == nil {
		t.then = campaignURL(table.ID, "recap")
	}
	return err
}

func settingsShow(p *page) (templ.Component, error) {
	backups, err := p.tables.Backups(p.Table.ID)
	return settingsView(p, backups), err
}
