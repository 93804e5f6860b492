package web

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// weaponsInPlay lists those of the fighters that the viewer runs, and then the catalogue's.
func (p *page) weaponsInPlay() []string {
	var names []string
	for _, f := range keep(p.fighters(), isMine) {
		names = append(names, weaponNames(f.Sheet)...)
	}
	names = append(names, p.Rules.Common.WeaponNames()...)
	slices.Sort(names)
	return slices.Compact(names)
}

// kindsInPlay lists the kinds of harm that the viewer's fighters can choose between.
func (p *page) kindsInPlay() (kinds []sheet.Kind) {
	for _, f := range keep(p.fighters(), isMine) {
		for _, weapon := range f.Sheet.Routine() {
			if len(weapon.Kinds) > 1 {
				kinds = append(kinds, weapon.Kinds...)
			}
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

func (p *page) fighterChoices() []choice { return fighterChoices(keep(p.fighters(), isMine)) }

func fighterChoices(fighters []campaign.FighterView) (options []choice) {
	for _, f := range fighters {
		options = append(options, choice{string(f.ID), f.Name})
	}
	return options
}

// outsiders lists who could come over to a side.
func outsiders(p *page, f *campaign.FightView, side int) []choice {
	options := creatureChoices(keep(p.Party, func(c campaign.CreatureView) bool {
		return !slices.ContainsFunc(f.Sides[side].Members, func(m campaign.FighterView) bool { return m.ID == c.ID })
	}))
	for i, other := range f.Sides {
		if i != side {
			options = append(options, fighterChoices(keep(other.Members, isFoe))...)
		}
	}
	return options
}

// sideRef names a side in a command by its number, which a new name does not change.
func sideRef(side int) string { return strconv.Itoa(side + 1) }

// woundChoices offers each wound in the fight as the command that describes it, and picks that of the latest blow.
func (p *page) woundChoices() (options []choice, latest string) {
	newest := len(p.log)
	for _, f := range p.fighters() {
		for _, w := range f.Wounds {
			option := choice{commandJSON(campaign.Describe{Who: f.ID.Ref(), Wound: w.ID}), f.Name + ": " + w.Title}
			options = append(options, option)
			if told := slices.IndexFunc(p.log, func(e campaign.EntryView) bool { return tellsOf(e, f, w) }); told >= 0 && told <= newest {
				newest, latest = told, option.Value
			}
		}
	}
	return options, latest
}

// tellsOf reports whether an entry gave a wound its present words.
func tellsOf(e campaign.EntryView, f campaign.FighterView, w campaign.WoundView) bool {
	hasWords := func(line chance.Line) bool { return strings.HasSuffix(line.Text, w.Description) }
	return w.Description != "" && strings.Contains(e.Title, f.Name) && (hasWords(chance.Line{Text: e.Title}) || slices.ContainsFunc(e.Lines, hasWords))
}

// weighsWeapons reports whether a weapon's kind and grip can change what a blow does, and not only how it is described.
func weighsWeapons(about harm.About) bool { return about.Terms.Kind && about.Terms.Severity }
