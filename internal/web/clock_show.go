package web

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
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
	Asked   bool // the query names a skip
	Skip    campaign.Skip
	Preview *campaign.EntryView
	Problem string
}

func clockShow(p *page) (templ.Component, error) {
	plan := skipPlan{Asked: p.isReferee() && p.Query.Get("for")+p.Query.Get("until") != ""}
	var err error
	if plan.Asked {
		plan.Problem, err = problemOf(plan.preview(p))
	}
	return clockView(p, plan), err
}

func (plan *skipPlan) preview(p *page) error {
	if err := readForm(p.Query, &plan.Skip); err != nil {
		return err
	}
	preview, err := p.Campaign.Preview(campaign.Request{Who: p.Viewer, Command: plan.Skip})
	if err == nil {
		plan.Preview = &preview
	}
	return err
}

// lodgingConditions lists those that could change what a long rest brings.
func (p *page) lodgingConditions() (comforts, hardships []string) {
	if !p.sleepMatters() {
		return nil, nil
	}
	isComfort := func(name string) bool { return p.Rules.Rest.Conditions[name].Steps > 0 }
	return keep(p.nightConditions(), isComfort), slices.DeleteFunc(p.nightConditions(), isComfort)
}

// timelineShown keeps a crowded timeline to a screenful or two.
const timelineShown = 60
