package api

import (
	"context"
	"net/http"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

// anyCampaign names one that may be deleted, and so has no table for the gate to open.
type anyCampaign struct {
	ID string `path:"id" doc:"The campaign's ID."`
}

func (s *service) addCampaigns() {
	register(s, operation("list-campaigns", http.MethodGet, "/campaigns", access.Referee, "List the campaigns, the last played first."),
		func(context.Context, *struct{}) ([]store.Summary, error) { return s.tables.List() })

	spec := campaign.SpecOf(campaign.Create{})
	create := s.takes(operation("create-campaign", http.MethodPost, "/campaigns", access.Referee, "Start a campaign."), spec.Type)
	create.DefaultStatus = http.StatusCreated
	register(s, create, func(ctx context.Context, in *Order) (store.Summary, error) {
		r, err := in.request(ctx, spec)
		if err != nil {
			return store.Summary{}, err
		}
		return s.summary(s.tables.Create(r))
	})

	registerDeed(s, operation("delete-campaign", http.MethodDelete, atTable, access.Referee, "Put a campaign out of sight. It can be brought back."),
		func(in *InCampaign) error { return s.tables.Delete(in.Campaign) })
	registerDeed(s, operation("undelete-campaign", http.MethodPost, "/campaigns/{id}/undelete", access.Referee, "Bring back a deleted campaign."),
		func(in *anyCampaign) error { return s.tables.Undelete(in.ID) })
	registerDeed(s, operation("purge-campaign", http.MethodPost, "/campaigns/{id}/purge", access.Referee, "Erase a deleted campaign for good, with its backups."),
		func(in *anyCampaign) error { return s.tables.Purge(in.ID) })
}

// summary describes a campaign that has just been made, unless that failed.
func (s *service) summary(made *live.Table, err error) (store.Summary, error) {
	if err != nil {
		return store.Summary{}, err
	}
	return s.tables.Store().Summary(made.ID)
}
