package web

import (
	"net/http"

	"github.com/scarbook/scarbook/internal/access"
)

const (
	// longestMenu is the most monsters that a menu lists. From a larger bestiary they are picked by typing.
	longestMenu = 150
	// monsterNames is the id of the datalist that follows the typing.
	monsterNames  = "monster-names"
	mostSuggested = 30
)

// monsterChoices offers the bestiary in alphabetical order, after the choice of none if that has a label.
func (p *page) monsterChoices(none string) (options []choice) {
	for _, monster := range p.Campaign.Bestiary(p.Viewer, "") {
		options = append(options, choice{monster.Name, monster.Name + " (" + rankOf(&monster.Sheet) + ")"})
	}
	if none != "" {
		return orBlank(none, options)
	}
	return options
}

// monsterSuggest answers what has been typed so far with the monsters that match best.
func monsterSuggest(w http.ResponseWriter, r *http.Request) error {
	visitor := access.From(r)
	found := visitor.Table.Now().Bestiary(visitor.Viewer, r.URL.Query().Get("q"))
	return respond(w, r, http.StatusOK, monsterOptions(found[:min(len(found), mostSuggested)]))
}
