package api

import (
	"context"
	"net/http"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/travel"
)

// RoadForecast is what a hex of each terrain would take, and the travel since the last night's sleep.
type RoadForecast struct {
	Hexes []campaign.HexForecast `json:"hexes"`
	Today burden.Day             `json:"today"`
}

// ChaseForecast is what each character would pay and drop to get away.
type ChaseForecast struct {
	Move    int               `json:"move"`
	Runners []campaign.Runner `json:"runners"`
}

type tripRequest struct {
	InCampaign
	Route string `query:"route" required:"true" doc:"Legs, parted by commas: 3 road, 2 forest to Ashby."`
}

type campRequest struct {
	InCampaign
	With []string `query:"with" doc:"The conditions of the camp."`
}

type chaseRequest struct {
	InCampaign
	Move    int    `query:"move" minimum:"1" maximum:"10000" doc:"The enemy's feet a turn."`
	Monster string `query:"monster" doc:"A name from the bestiary, in place of a move."`
}

// registerForecast adds an operation that tells the referee what something would take.
func registerForecast[In, Out any](s *service, name, summary string, tell func(*campaign.Campaign, *In) (Out, error)) {
	op := operation("forecast-"+name, http.MethodGet, atTable+"/forecast/"+name, access.Referee, summary)
	register(s, op, func(ctx context.Context, in *In) (Out, error) { return tell(access.In(ctx).Table.Now(), in) })
}

func (s *service) addForecasts() {
	registerForecast(s, "road", "Say what each terrain would cost, who could not pay, and what dropping would fix it.",
		func(c *campaign.Campaign, _ *InCampaign) (f RoadForecast, _ error) {
			f.Hexes, f.Today = c.Road()
			return f, nil
		})
	registerForecast(s, "trip", "Plan the quickest way for the party to make a journey.",
		func(c *campaign.Campaign, in *tripRequest) (travel.Plan, error) {
			route, err := travel.ParseRoute(in.Route)
			if err != nil {
				return travel.Plan{}, err
			}
			return c.Trip(route)
		})
	registerForecast(s, "camp", "Say what a night would restore, and the conditions that packs and wounds suggest.",
		func(c *campaign.Campaign, in *campRequest) (campaign.CampForecast, error) {
			var camp campaign.Camp
			camp.With = in.With
			return c.Night(camp)
		})
	registerForecast(s, "chase", "Say what each would pay and drop to get away.",
		func(c *campaign.Campaign, in *chaseRequest) (f ChaseForecast, err error) {
			f.Move, f.Runners, err = c.Runners(campaign.Chase{Move: in.Move, Monster: in.Monster})
			return f, err
		})
	registerForecast(s, "dungeon", "Give the chance of an encounter next turn.",
		func(c *campaign.Campaign, _ *InCampaign) (campaign.DelveForecast, error) { return c.Delve(), nil })
}
