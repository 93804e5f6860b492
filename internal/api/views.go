package api

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/internal/access"
)

type logRequest struct {
	InCampaign
	Before campaign.Seq `query:"before" minimum:"0" doc:"Page back from the entry with this number. The referee's alone."`
	Limit  int          `query:"limit" minimum:"1" maximum:"1000" default:"50"`
}

type undoPlanRequest struct {
	InCampaign
	Entry campaign.Seq `query:"entry" minimum:"0" doc:"The number of the entry. Default: the last."`
}

type recapRequest struct {
	InCampaign
	Entries int `query:"entries" minimum:"0" maximum:"1000" doc:"How many to tell. Default: those of the last sitting."`
}

type bestiaryRequest struct {
	InCampaign
	Search string `query:"search" doc:"Words that a monster must have."`
}

// Recap is how things stand, and what happened last.
type Recap struct {
	Markdown string `json:"markdown"`
}

func (s *service) addViews() {
	register(s, operation("view", http.MethodGet, atTable, access.Guest, "See the party, the fight, open questions and the timeline."),
		func(ctx context.Context, _ *InCampaign) (campaign.View, error) {
			visitor := access.In(ctx)
			return visitor.Table.Now().View(visitor.Viewer), nil
		})

	register(s, operation("log", http.MethodGet, atTable+"/log", access.Watcher, "Read what has happened, newest first."),
		func(ctx context.Context, in *logRequest) ([]campaign.EntryView, error) {
			visitor := access.In(ctx)
			if in.Before != 0 && !visitor.Viewer.Referee {
				// Trying each number in turn would show where the secret entries are.
				return nil, huma.Error403Forbidden("only the referee can page by number; raise the limit instead")
			}
			log, err := visitor.Table.Now().Log(visitor.Viewer, in.Before, in.Limit)
			return append([]campaign.EntryView{}, log...), err
		})

	register(s, operation("recap", http.MethodGet, atTable+"/recap", access.Watcher, "Get the date, the wounds and the last events in Markdown."),
		func(ctx context.Context, in *recapRequest) (Recap, error) {
			visitor := access.In(ctx)
			text, err := visitor.Table.Recap(visitor.Viewer, in.Entries)
			return Recap{text}, err
		})

	register(s, operation("bestiary", http.MethodGet, atTable+"/bestiary", access.Referee, "List the campaign's own monsters and the built-in ones."),
		func(ctx context.Context, in *bestiaryRequest) ([]campaign.BestiaryEntry, error) {
			return append([]campaign.BestiaryEntry{}, access.In(ctx).Table.Now().Bestiary(campaign.Referee, in.Search)...), nil
		})

	register(s, operation("rules", http.MethodGet, atTable+"/rules", access.Referee, "Get the harm system, and every setting and table in force."),
		func(ctx context.Context, _ *InCampaign) (*houserules.Rules, error) {
			return access.In(ctx).Table.Now().Rules(), nil
		})

	register(s, operation("undo-plan", http.MethodGet, atTable+"/undo-plan", access.Referee, "List the steps that undoing an entry would take back."),
		func(ctx context.Context, in *undoPlanRequest) ([]campaign.EntryView, error) {
			return access.In(ctx).Table.Now().UndoPlan(in.Entry)
		})
}
