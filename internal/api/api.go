// Package api is the HTTP API: the same commands and views as the pages, an event stream, and the odds.
package api

import (
	"context"
	"encoding/json"
	"net/http"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
)

const introduction = "Send the token of a link (what follows /enter/) as a bearer token. The referee's opens everything; " +
	"a player's or a TV's opens one campaign, and is sent only what its holder may know."

// service is the API as it is put together: a [huma.Adapter] that lists routes for the gate to guard.
type service struct {
	tables *live.Tables
	gate   *access.Gate
	api    huma.API
	routes []access.Route
	lane   live.Lane
}

// Routes returns those of the API. They are all under /api/.
func Routes(tables *live.Tables, gate *access.Gate) []access.Route {
	s := &service{tables: tables, gate: gate, lane: live.NewLane()}
	s.api = huma.NewAPI(huma.Config{
		OpenAPI: &huma.OpenAPI{
			Info:     &huma.Info{Title: "Scarbook", Version: "1", Description: introduction},
			Security: []map[string][]string{{"link": {}}},
			Components: &huma.Components{
				Schemas:         huma.NewMapRegistry("#/components/schemas/", schemaName),
				SecuritySchemes: map[string]*huma.SecurityScheme{"link": {Type: "http", Scheme: "bearer"}},
			},
		},
		Formats: huma.DefaultFormats,
	}, s)
	s.addCampaigns()
	s.addViews()
	s.addForecasts()
	s.addEvents()
	s.addCommands()
	s.addLinks()
	s.addKeeping()
	s.addOdds()
	s.addFiles()
	s.addDice()
	s.addImport()
	allowShortForms(s.schemas())

	description := sync.OnceValues(func() ([]byte, error) { return json.Marshal(s.api.OpenAPI()) })
	return append(s.routes, access.Route{Pattern: "GET /api/openapi.json", Needs: access.Anyone,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			text, err := description()
			if err != nil {
				http.Error(w, err.Error(), http.StatusInternalServerError)
				return
			}
			w.Header().Set("Content-Type", "application/json")
			_, _ = w.Write(text) // the client has gone
		})})
}

// Handle lists an operation's route.
func (s *service) Handle(op *huma.Operation, handler func(huma.Context)) {
	needs, _ := op.Metadata["needs"].(access.Need)
	s.routes = append(s.routes, access.Route{
		Pattern: op.Method + " " + op.Path, Needs: needs, MaxBody: op.MaxBodyBytes,
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { handler(humago.NewContext(op, r, w)) }),
	})
}

// ServeHTTP serves nothing: only the gate does.
func (s *service) ServeHTTP(w http.ResponseWriter, r *http.Request) { http.NotFound(w, r) }

func (s *service) schemas() huma.Registry { return s.api.OpenAPI().Components.Schemas }

var whoMay = map[access.Need]string{
	access.Referee: "For the referee alone.",
	access.Player:  "For the referee, and for a player's own character.",
	access.Watcher: "For the referee, players and the TV.",
	access.Guest:   "For anyone with a link.",
}

// operation describes one, and says who may use it.
func operation(id, method, path string, needs access.Need, summary string) huma.Operation {
	return huma.Operation{
		OperationID: id, Method: method, Path: "/api" + path, Summary: summary, Description: whoMay[needs],
		Metadata: map[string]any{"needs": needs},
	}
}

// atTable is the path of a campaign. The gate has opened its table by the time that a handler runs.
const atTable = "/campaigns/{campaign}"

// InCampaign is the part of a request that names a campaign.
type InCampaign struct {
	Campaign string `path:"campaign" doc:"The campaign's ID."`
}

// register adds an operation that answers with a value as JSON.
func register[In, Out any](s *service, op huma.Operation, handle func(context.Context, *In) (Out, error)) {
	type response struct{ Body Out }
	describeOwnForms[Out](s.schemas())
	if body := op.RequestBody; body != nil {
		// Given one, huma would read the body itself, so it is described afterwards.
		op.RequestBody = nil
		defer func() { s.api.OpenAPI().Paths[op.Path].Post.RequestBody = body }()
	}
	huma.Register(s.api, op, func(ctx context.Context, in *In) (*response, error) {
		out, err := handle(ctx, in)
		return &response{out}, problem(err)
	})
}

// registerDeed adds an operation that answers with nothing.
func registerDeed[In any](s *service, op huma.Operation, handle func(*In) error) {
	huma.Register(s.api, op, func(_ context.Context, in *In) (*struct{}, error) { return nil, problem(handle(in)) })
}
