// Package web is Scarbook's pages.
//
// A page of a campaign is a [screen]: a function from what its viewer may know to HTML. The same function
// answers the first visit, every tap, and the stream that keeps the page live. Taps post campaign commands.
package web

//go:generate go tool templ generate

import (
	"net/http"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/statblock"
)

// screen is one page of a campaign. Whatever else it depends on goes in its query.
type screen struct {
	Path  string // after /c/{campaign}/
	Title string
	Tab   bool        // it is listed along the top
	Under string      // the path of the tab that it belongs to, if it has none
	Key   string      // opens its tab
	Needs access.Need // the zero Need is the referee
	Log   bool        // the latest of the log goes beside it
	Bare  bool        // no tabs, prompts or undo
	// Show may return an [input.Error], which is shown in place of the page.
	Show func(*page) (templ.Component, error)
}

// screens lists the pages of a campaign, in the order of their tabs.
func screens() []screen {
	return []screen{
		{Path: "", Title: "Table", Tab: true, Key: "t", Needs: access.Player, Log: true, Show: tableShow},
		{Path: "party", Title: "Party", Tab: true, Key: "p", Needs: access.Player, Show: partyShow},
		{Path: "clock", Title: "Clock", Tab: true, Key: "c", Needs: access.Player, Log: true, Show: clockShow},
		{Path: "packs", Title: "Packs", Tab: true, Key: "k", Needs: access.Player, Show: packsShow},
		{Path: "road", Title: "Road", Tab: true, Key: "o", Log: true, Show: roadShow},
		{Path: "camp", Title: "Camp", Under: "road", Log: true, Show: campShow},
		{Path: "chase", Title: "Chase", Under: "road", Log: true, Show: chaseShow},
		{Path: "dungeon", Title: "Dungeon", Under: "road", Log: true, Show: dungeonShow},
		{Path: "trip", Title: "Plan a trip", Under: "road", Show: tripShow},
		{Path: "expedition", Title: "Expedition", Under: "road", Show: expeditionShow},

		{Path: "prep", Title: "Prep", Tab: true, Key: "e", Show: prepShow},
		{Path: "bestiary", Title: "Bestiary", Tab: true, Key: "y", Show: bestiaryShow},
		{Path: "rules", Title: "Rules", Tab: true, Key: "w", Needs: access.Player, Show: rulesShow},
		{Path: "odds", Title: "Odds", Tab: true, Key: "v", Show: oddsShow},

		{Path: "log", Title: "Log", Tab: true, Key: "l", Needs: access.Player, Show: logShow},
		{Path: "players", Title: "Players", Tab: true, Show: linksShow},
		{Path: "campaign", Title: "Campaign", Tab: true, Show: settingsShow},

		{Path: "sheet", Title: "Sheet", Under: "party", Needs: access.Player, Log: true, Show: creatureShow},
		{Path: "edit", Title: "Edit a sheet", Under: "party", Needs: access.Player, Show: sheetEdit},
		{Path: "import", Title: "Bring your own monsters", Under: "bestiary", Show: importShow},
		{Path: "monster", Title: "Monster", Under: "bestiary", Show: monsterShow},
		{Path: "edit-monster", Title: "Edit a monster", Under: "bestiary", Show: monsterEdit},
		{Path: "conversion", Title: "Monsters to print", Under: "bestiary", Show: conversionShow},
		{Path: "rule-table", Title: "A table of the rules", Under: "rules", Show: ruleTableShow},
		{Path: "handout", Title: "The rules we play by", Under: "rules", Needs: access.Player, Show: handoutShow},
		{Path: "recap", Title: "Recap", Needs: access.Player, Log: true, Show: recapShow},
		{Path: "print", Title: "Sheets to print", Needs: access.Player, Show: sheetsPrint},
		{Path: "join", Title: "Pick a character", Needs: access.Guest, Bare: true, Show: seatShow},
		{Path: tvPath, Title: "TV", Needs: access.Watcher, Bare: true, Log: true, Show: tvShow},
	}
}

