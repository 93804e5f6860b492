package web

import (
	"bytes"
	"cmp"
	"io"
	"net/http"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/statblock"
)

// How many monsters a page shows at once.
const (
	listedMonsters = 60
	openedMonsters = 10
)

// listing is one page of some monsters.
type listing struct {
	shown      []campaign.BestiaryEntry
	from, all  int
	pageLength int
}

func pageOf(p *page, entries []campaign.BestiaryEntry, length int) listing {
	from, _ := strconv.Atoi(p.Query.Get("from"))
	if from < 0 || from >= len(entries) {
		from = 0
	}
	return listing{shown: entries[from:min(from+length, len(entries))], from: from, all: len(entries), pageLength: length}
}

// turnedTo returns the page's own address, starting at another monster.
func (p *page) turnedTo(from int) string {
	return p.searchURL(p.screen.Path, "from", strconv.Itoa(max(0, from)), "import", p.Query.Get("import"))
}

// searchURL returns an address that keeps the present search.
func (p *page) searchURL(path string, pairs ...string) string {
	return p.url(path, append(pairs, "q", p.Query.Get("q"), "only", p.Query.Get("only"))...)
}

// found returns the monsters that the page's query asks for.
func (p *page) found() []campaign.BestiaryEntry {
	only := p.Query.Get("only")
	return slices.DeleteFunc(p.Campaign.Bestiary(p.Viewer, p.Query.Get("q")), func(e campaign.BestiaryEntry) bool {
		return only == "mine" && !e.Own || only == "guessed" && len(e.Guesses) == 0
	})
}

func bestiaryShow(p *page) (templ.Component, error) {
	return bestiaryView(p, pageOf(p, p.found(), listedMonsters)), nil
}

// conversionShow prints the whole of a search in any harm system's terms.
func conversionShow(p *page) (templ.Component, error) {
	rules, err := p.Rules.Under(cmp.Or(p.Query.Get("rules"), p.Rules.Name()))
	if err != nil {
		return nil, err
	}
	return conversionView(p, rules.System, p.found()), nil
}

func (p *page) systemChoices() []choice {
	var options []choice
	for _, system := range p.Rules.Systems {
		options = append(options, choice{system.About().Name, system.About().Title})
	}
	return options
}

func converted(system harm.System, e *campaign.BestiaryEntry) []harm.Stat {
	return statblock.Convert(system, &e.Sheet)
}

// bestiaryDownload sends the monsters of a search as a file that 'scarbook import' reads back whole.
func (s site) bestiaryDownload(filename, contentType string, write func(io.Writer, []statblock.Monster) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		p, err := s.look(r, screen{}, r.URL.Query())
		if err != nil {
			return err
		}
		var monsters []statblock.Monster
		for _, e := range p.found() {
			monsters = append(monsters, e.Monster)
		}
		var file bytes.Buffer
		if err := write(&file, monsters); err != nil {
			return err
		}
		attach(w, contentType+"; charset=utf-8", p.Name+" "+filename)
		send(w, file.Bytes())
		return nil
	}
}
