package web

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/burden"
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

// firstCampPlan returns the plan before anything is ticked.
func (p *page) firstCampPlan() (campPlan, error) {
	night, err := p.Campaign.Night(campaign.Camp{Again: true})
	if night.First {
		night, err = p.Campaign.Night(campaign.Camp{UntilDawn: true})
	}
	return campPlan{CampForecast: night, last: night.Camp}, err
}

func campShow(p *page) (templ.Component, error) {
	plan, err := p.firstCampPlan()
	if err == nil && p.Query.Has(ticked) {
		var camp campaign.Camp
		if err = readForm(p.Query, &camp); err == nil {
			plan.CampForecast, err = p.Campaign.Night(camp)
		}
	}
	return campView(p, plan), err
}

// campURL returns the Camp page with all of a camp ticked.
func campURL(p *page, camp campaign.Camp) string {
	pairs := []string{ticked, "true", "haven", fmt.Sprint(camp.Haven), "until_dawn", fmt.Sprint(camp.UntilDawn)}
	for key, list := range map[string][]string{"with[]": camp.With, "also[]": words(camp.Also), "not[]": words(camp.Not)} {
		for _, word := range list {
			pairs = append(pairs, key, word)
		}
	}
	return p.url("camp", pairs...)
}

func withCondition(camp campaign.Camp, name string) campaign.Camp {
	camp.With = append(slices.Clip(camp.With), name)
	return camp
}

func (p *page) sleepMatters() bool { return p.hasHitPoints() || p.burdenIs(burden.Exhaustion) }

// nightConditions lists those that make a difference under the rule of rest.
func (p *page) nightConditions() []string {
	return keep(p.Rules.Rest.ConditionNames(), p.Rules.Rest.Counts)
}

// changes lists the conditions that the whole party may be in, and are not ticked.
func (plan campPlan) changes(p *page) []string {
	return keep(p.nightConditions(), func(name string) bool {
		personal := name == rest.InArmor || name == rest.SeriouslyWounded || p.Rules.Rest.Conditions[name].Each
		return !personal && !slices.Contains(plan.Camp.With, name)
	})
}

// suggestedURL returns the page with every suggestion ticked as well, or "" if they all are.
func (plan campPlan) suggestedURL(p *page) string {
	camp, more := plan.Camp, false
	for _, s := range plan.Suggested {
		if !slices.Contains(camp.With, s.Condition) {
			camp, more = withCondition(camp, s.Condition), true
		}
	}
	for _, who := range plan.Sleepers {
		for _, s := range who.Suggested {
			if own := ownCondition(who, s.Condition); !slices.Contains(who.Conditions, s.Condition) && !slices.Contains(camp.Not, own) {
				camp.Also, more = append(slices.Clip(camp.Also), own), true
			}
		}
	}
	if !more {
		return ""
	}
	return campURL(p, camp)
}

func (plan campPlan) hasDice() bool {
	return slices.ContainsFunc(plan.Sleepers, campaign.SleeperForecast.Gains)
}

func ownCondition(who campaign.SleeperForecast, name string) campaign.Own {
	return campaign.OwnOf(campaign.ID(who.ID), name)
}

// isLikely reports whether an exception deserves a chip outside the fold. It does not depend on the ticks, so chips stay put.
func (plan campPlan) isLikely(p *page, who campaign.SleeperForecast, name string) bool {
	return p.Rules.Rest.Rule == rest.Classic || name == rest.InArmor && who.Armored ||
		slices.Contains(slices.Concat(plan.last.Also, plan.last.Not), ownCondition(who, name)) ||
		slices.ContainsFunc(who.Suggested, func(s rest.Suggestion) bool { return s.Condition == name })
}

func conditionChoice(p *page, name string) choice {
	if p.Rules.Rest.Rule == rest.Classic {
		return choice{name, capital(rest.Words(name))}
	}
	return choice{name, capital(rest.Words(name)) + " " + p.Rules.Rest.Conditions[name].Step()}
}

// nightInWords says what a sleeper will roll, and what to expect of it.
func nightInWords(p *page, who campaign.SleeperForecast) string {
	rules := &p.Rules.Rest
	var roll, gains string
	if rules.Rule == rest.Resty {
		roll = fmt.Sprintf("Rolls %dd%d. ", who.Dice(), rules.Sides(who.Conditions))
	}
	if who.Heals {
		gains = fmt.Sprintf("Has %d HP; %.1f by morning, on average. ", who.HP, who.MeanHP)
	}
	if who.Exhaustion > 0 {
		gains += fmt.Sprintf("Has %d exhaustion to clear.", who.Exhaustion)
	}
	if gains == "" {
		roll = "Nothing to roll for. "
	}
	if who.Fatigue > 0 {
		gains += fmt.Sprintf("Loses %d of %d Fatigue.", who.Eased, who.Fatigue)
	}
	return roll + gains
}
