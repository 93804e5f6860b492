package web

import (
	"context"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/report"
	"github.com/scarbook/scarbook/lab"
	"github.com/scarbook/scarbook/sheet"
)

// balanced is the balancer's answer, and the tap that takes it.
type balanced struct {
	*lab.Answer
	Measure lab.Measure
	Foe     string
	Take    campaign.Command // nil if the fight is already so
	Label   string
}

// balanceShow finds how many of one foe give the party, as it is now, the chance that the form asks for.
func balanceShow(ctx context.Context, p *page) (templ.Component, error) {
	ref, name := campaign.Ref(p.Query.Get("fight")), p.Query.Get("foe")
	matchup, err := p.matchupToBalance(ref, name)
	if err != nil {
		return hint(sentence(err.Error())), nil
	}
	foe, err := report.Foe(matchup, name)
	if err != nil {
		foe = matchup.Fight.Sides[1].Members[0].Sheet // it was asked for by a loose name, or has left the fight
	}
	target, err := lab.ParseTarget(p.Query.Get("measure"), p.Query.Get("chance")+"%", matchup.Fight)
	if err != nil {
		return nil, err
	}
	answer, err := lab.Balance(ctx, lab.Copies(matchup.Fight, foe), target, within(tableEffort))
	if err != nil {
		return nil, err
	}
	count, err := strconv.Atoi(answer.Value)
	b := balanced{Answer: answer, Measure: target.Measure, Foe: foe.Name}
	if ref == "" {
		b.Take, b.Label = campaign.PrepareFight{Foes: []campaign.Foes{{Monster: name, Count: count}}}, "Prepare "+b.copies()
	} else {
		b.Take, b.Label = p.recount(ref, matchup, foe, count), "Make it "+b.copies()
	}
	return balanceView(p, b), err
}

func (b balanced) copies() string { return b.Foe + " ×" + b.Value }

func (b balanced) grid() grid {
	g := pointsGrid("how many", b.Results, func(point lab.Point) string { return point.Value }, []lab.Measure{lab.Death, lab.Win, lab.Rounds})
	if b.Reached {
		g.Picked = b.Value
	}
	return g
}

// matchupToBalance returns a prepared fight or, with no ref, one against a monster that is prepared only in a copy of the campaign.
func (p *page) matchupToBalance(ref campaign.Ref, monster string) (campaign.Matchup, error) {
	if ref != "" {
		return p.Campaign.Matchup(p.Viewer, ref)
	}
	trial := p.Campaign.Fork()
	prepare := campaign.PrepareFight{Foes: []campaign.Foes{{Monster: monster}}}
	if _, err := trial.Do(campaign.Request{Who: p.Viewer, Command: prepare, Dice: dice.NewRand(1)}); err != nil {
		return campaign.Matchup{}, err
	}
	for _, f := range trial.View(p.Viewer).Fights {
		if !slices.ContainsFunc(p.Fights, func(old campaign.FightView) bool { return old.ID == f.ID }) {
			matchup, err := trial.Matchup(p.Viewer, f.ID.Ref())
			if err == nil {
				matchup.Fight.Sides[1].Members[0].State = nil // its hit points are yet to be rolled
			}
			return matchup, err
		}
	}
	return campaign.Matchup{}, input.Errorf("no fight could be prepared")
}

// recount returns the command that leaves a fight with so many of a foe. New ones are hidden and aliased as the last is.
func (p *page) recount(ref campaign.Ref, matchup campaign.Matchup, foe *sheet.Sheet, count int) campaign.Command {
	var copies []campaign.ID
	for i, member := range matchup.Fight.Sides[1].Members {
		if member.Sheet.Name == foe.Name {
			copies = append(copies, matchup.Members[1][i])
		}
	}
	switch {
	case count == len(copies):
		return nil
	case count < len(copies):
		return campaign.Remove{Who: refs(copies[count:]...)}
	}
	more := campaign.Foes{Sheet: foe, Count: count - len(copies)}
	for _, f := range p.Fights {
		for _, side := range f.Sides {
			if i := slices.IndexFunc(side.Members, func(m campaign.FighterView) bool { return m.ID == copies[len(copies)-1] }); i >= 0 {
				more.Side, more.Alias, more.Hidden = side.Name, side.Members[i].Alias, side.Members[i].Hidden
			}
		}
	}
	return campaign.AddFoes{Fight: ref, Foes: more}
}

// foeChoices offers the kinds of foe in a fight.
func foeChoices(f *campaign.FightView) (options []choice) {
	for _, foe := range foesOf(f) {
		if option := (choice{foe.Sheet.Name, foe.Sheet.Name}); !slices.Contains(options, option) {
			options = append(options, option)
		}
	}
	return options
}
