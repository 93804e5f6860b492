package web

import (
	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
)

// shortSkips pass at one tap. Longer ones are previewed first.
var shortSkips = []choice{{"1 turn", "A turn"}, {"30 minutes", "30 minutes"}, {"1 hour", "An hour"}, {"1 watch", "A watch"}}

// skipOffer is a skip that a link previews.
type skipOffer struct {
	Label string
	Query []string
}

var longSkips = []skipOffer{
	{"Until dawn", []string{"until", string(campaign.UntilDawn)}},
	{"A day's rest", []string{"for", "1 day", "resting", "true"}},
	{"A week in town", []string{"for", "1 week", "resting", "true", "haven", "true"}},
	{"Three weeks in town", []string{"for", "3 weeks", "resting", "true", "haven", "true"}},
	{"Until healed", []string{"until", string(campaign.UntilHealed), "resting", "true"}},
}

// skipPlan is the skip that the page's query asks about, and what it would bring.
type skipPlan struct {
	Skip    campaign.Skip
	Preview *campaign.EntryView
	Sample  bool // it needs dice, so the preview is one way that it could go
	Problem string
}

func clockShow(p *page) (templ.Component, error) {
	var plan skipPlan
	if p.isReferee() && p.Query.Get("for")+p.Query.Get("until") != "" {
		if err := plan.preview(p); input.IsError(err) {
			plan.Problem = sentence(err.Error())
		} else if err != nil {
			return nil, err
		}
	}
	return clockView(p, plan), nil
}

func (plan *skipPlan) preview(p *page) error {
	if err := readForm(p.Query, &plan.Skip); err != nil {
		return err
	}
	preview, err := p.Campaign.Preview(campaign.Request{Who: p.Viewer, Command: plan.Skip})
	if err == nil {
		plan.Preview, plan.Sample = &preview, preview.Sample
	}
	return err
}

// timelineShown keeps a crowded timeline to a screenful or two.
const timelineShown = 60
