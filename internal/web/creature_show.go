package web

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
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

// stat is a labelled value on a sheet.
type stat struct{ Label, Value string }

func statsOf(p *page, c campaign.CreatureView) []stat {
	s := c.Sheet
	stats := []stat{{"Attack", signed(s.Attack)}, {"Save", signed(s.SaveBonus())}}
	if p.countsDamage() {
		stats = append(stats, stat{"AC", number(c.AC)})
	}
	if c.Role != campaign.Foe {
		stats = append(stats, stat{"Con", signed(s.ConBonus())}, stat{"Str", signed(s.Str)})
	}
	if s.Morale > 0 {
		stats = append(stats, stat{"Morale", number(s.Morale)})
	}
	if s.Move > 0 {
		stats = append(stats, stat{"Move", number(s.Move) + "′"})
	}
	return stats
}

func traitsOf(p *page, s *sheet.Sheet) []stat {
	var weapons, tactics []string
	for _, w := range s.Routine() {
		weapons = append(weapons, weaponInWords(p, w))
	}
	for _, tactic := range p.Rules.Tactics() {
		if own := s.Tactics[tactic.Name]; own != "" {
			tactics = append(tactics, tactic.Name+": "+own)
		}
	}
	return keep([]stat{
		{"Attacks", strings.Join(weapons, "; ")},
		{"Armour", armorInWords(s)},
		{"Immune", strings.Join(words(s.Immune), ", ")},
		{"Weak spots", strings.Join(s.WeakSpots, ", ")},
		{"Special", strings.Join(s.Special, "; ")},
		{"Tactics", strings.Join(tactics, ", ")},
		{"Notes", s.Notes},
	}, func(s stat) bool { return s.Value != "" })
}

func weaponInWords(p *page, w sheet.Weapon) string {
	var notes []string
	terms := p.Rules.System.About().Terms
	if terms.Damage {
		notes = append(notes, w.Damage.String())
	}
	if terms.Kind {
		notes = append(notes, strings.TrimSpace(string(w.Class)+" "+strings.Join(words(w.Kinds), " or ")))
	}
	if w.Hands > 1 {
		notes = append(notes, "two hands")
	}
	if len(notes) == 0 {
		return w.Name
	}
	return w.Name + " (" + strings.Join(notes, ", ") + ")"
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

func (p *page) hasHitPoints() bool {
	_, has := p.Rules.System.(harm.HitPoints)
	return has
}

func needsArmourer(c campaign.CreatureView) bool {
	return slices.ContainsFunc(c.Remedies, func(r campaign.RemedyView) bool { return r.Means == harm.ByArmourer })
}

// trackValue is what a track holds, as a ruling would spell it.
func trackValue(t campaign.TrackView) string {
	if t.Value >= 0 && t.Value < len(t.Words) {
		return t.Words[t.Value]
	}
	return strconv.Itoa(t.Value)
}
