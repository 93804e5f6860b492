package houserules

import (
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/called"
	"github.com/scarbook/scarbook/harm/hp"
	"github.com/scarbook/scarbook/harm/ip"
	"github.com/scarbook/scarbook/harm/locations"
	"github.com/scarbook/scarbook/harm/qualitative"
	"github.com/scarbook/scarbook/harm/soak"
)

// systems is the one list of harm systems.
var systems = []maker{
	listed(hp.New),
	listed(soak.New),
	listed(qualitative.New),
	listed(ip.New),
	listed(locations.New),
	listed(called.New),
}

type maker func(*harm.Common) harm.System

func listed[S harm.System](newSystem func(*harm.Common) S) maker {
	return func(common *harm.Common) harm.System { return newSystem(common) }
}

// Register adds a harm system from outside this module to the list. Call it before any rules are made, as from init.
// newSystem returns a pointer to a struct, with its settings at their defaults.
func Register[S harm.System](newSystem func(*harm.Common) S) {
	systems = append(systems, listed(newSystem))
}
