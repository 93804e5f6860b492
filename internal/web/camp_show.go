package web

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/rest"
)

// campPlan is the night that the page's ticks describe. Until something is ticked it is the last camp.
type campPlan struct {
	campaign.CampForecast
	last campaign.Camp
}

// ticked marks a query that comes from the camp's form, so that no ticks at all are not taken for the last camp's.
const ticked = "_ticked"

func campShow(p *page) (templ.Component, error) {
	last, err := p.Campaign.Night(campaign.Camp{Again: true})
	plan := campPlan{CampForecast: last, last: last.Camp}
	if err == nil && p.Query.Has(ticked) {
		var camp campaign.Camp
		if err = readForm(p.Query, &camp); err == nil {
			plan.CampForecast, err = p.Campaign.Night(camp)
		}
	}
	return campView(p, plan), err
}

// suggestedURL returns the page with every suggestion ticked as well, or "" if they all are.
func (plan campPlan) suggestedURL(p *page) string {
	pairs, more := []string{ticked, "true", "haven", fmt.Sprint(plan.Camp.Haven), "until_dawn", fmt.Sprint(plan.Camp.UntilDawn)}, false
	for _, name := range plan.Camp.With {
		pairs = append(pairs, "with[]", name)
	}
	for _, own := range plan.Camp.Also {
		pairs = append(pairs, "also[]", string(own))
	}
	for _, own := range plan.Camp.Not {
		pairs = append(pairs, "not[]", string(own))
	}
	for _, s := range plan.Suggested {
		pairs, more = append(pairs, "with[]", s.Condition), more || !slices.Contains(plan.Camp.With, s.Condition)
	}
	for _, who := range plan.Sleepers {
		for _, s := range who.Suggested {
			pairs, more = append(pairs, "also[]", string(ownCondition(who, s.Condition))), more || !slices.Contains(who.Conditions, s.Condition)
		}
	}
	if !more {
		return ""
	}
	return p.url("camp", pairs...)
}

func ownCondition(who campaign.SleeperForecast, name string) campaign.Own {
	return campaign.OwnOf(campaign.ID(who.ID), name)
}

// isLikely reports whether an exception deserves a chip outside the fold. It does not depend on the ticks, so chips stay put.
func (plan campPlan) isLikely(who campaign.SleeperForecast, name string) bool {
	return name == rest.InArmor && who.Armored ||
		slices.Contains(slices.Concat(plan.last.Also, plan.last.Not), ownCondition(who, name)) ||
		slices.ContainsFunc(who.Suggested, func(s rest.Suggestion) bool { return s.Condition == name })
}

func conditionChoice(p *page, name string) choice {
	return choice{name, capital(rest.Words(name)) + " " + p.Rules.Rest.Conditions[name].Step()}
}

// nightInWords says what a sleeper will roll, and what to expect of it.
func nightInWords(p *page, who campaign.SleeperForecast) string {
	rules := &p.Rules.Rest
	var roll, gains string
	if rules.Rule == rest.Resty {
		roll = fmt.Sprintf("Rolls %dd%d. ", max(1, who.Level), rules.Sides(who.Conditions))
	}
	if who.Heals {
		gains = fmt.Sprintf("Has %d HP; %.1f by morning, on average. ", who.HP, who.MeanHP)
	}
	if who.Exhaustion > 0 {
		gains += fmt.Sprintf("Has %d exhaustion to clear.", who.Exhaustion)
	}
	if gains == "" {
		return "Nothing to roll for."
	}
	return roll + gains
}
