package server

import (
	"slices"

	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/api"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/web"
)

func routes(tables *live.Tables, gate *access.Gate) []access.Route {
	return slices.Concat(
		web.Routes(tables, gate),
		api.Routes(tables, gate),
	)
}
