package web

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/lab"
	engine "github.com/scarbook/scarbook/odds"
)

// oddsShow is only a frame. The fight lives in the browser, so the campaign's changes never disturb it.
func oddsShow(p *page) (templ.Component, error) { return oddsView(p), nil }

// labBuild draws the form for a fight that is loaded, or that gains or loses a member.
func labBuild(_ context.Context, p *page) (templ.Component, error) {
	e, err := p.fightToBuild()
	if err != nil {
		return nil, err
	}
	// The dials must be those of the file that goes back and forth with them.
	text, err := p.fightText(e)
	if err == nil {
		e, err = p.readFight("", text)
	}
	if err != nil {
		return nil, err
	}
	return labView(p, e, text), nil
}

func (p *page) fightToBuild() (*encounter.Encounter, error) {
	do := p.Query.Get("do")
	switch do {
	case "":
		if e, err := p.readFight("", p.Query.Get("resume")); err == nil {
			return e, nil
		}
		return p.fightFrom(p.Query.Get("from"))
	case "source":
		return p.fightFrom(p.Query.Get("source"))
	case "text":
		return p.readFight("", p.Query.Get("text"))
	case "upload":
		return p.uploadedFight()
	}
	e, err := p.dialled()
	if err != nil {
		return nil, err
	}
	file, err := p.fileOf(e)
	if err = cmp.Or(err, file.edit(do, p.Query.Get(do))); err != nil {
		return nil, err
	}
	return p.reread(file)
}

func (p *page) uploadedFight() (*encounter.Encounter, error) {
	name, text, err := p.uploadedYAML()
	if err != nil {
		return nil, err
	}
	return p.readFight(name, text)
}

func (p *page) uploadedYAML() (name, text string, err error) {
	form := p.request.MultipartForm
	if form == nil || len(form.File["upload"]) == 0 {
		return "", "", input.Errorf("pick a file to load")
	}
	header := form.File["upload"][0]
	text, err = textOf(header, input.MaxYAMLBytes)
	return input.Printable(header.Filename), text, err
}

func labOddsShow(ctx context.Context, p *page) (templ.Component, error) {
	e, err := p.dialled()
	if err != nil {
		return nil, err
	}
	text, err := p.fightText(e)
	if err != nil {
		return nil, err
	}
	result, err := lab.Odds(ctx, e.Fight(), within(lab.Brisk/2))
	if err != nil {
		return nil, err
	}
	return labOdds(result, text), nil
}

func labSystemsShow(ctx context.Context, p *page) (templ.Component, error) {
	e, err := p.dialled()
	if err != nil {
		return nil, err
	}
	study, err := underAll(ctx, e, lab.Sweep{}, within(lab.Brisk/10))
	if err != nil {
		return nil, err
	}
	g := pointsGrid("system", study.Results, func(point lab.Point) string { return titledSystem(e.Rules, point.Variant) },
		study.Telling([]lab.Measure{lab.Win, lab.Draw, lab.Death, lab.Scarred, lab.Rounds}))
	g.Picked = titledSystem(e.Rules, e.Rules.Name())
	return labSystems(study, g), nil
}

// titledSystem gives a harm system both its names: the pages' and the short one of files and charts.
func titledSystem(rules *houserules.Rules, name string) string {
	return systemTitle(rules, name) + " (" + name + ")"
}

func underAll(ctx context.Context, e *encounter.Encounter, sweep lab.Sweep, options lab.Options) (*lab.Study, error) {
	variants, err := lab.Under(e)
	if err != nil {
		return nil, err
	}
	return lab.Compare(ctx, variants, sweep, options)
}

// mostSwept is the most values that the page sweeps. They share one effort, so more of them are each rougher.
const mostSwept = 30

func labSweepShow(ctx context.Context, p *page) (templ.Component, error) {
	e, err := p.dialled()
	if err != nil {
		return nil, err
	}
	measure, err := lab.ParseMeasure(p.Query.Get("measure"), e.Fight())
	if err != nil {
		return nil, err
	}
	text := p.Query.Get("vary")
	if values := strings.TrimSpace(p.Query.Get("values")); values != "" {
		name, _, _ := strings.Cut(text, "=")
		text = name + "=" + values
	}
	sweep, err := lab.ParseSweep(e, text)
	if err != nil {
		return nil, err
	}
	if len(sweep.Values) > mostSwept {
		return nil, input.Errorf("this page sweeps up to %d values; take longer steps, as in 10..100:10, or use 'scarbook compare'", mostSwept)
	}
	options := within(3 * lab.Brisk / int64(len(sweep.Values)*len(e.Rules.Systems)))
	options.Method = engine.Simulate
	study, err := underAll(ctx, e, sweep, options)
	if err != nil {
		return nil, err
	}
	flat := study.Unchanged()
	study.Vary = sweepTitle(e, study.Vary)
	return labSweep(study, measure, flat), nil
}

func (s site) labDownload(w http.ResponseWriter, r *http.Request) error {
	p, err := s.lookWithForm(r)
	if err != nil {
		return err
	}
	e, err := p.dialled()
	if err != nil {
		return err
	}
	text, err := p.fightText(e)
	if err != nil {
		return err
	}
	attach(w, "application/yaml", "fight.yaml")
	send(w, []byte(text))
	return nil
}

func measureChoices() (options []choice) {
	for _, m := range lab.Measures {
		options = append(options, choice{m.Key, m.Title})
	}
	return options
}
