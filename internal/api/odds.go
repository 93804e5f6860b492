package api

import (
	"context"
	"net/http"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/report"
	"github.com/scarbook/scarbook/lab"
	"github.com/scarbook/scarbook/odds"
)

// Effort is how to work out odds.
type Effort struct {
	Method odds.Method `query:"method" enum:"auto,exact,simulate" default:"auto"`
	Fights int64       `query:"fights" minimum:"1" maximum:"10000000" doc:"How many to simulate."`
	Seed   uint64      `query:"seed" doc:"The same seed gives the same simulation."`
}

func (e Effort) options() odds.Options {
	return odds.Options{Method: e.Method, Fights: e.Fights, Seed: e.Seed, Workers: live.Workers()}
}

// brisk simulates large fights fewer times, unless the request says how many.
func (e Effort) brisk() lab.Options {
	if e.Fights == 0 {
		return lab.Options{Options: e.options(), Effort: lab.Brisk}
	}
	return lab.Options{Options: e.options()}
}

// Goal is what advice plays for.
type Goal struct {
	Life string `query:"life" doc:"Play for the life of the character with this name, not for the win."`
}

// OfFight names one of a campaign's fights.
type OfFight struct {
	InCampaign
	Effort
	Fight campaign.Ref `query:"fight" doc:"A prepared or paused fight. Default: the present one."`
}

func (in *OfFight) matchup(ctx context.Context) (campaign.Matchup, error) {
	visitor := access.In(ctx)
	return visitor.Table.Now().Matchup(visitor.Viewer, in.Fight)
}

type fightAdviceRequest struct {
	OfFight
	Goal
}

type fightBalanceRequest struct {
	OfFight
	Aim
}

type promptRequest struct {
	InCampaign
	Prompt campaign.ID `path:"prompt" doc:"The prompt's ID."`
}

// PromptAdvice is what each answer to a prompt does.
type PromptAdvice struct {
	Win  *odds.Weighing `json:"win" doc:"The party's chance to win."`
	Who  string         `json:"who" doc:"Whoever of the party is in the blow."`
	Life *odds.Weighing `json:"life" doc:"Their chance to live."`
}

// addOdds adds the odds of a campaign's own fights.
func (s *service) addOdds() {
	const shared = " Others than the referee get this once show_odds is on, and without hidden foes."
	registerWork(s, operation("fight-odds", http.MethodGet, atTable+"/odds", access.Watcher, "Work out how a fight ends from here."+shared), fightOdds)
	registerWork(s, operation("prompt-advice", http.MethodGet, atTable+"/prompts/{prompt}/advice", access.Player,
		"Weigh each answer to a choice in a blow."+shared), promptAdvice)

	registerWork(s, operation("fight-advice", http.MethodGet, atTable+"/advice", access.Referee, "Find the party's best play from here."),
		func(ctx context.Context, in *fightAdviceRequest) (*odds.Advice, error) {
			matchup, err := in.matchup(ctx)
			if err != nil {
				return nil, err
			}
			return odds.Advise(ctx, matchup.Fight, odds.Goal{Life: in.Life}, in.options())
		})

	registerWork(s, operation("fight-balance", http.MethodGet, atTable+"/balance", access.Referee,
		"Find how many of one foe make a fight as deadly as you want, for the party as it is now."), fightBalance)
}

func fightOdds(ctx context.Context, in *OfFight) (*odds.Result, error) {
	matchup, err := in.matchup(ctx)
	if err != nil {
		return nil, err
	}
	viewer := access.In(ctx).Viewer
	if viewer.Referee {
		return odds.Compute(ctx, matchup.Fight, in.options())
	}
	result, err := lab.Odds(ctx, matchup.Fight, Effort{}.brisk())
	if err != nil {
		return nil, report.Discreet(viewer, err)
	}
	// The rest would tell of the foes' sheets.
	foes := odds.Side{Name: result.Sides[1].Name, Win: result.Sides[1].Win, Members: result.Sides[1].Members[:0]}
	return &odds.Result{
		Rules: result.Rules, Method: result.Method, Margin: result.Margin, Draw: result.Draw, Death: result.Death,
		Rounds: result.Rounds, Sides: []odds.Side{result.Sides[0], foes}, Rulings: []string{},
	}, nil
}

func promptAdvice(ctx context.Context, in *promptRequest) (advice PromptAdvice, err error) {
	visitor := access.In(ctx)
	now := visitor.Table.Now()
	dilemma, open := now.Dilemma(visitor.Viewer, in.Prompt)
	for _, prompt := range now.View(visitor.Viewer).Prompts {
		if !open || prompt.ID != in.Prompt || len(prompt.Options) == 0 {
			continue
		}
		if advice.Win, advice.Life, err = report.Weigh(ctx, dilemma, 0); err != nil {
			return advice, report.Discreet(visitor.Viewer, err)
		}
		for i, option := range prompt.Options { // in the viewer's words, which may be an alias
			advice.Win.Options[i].Name, advice.Life.Options[i].Name = option.Option, option.Option
		}
		advice.Who = report.AtStake(dilemma)
		return advice, nil
	}
	return advice, input.Errorf("no choice that you may have advice on is open at %s", input.Quote(string(in.Prompt)))
}

func fightBalance(ctx context.Context, in *fightBalanceRequest) (*lab.Answer, error) {
	matchup, err := in.matchup(ctx)
	if err != nil {
		return nil, err
	}
	target, err := in.target(matchup.Fight)
	if err != nil {
		return nil, err
	}
	foe, err := report.Foe(matchup, in.Foe)
	if err != nil {
		return nil, err
	}
	return lab.Balance(ctx, lab.Copies(matchup.Fight, foe), target, in.brisk())
}
