package web

import (
	"context"

	"github.com/a-h/templ"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/report"
	"github.com/scarbook/scarbook/lab"
)

// tableEffort gives whole percents in a few hundredths of a second.
const tableEffort = lab.Brisk / 5

// liveOddsShow gives the odds of the present fight as it stands. A player's leave out hidden foes, and tell only of the party.
func liveOddsShow(ctx context.Context, p *page) (templ.Component, error) {
	matchup, err := p.Campaign.Matchup(p.Viewer, "")
	if campaign.ReasonOf(err) == campaign.NotAllowed {
		return nil, err
	} else if err != nil {
		return templ.NopComponent, nil //nolint:nilerr // the fight has ended, or has no foe in sight: there is nothing to say
	}
	result, err := lab.Odds(ctx, matchup.Fight, within(tableEffort))
	if err != nil {
		return nil, report.Discreet(p.Viewer, err)
	}
	return liveOdds(p, result), nil
}

// deadlinessShow gives the odds of a prepared or paused fight, for the party as it is now.
func deadlinessShow(ctx context.Context, p *page) (templ.Component, error) {
	matchup, err := p.Campaign.Matchup(p.Viewer, campaign.Ref(p.Query.Get("fight")))
	if err != nil {
		return hint(sentence(err.Error())), nil
	}
	result, err := lab.Odds(ctx, matchup.Fight, within(tableEffort))
	if err != nil {
		return nil, err
	}
	return deadlinessView(result, p.Query.Get("full") == "true"), nil
}
