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
var systems = []Maker{
	Register(hp.New),
	Register(soak.New),
	Register(qualitative.New),
	Register(ip.New),
	Register(locations.New),
	Register(called.New),
}

// Maker makes a harm system at its defaults. The system must be a pointer to a struct.
type Maker func(*harm.Common) harm.System

// Register turns a system's constructor into a [Maker].
func Register[S harm.System](newSystem func(*harm.Common) S) Maker {
	return func(common *harm.Common) harm.System { return newSystem(common) }
}
