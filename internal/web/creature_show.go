package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/handout"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/sheet"
)

func partyShow(p *page) (templ.Component, error) { return partyView(p), nil }

func creatureShow(p *page) (templ.Component, error) {
	c, err := p.Campaign.Creature(p.Viewer, campaign.Ref(p.Query.Get("who")))
	return creatureView(p, c), err
}

// sheetsPrint lays out a sheet for each of the party that the viewer runs, or for one.
func sheetsPrint(p *page) (templ.Component, error) {
	who := p.Query.Get("who")
	return printView(p, keep(p.Party, func(c campaign.CreatureView) bool { return c.Mine && (who == "" || who == string(c.ID)) })), nil
}

func creatureChoices(creatures []campaign.CreatureView) (options []choice) {
	for _, c := range creatures {
		options = append(options, choice{string(c.ID), c.Name})
	}
	return options
}

func rankOf(s *sheet.Sheet) string {
	if s.HD != nil {
		return fmt.Sprintf("%s HD", s.HD)
	}
	return "level " + strconv.Itoa(s.Rank())
}

// countsDamage reports whether damage dice mean anything under the harm system in force.
func (p *page) countsDamage() bool { return p.Rules.System.About().Terms.Damage }

// inBrief is what a referee needs to call a blow without opening the sheet.
func inBrief(p *page, c campaign.CreatureView) string {
	brief := strings.Join(slices.Compact(weaponNames(c.Sheet)), ", ") + "\u00a0" + signed(c.Sheet.Attack)
	if p.countsDamage() {
		brief += ", AC\u00a0" + number(c.AC)
	}
	return brief
}

func statsOf(p *page, c campaign.CreatureView) []harm.Stat {
	var stats []harm.Stat
	add := func(label, value string) { stats = append(stats, harm.Stat{Label: label, Value: value}) }
	s := c.Sheet
	add("To hit", signed(s.Attack))
	add("Save", signed(s.SaveBonus()))
	if p.countsDamage() {
		add("AC", number(c.AC))
	}
	if c.Role != campaign.Foe {
		add("Con", signed(s.ConBonus()))
		add("Str", signed(s.Str))
	}
	if s.Morale > 0 {
		add("Morale", number(s.Morale))
	}
	if s.Move > 0 {
		add("Move", number(s.Move)+"′")
	}
	return stats
}

// traitsOf lists what the harm system makes of a sheet, and then the rest of it, less what is already on show.
func traitsOf(p *page, c campaign.CreatureView) []harm.Stat {
	s := c.Sheet
	var tactics []string
	for _, tactic := range p.Rules.Tactics() {
		if own := s.Tactics[tactic.Name]; own != "" {
			tactics = append(tactics, tactic.Name+": "+own)
		}
	}
	shown := map[string]bool{"HD": true, "Level": true} // in the heading
	for _, stat := range statsOf(p, c) {
		shown[stat.Label] = true
	}
	for _, g := range c.Picture.Gauges {
		shown[g.Label] = true
	}
	return keep(append(p.Rules.System.Convert(s), []harm.Stat{
		{Label: "Armour", Value: armorInWords(s)},
		{Label: "Immune to", Value: strings.Join(words(s.Immune), ", ")},
		{Label: "Weak spots", Value: strings.Join(s.WeakSpots, ", ")},
		{Label: "Special", Value: strings.Join(s.Special, "; ")},
		{Label: "Tactics", Value: strings.Join(tactics, ", ")},
		{Label: "Notes", Value: s.Notes},
	}...), func(stat harm.Stat) bool {
		fresh := stat.Value != "" && !shown[stat.Label]
		shown[stat.Label] = shown[stat.Label] || fresh
		return fresh
	})
}

// ownRules returns the harm system's part of the handout, for a printed sheet.
func ownRules(p *page) (rules []handout.Rule) {
	if writer, ok := p.Rules.System.(handout.Writer); ok {
		for _, section := range writer.Handout() {
			rules = append(rules, section.Rules...)
		}
	}
	return rules
}

func armorInWords(s *sheet.Sheet) string {
	var worn []string
	if set := armorSet(s); set != "" && set != sheet.NoArmor {
		worn = append(worn, string(set))
	}
	for _, part := range sheet.Parts {
		if grade := armorException(s, part); grade != "" {
			worn = append(worn, spaced(part.String())+": "+grade)
		}
	}
	if s.Shield {
		worn = append(worn, "shield")
	}
	return strings.Join(worn, "; ")
}

func (p *page) hasHitPoints() bool { return countsHitPoints(p.Rules) }

func countsHitPoints(rules *houserules.Rules) bool {
	_, counts := rules.System.(harm.HitPoints)
	return counts
}

func needsArmourer(c campaign.CreatureView) bool {
	return slices.ContainsFunc(c.Remedies, func(r campaign.RemedyView) bool { return r.Means == harm.ByArmourer })
}

func weaponNames(s *sheet.Sheet) (names []string) {
	for _, weapon := range s.Routine() {
		names = append(names, weapon.Name)
	}
	return names
}

// timersApart leaves out the healing dates that the wounds already show, unless there is a roll to make.
func timersApart(c campaign.CreatureView) []campaign.TimerView {
	return keep(c.Timers, func(timer campaign.TimerView) bool {
		return timer.Owed || !slices.ContainsFunc(c.Wounds, func(w campaign.WoundView) bool { return w.Heals != nil && w.Heals.Key == timer.Key })
	})
}

// hazardPlaces lists where harm can fall on some creatures. Weak spots belong to one creature, so it must be the only one.
func hazardPlaces(p *page, who []choice) []string {
	about := p.Rules.System.About()
	if len(who) == 1 {
		if c, err := p.Campaign.Creature(p.Viewer, campaign.Ref(who[0].Value)); err == nil {
			return campaign.PlacesOn(about, c.Sheet)
		}
	}
	return about.Terms.Places
}
