package web

import (
	"cmp"
	"fmt"
	"net/url"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/sheet"
)

func monsterShow(p *page) (templ.Component, error) {
	e, err := p.Campaign.Monster(p.Viewer, p.Query.Get("name"))
	if err != nil {
		return nil, err
	}
	return monsterView(p, &e), nil
}

// monsterEdit shows the form for an entry of the bestiary, or for a new one.
func monsterEdit(p *page) (_ templ.Component, err error) {
	var e campaign.BestiaryEntry
	if name := p.Query.Get("name"); name != "" {
		e, err = p.Campaign.Monster(p.Viewer, name)
	}
	return monsterEditView(p, &e), err
}

func monsterSave(t *posted) error {
	s, err := readSheet(t.Form)
	if err != nil {
		return err
	}
	t.goTo("monster?name=" + url.QueryEscape(s.Name))
	_, err = t.do(campaign.EditMonster{Monster: t.Form.Get("_monster"), Sheet: &s})
	return err
}

func (p *page) monsterURL(name string) string { return p.url("monster", "name", name) }

// elementID makes a name fit to be part of an element's id.
func elementID(prefix, name string) string { return prefix + url.QueryEscape(name) }

// bodyAndBlows says what no stat block does: the size, and the harm that each attack deals.
func bodyAndBlows(e *campaign.BestiaryEntry) string {
	size := string(cmp.Or(e.Size, sheet.Human)) + " size"
	if e.Mass > 0 {
		size = fmt.Sprintf("%g kg", e.Mass)
	}
	return size + "; " + e.DescribeRoutine(func(w *sheet.Weapon) string {
		return cmp.Or(string(w.Class), w.Severity.String()) + ": " + w.KindsText()
	})
}
