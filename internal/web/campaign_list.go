package web

import (
	"net/http"
	"slices"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
)

func (s site) campaignList(w http.ResponseWriter, r *http.Request) error {
	campaigns, err := s.tables.List()
	if err != nil {
		return err
	}
	return respond(w, r, http.StatusOK, shelfView(campaigns, houserules.Default(), access.From(r).Owner))
}

func (s site) campaignCreate(w http.ResponseWriter, r *http.Request) error {
	if err := parseForm(r); err != nil {
		return err
	}
	var create campaign.Create
	if err := readForm(r.PostForm, &create); err != nil {
		return err
	}
	table, err := s.tables.Create(campaign.Request{ID: requestID(r), Who: campaign.Referee, Command: create})
	if err == nil {
		redirect(w, campaignURL(table.ID, ""))
	}
	return err
}

// campaignRestore reads an uploaded backup, as it arrives, into a new campaign.
func (s site) campaignRestore(w http.ResponseWriter, r *http.Request) error {
	parts, err := r.MultipartReader()
	if err != nil {
		return input.At(err)
	}
	file, err := parts.NextPart()
	if err != nil || file.FileName() == "" {
		return input.Errorf("pick a backup file first")
	}
	table, err := s.tables.Restore(file.FileName(), file)
	if err == nil {
		redirect(w, campaignURL(table.ID, "recap"))
	}
	return err
}

// onShelf does something to a campaign that may be deleted, and shows the list again.
func onShelf(deed func(id string) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		err := deed(r.PathValue("id"))
		if err == nil {
			redirect(w, "/")
		}
		return err
	}
}

// systemTitle returns what menus call a harm system.
func systemTitle(rules *houserules.Rules, name string) string {
	if under, err := rules.Under(name); err == nil {
		return under.System.About().Title
	}
	return name
}

// misfitsUnder says which of the other rules would no longer fit under another harm system.
func misfitsUnder(rules *houserules.Rules, name string) []string {
	under, err := rules.Under(name)
	if err != nil {
		return nil
	}
	return keep(under.Misfits(), func(misfit string) bool { return !slices.Contains(rules.Misfits(), misfit) })
}

// misfitList says what does not fit together in the rules that the form for a new campaign has picked so far.
func misfitList(w http.ResponseWriter, r *http.Request) error {
	picked, err := formValue(r.URL.Query())
	if err != nil {
		return err
	}
	rules, err := houserules.Default().Apply(picked)
	if err != nil {
		return err
	}
	return respond(w, r, http.StatusOK, misfitNotes(rules.Misfits()))
}
