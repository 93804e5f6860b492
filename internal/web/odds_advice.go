package web

import (
	"context"
	"fmt"
	"math"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/report"
	engine "github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/sheet"
)

// advice is what each answer to a prompt does to the party's chance to win, and to the life of whoever of them is in the blow.
type advice struct {
	campaign.Dilemma
	options   []campaign.OptionView // in the viewer's words, which may be an alias
	who       string
	win, life *engine.Weighing // nil until they are worked out
}

// adviceOn returns advice with no figures yet, if the prompt is a choice that the viewer may have advice on.
func (p *page) adviceOn(open campaign.PromptView) (a advice, ok bool) {
	if !p.seesOdds() || len(open.Options) == 0 {
		return a, false
	}
	if a.Dilemma, ok = p.Campaign.Dilemma(p.Viewer, open.ID); !ok {
		return a, false
	}
	a.options, a.who = open.Options, report.AtStake(a.Dilemma)
	return a, true
}

// adviceShow weighs the options of a prompt. A question that has been answered meanwhile gets nothing.
func adviceShow(ctx context.Context, p *page) (templ.Component, error) {
	for _, open := range p.Prompts {
		if string(open.ID) != p.Query.Get("prompt") || open.Token != p.Query.Get("question") {
			continue
		}
		if a, ok := p.adviceOn(open); ok {
			var err error
			a.win, a.life, err = report.Weigh(ctx, a.Dilemma, oddsSeed)
			return adviceView(a), report.Discreet(p.Viewer, err)
		}
	}
	return templ.NopComponent, nil
}

func (a advice) grid() grid {
	g := grid{Title: "What each answer does", Rows: [][]string{{"answer", "party wins", a.who + " lives"}}}
	for i, option := range a.options {
		g.Rows = append(g.Rows, []string{capital(sheet.SpokenPlace(option.Option)), a.cell(a.win, i), a.cell(a.life, i)})
	}
	return g
}

func (a advice) cell(w *engine.Weighing, i int) string {
	switch {
	case w == nil || i >= len(w.Options):
		return "…"
	case a.isBest(w, i):
		return "★ " + engine.Percent(w.Options[i].Chance)
	}
	return engine.Percent(w.Options[i].Chance)
}

// isBest reports whether an option is best for whoever chooses, by more than sampling error.
func (a advice) isBest(w *engine.Weighing, i int) bool {
	const unnoticed = 0.0005
	for j, other := range w.Options {
		lead := w.Options[i].Chance - other.Chance
		if a.Chooser != 0 {
			lead = -lead
		}
		if j != i && lead <= max(math.Sqrt2*w.Margin, unnoticed) {
			return false
		}
	}
	return true
}

func (a advice) basis() string {
	if a.win == nil {
		return "Working it out…"
	}
	star := "Too close to call. "
	for i := range a.win.Options {
		if a.isBest(a.win, i) || a.isBest(a.life, i) {
			star = [...]string{"★ is best. ", "★ is best for the foe. "}[a.Chooser]
		}
	}
	if a.win.Method == engine.Exact && a.life.Method == engine.Exact {
		return star + "Exact, if the party plays its best."
	}
	return star + fmt.Sprintf("Estimated to within %.1f points, if all keep their habits.", max(0.1, 100*max(a.win.Margin, a.life.Margin)))
}
