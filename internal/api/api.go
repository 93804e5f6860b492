// Package api is the HTTP API: the same commands and views as the pages, an event stream, and the answers
// that the terminal gives about files and dice.
package api

import (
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

	// What players may ask for has a lane of its own, so that it and the referee's long sweeps do not hold each other up.
	table, desk live.Lane
}

// Routes returns those of the API. They are all under /api/.
func Routes(tables *live.Tables, gate *access.Gate) []access.Route {
	s := &service{tables: tables, gate: gate, table: live.NewLane(), desk: live.NewLane()}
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