// site is what the handlers share.
type site struct {
	tables  *live.Tables
	gate    *access.Gate
	screens []screen
	turns   turns
}

// Routes returns every page, and all that the pages post to.
func Routes(tables *live.Tables, gate *access.Gate) []access.Route {
	s := site{tables: tables, gate: gate, screens: screens(), turns: newTurns()}
	routes := []access.Route{
		{Pattern: "GET /static/{name}", Needs: access.Anyone, Handler: http.HandlerFunc(assetShow)},
		{Pattern: "GET /{$}", Handler: handler(s.campaignList)},
		{Pattern: "POST /stop", Needs: access.Owner, Handler: handler(s.serverStop)},
		{Pattern: "POST /campaigns", Handler: handler(s.campaignCreate)},
		{Pattern: "GET /campaigns/misfits", Handler: handler(misfitList)},
		{Pattern: "POST /campaigns/restore", Handler: handler(s.campaignRestore), MaxBody: store.MaxExport},
		{Pattern: "POST /campaigns/{id}/undelete", Handler: onShelf(tables.Undelete)},
		{Pattern: "POST /campaigns/{id}/purge", Handler: onShelf(tables.Purge)},

		{Pattern: "POST /c/{campaign}/do/{command}", Needs: access.Player, Handler: s.action(commandDo)},
		{Pattern: "POST /c/{campaign}/sheet", Needs: access.Player, Handler: s.action(sheetSave)},
		{Pattern: "POST /c/{campaign}/seat", Needs: access.Guest, Handler: s.action(seatTake)},
		{Pattern: "POST /c/{campaign}/phones", Needs: access.Owner, Handler: s.action(phonesSwitch)},
		{Pattern: "POST /c/{campaign}/revoke", Handler: s.action(linkRevoke)},
		{Pattern: "POST /c/{campaign}/free-seat", Handler: s.action(seatFree)},
		{Pattern: "POST /c/{campaign}/delete", Handler: s.action(campaignDelete)},
		{Pattern: "POST /c/{campaign}/restore", Handler: s.action(backupRestore)},
		{Pattern: "GET /c/{campaign}/backup.json", Handler: handler(campaignExport)},
		{Pattern: "GET /c/{campaign}/recap.md", Needs: access.Player, Handler: handler(s.recapDownload)},

		{Pattern: "POST /c/{campaign}/import", Handler: s.action(monstersImport), MaxBody: statblock.MaxBytes},
		{Pattern: "POST /c/{campaign}/monster", Handler: s.action(monsterSave)},
		{Pattern: "GET /c/{campaign}/" + monsterNames, Handler: handler(monsterSuggest)},
		{Pattern: "GET /c/{campaign}/bestiary.yaml", Handler: s.bestiaryDownload("bestiary.yaml", "application/yaml", statblock.WriteYAML)},
		{Pattern: "GET /c/{campaign}/bestiary.csv", Handler: s.bestiaryDownload("bestiary.csv", "text/csv", statblock.WriteCSV)},
		{Pattern: "POST /c/{campaign}/house-rules", Handler: s.action(rulesUpload), MaxBody: input.MaxYAMLBytes},
		{Pattern: "POST /c/{campaign}/rule-table", Handler: s.action(ruleTableSave)},
		{Pattern: "POST /c/{campaign}/reset-rule", Handler: s.action(rulesReset)},
		{Pattern: "GET /c/{campaign}/house-rules.yaml", Handler: handler(s.rulesDownload)},
	}
	routes = append(routes, s.oddsRoutes()...)
	routes = append(routes, s.expeditionRoutes()...)
	for _, sc := range s.screens {
		routes = append(routes, access.Route{Pattern: "GET " + campaignURL("{campaign}", sc.Path), Needs: sc.Needs, Handler: s.screenShow(sc)})
	}
	return routes
}

func campaignURL(id, path string) string {
	if path == "" {
		return "/c/" + id
	}
	return "/c/" + id + "/" + path
}
