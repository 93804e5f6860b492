// Package trip reads trip files: a party, a route, and the rules that they travel by.
package trip

import (
	"io"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/travel"
)

// Trip is a journey as a file describes it.
type Trip struct {
	Party travel.Party
	Route []travel.Stage
}

// File is the keys of a trip file.
type File struct {
	houserules.File
	Members []input.Value `json:"members" doc:"The people, animals and vehicles."`
	Route   travel.Route  `json:"route" doc:"The hexes to enter, in order."`
}

// Reader says what a trip file is read against. The zero Reader uses what Scarbook comes with.
type Reader encounter.Reader

// Read reads a trip file. name is what errors call it.
func (r Reader) Read(name string, from io.Reader) (*Trip, error) {
	source, err := input.ReadYAML(name, from)
	if err != nil {
		return nil, err
	}
	if r.Rules == nil {
		r.Rules = houserules.Default()
	}
	var file File
	if err := r.Rules.DecodeFile(source, input.Fields(&file)); err != nil {
		return nil, err
	}
	if r.Rules, err = r.Rules.Apply(source); err != nil {
		return nil, err
	}
	if settings := source.Get("settings"); settings.Has("burden") && r.Rules.Burden.Rule != burden.Fatigue {
		return nil, settings.Locate(input.At(input.Errorf("a trip is planned in Fatigue; use fatigue, or leave this out"), "burden"))
	}
	if len(file.Members) == 0 {
		return nil, source.Errorf("nobody is travelling; list the party under \"members\"")
	}
	trip := &Trip{}
	if trip.Party, err = r.Party(file.Members); err != nil {
		return nil, err
	}
	if trip.Route, err = r.Rules.Travel.Stages(file.Route); err != nil {
		return nil, source.Locate(input.At(err, "route"))
	}
	return trip, nil
}

// Plan returns the quickest way to make the trip, or why there is none.
func (t *Trip) Plan() travel.Plan { return t.Party.Plan(t.Route) }
