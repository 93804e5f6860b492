package web

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
)

// expeditionShow is only a frame, as the Odds page is: the plan lives in the browser.
func expeditionShow(p *page) (templ.Component, error) { return expeditionView(p), nil }

func (s site) expeditionRoutes() []access.Route {
	const at = "POST /c/{campaign}/expedition/"
	desk := live.NewLane()
	return []access.Route{
		{Pattern: at + "build", Handler: s.later(desk, expeditionBuild)},
		{Pattern: at + "one", Handler: s.later(desk, expeditionPlay)},
		{Pattern: at + "systems", Handler: s.later(desk, expeditionCompare)},
		{Pattern: at + "expedition.yaml", Handler: handler(s.expeditionDownload)},
	}
}

// expeditionBuild draws the form for a plan that is loaded, or whose legs are added to, moved or removed.
func expeditionBuild(_ context.Context, p *page) (templ.Component, error) {
	plan, err := p.planToBuild()
	if err != nil {
		return nil, err
	}
	base, err := fileText(plan.File)
	if err != nil {
		return nil, err
	}
	return planView(p, plan, base), nil
}

// A request plays so many times, or for so long, whichever ends first. The result states the margin that it reached.
const (
	pageRuns, pageTime       = 2500, 3 * time.Second
	compareRuns, compareTime = 1000, time.Second // for each harm system
)

func playBriefly(ctx context.Context, e *expedition.Expedition, runs int64, most time.Duration) (*expedition.Result, error) {
	brief, stop := context.WithTimeout(ctx, most)
	defer stop()
	result, err := e.Play(brief, expedition.Options{Runs: runs, Seed: oddsSeed, Workers: within(0).Workers})
	if result != nil {
		return result, ctx.Err()
	}
	return nil, err
}

func expeditionPlay(ctx context.Context, p *page) (templ.Component, error) {
	e, text, err := p.plannedExpedition()
	if err != nil {
		return nil, err
	}
	result, err := playBriefly(ctx, e, pageRuns, pageTime)
	if err != nil {
		return nil, atLeg(text, err)
	}
	return expeditionResult(result, text), nil
}

func expeditionCompare(ctx context.Context, p *page) (templ.Component, error) {
	e, text, err := p.plannedExpedition()
	if err != nil {
		return nil, err
	}
	var results expedition.Results
	for _, system := range e.Rules.Names() {
		under, err := e.Under(system)
		if err != nil {
			return nil, err
		}
		result, err := playBriefly(ctx, under, compareRuns, compareTime)
		if err != nil {
			return nil, atLeg(text, err)
		}
		results = append(results, result)
	}
	return expeditionSystems(results), nil
}

// expeditionDownload sends a file that stands without the campaign: it holds the party and the house rules.
func (s site) expeditionDownload(w http.ResponseWriter, r *http.Request) error {
	p, err := s.lookWithForm(r)
	if err != nil {
		return err
	}
	file, err := p.plannedFile()
	if err != nil {
		return err
	}
	rules, err := p.Rules.With(file.Settings)
	if err != nil {
		return err
	}
	settings, err := p.settingsOf(rules)
	if len(settings) > 0 && err == nil {
		file.Settings, err = input.ValueOf(settings)
	}
	if len(file.Members) == 0 && err == nil {
		file.Members, err = expedition.Members(p.Campaign)
	}
	text, textErr := fileText(file)
	if err := cmp.Or(err, textErr); err != nil {
		return input.At(err)
	}
	attach(w, "application/yaml", "expedition.yaml")
	send(w, []byte(text))
	return nil
}

func tableGrid(t expedition.Table) grid { return grid{Title: t[0][0], Rows: t} }
