package web

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/travel"
)

// chasePlan is the chase that the page's query describes, and how it would end.
type chasePlan struct {
	campaign.Chase
	Rate    int // 0 until an enemy is picked
	Runners []campaign.Runner
	Preview campaign.EntryView
	Problem string
}

func chaseShow(p *page) (templ.Component, error) {
	var plan chasePlan
	err := readForm(p.Query, &plan.Chase)
	if err == nil && (plan.Move > 0 || plan.Monster != "") {
		plan.MakeRoom = true
		if plan.Rate, plan.Runners, err = p.Campaign.Runners(plan.Chase); err == nil {
			plan.Results = plan.picks()
			plan.Preview, err = p.Campaign.Preview(campaign.Request{Who: p.Viewer, Command: plan.Chase})
		}
	}
	plan.Problem, err = problemOf(err)
	return chaseView(p, plan), err
}

// pursuers offers the foes of the present fight, and then the usual rates.
func pursuers(p *page) (offers []choice) {
	if p.Fight != nil {
		for _, foe := range foesOf(p.Fight) {
			offer := choice{fmt.Sprint(foe.Sheet.Move), fmt.Sprintf("%s, %d′", foe.Sheet.Name, foe.Sheet.Move)}
			if foe.Sheet.Move > 0 && foe.Condition == harm.Standing && !slices.Contains(offers, offer) {
				offers = append(offers, offer)
			}
		}
	}
	for feet := 30; feet <= 180; feet += 30 {
		offers = append(offers, choice{fmt.Sprint(feet), fmt.Sprintf("%d′", feet)})
	}
	return offers
}

func (plan chasePlan) verb(result travel.Result) string {
	if plan.Pursue {
		return map[travel.Result]string{travel.Escapes: "catch it", travel.Leads: "drive it", travel.Caught: "fall behind"}[result]
	}
	return map[travel.Result]string{travel.Escapes: "escape", travel.Leads: "lead it", travel.Caught: "be caught"}[result]
}

// prices says what the chase costs: "10 to escape, 9 to lead it".
func (plan chasePlan) prices(rules *travel.Settings) string {
	points, _ := rules.Price(plan.Rate, travel.Escapes)
	prices := fmt.Sprintf("%d to %s", points, plan.verb(travel.Escapes))
	if points, possible := rules.Price(plan.Rate, travel.Leads); possible {
		prices += fmt.Sprintf(", %d to %s", points, plan.verb(travel.Leads))
	}
	return prices
}

// options lists what a runner can pay for, with what it takes.
func (plan chasePlan) options(r campaign.Runner) (options []choice) {
	for _, run := range r.Runs {
		label := capital(plan.verb(run.Result))
		if run.Short > 0 {
			label += ": drop " + burden.ListDrops(run.Drops)
		}
		if run.Possible {
			options = append(options, choice{string(campaign.OwnOf(r.Pack.ID, string(run.Result))), label})
		}
	}
	return append(options, choice{string(campaign.OwnOf(r.Pack.ID, string(travel.Caught))), capital(plan.verb(travel.Caught))}, absence(r))
}

func absence(r campaign.Runner) choice {
	return choice{string(campaign.OwnOf(r.Pack.ID, string(campaign.Absent))), "Takes no part"}
}

// picks returns every runner's option, as the form would send them.
func (plan chasePlan) picks() (picks []campaign.Own) {
	for _, r := range plan.Runners {
		picks = append(picks, campaign.Own(plan.chosen(r)))
	}
	return picks
}

// chosen returns the option that is picked for a runner: by the referee, or else the best that needs nothing dropped.
func (plan chasePlan) chosen(r campaign.Runner) string {
	for _, option := range plan.options(r) {
		if slices.Contains(plan.Results, campaign.Own(option.Value)) {
			return option.Value
		}
	}
	return string(campaign.OwnOf(r.Pack.ID, string(r.Best)))
}
