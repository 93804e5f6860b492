package web

import (
	"net/url"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// sheetEdit shows the form for a creature's sheet, for a new character, or for a new foe in some fight.
func sheetEdit(p *page) (templ.Component, error) {
	c := campaign.CreatureView{Name: "A new character", Role: campaign.Character, Sheet: &sheet.Sheet{}, Mine: p.isReferee()}
	if p.Query.Has("fight") {
		c.Name, c.Role = "A new foe", campaign.Foe
	}
	if who := p.Query.Get("who"); who != "" {
		var err error
		if c, err = p.Campaign.Creature(p.Viewer, campaign.Ref(who)); err != nil {
			return nil, err
		}
	}
	if !c.Mine {
		return nil, input.Errorf("you can only change your own sheet")
	}
	return editView(p, c), nil
}

func partyNames(p *page) string {
	names := make([]string, len(p.Party))
	for i, c := range p.Party {
		names[i] = c.Name
	}
	return input.List("and", names)
}

func sheetSave(t *posted) error {
	s, err := readSheet(t.Form)
	if err != nil {
		return err
	}
	who, fight, role := t.Form.Get("_who"), t.Form.Get("_fight"), campaign.Role(t.Form.Get("_role"))
	switch {
	case who != "":
		t.goTo("sheet?who=" + url.QueryEscape(who))
		_, err = t.do(campaign.EditCharacter{Who: campaign.Ref(who), Sheet: &s, Role: role})
	case fight != "":
		if t.goTo("prep?fight=" + url.QueryEscape(fight)); isPresent(t.Table.Now().View(t.Viewer).Fight, fight) {
			t.goTo("")
		}
		_, err = t.do(campaign.AddFoes{Fight: campaign.Ref(fight), Foes: campaign.Foes{Sheet: &s}})
	default:
		if t.goTo("party"); t.Form.Has("_another") {
			t.goTo("edit")
		}
		_, err = t.do(campaign.AddCharacter{Sheet: s, Role: role})
	}
	return err
}

func isPresent(f *campaign.FightView, id string) bool { return f != nil && string(f.ID) == id }
