package api

import (
	"cmp"
	"context"
	"net/http"
	"reflect"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/lab"
	"github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/travel"
	"github.com/scarbook/scarbook/trip"
)

// Encounter describes the keys that [encounter.Read] takes.
type Encounter struct {
	encounter.File
	Sides []EncounterSide `json:"sides" minItems:"2" maxItems:"2" doc:"The two sides."`
}

// EncounterSide likewise describes one side.
type EncounterSide struct {
	encounter.Side
	Members []encounter.Member `json:"members" doc:"Who is on it, in the order that they act."`
}

// OfEncounter is a request whose body is an encounter file.
type OfEncounter struct {
	Upload
	Effort
}

func (in *OfEncounter) encounter() (*encounter.Encounter, error) { return encounter.Read("", in.body) }

// Aim is what the balancer aims at, and what it counts.
type Aim struct {
	Target string `query:"target" default:"death=10" doc:"A measure and its chance in percent: death=10, win=75, Brann.dead=20."`
	Foe    string `query:"foe" doc:"The name of the foe to count."`
}

func (a Aim) target(f *fight.Fight) (lab.Target, error) {
	key, chance, _ := strings.Cut(a.Target, "=")
	target, err := lab.ParseTarget(key, chance, f)
	return target, input.At(err, "target")
}

type adviceRequest struct {
	OfEncounter
	Goal
}

type compareRequest struct {
	OfEncounter
	Rules []string `query:"rules" doc:"Only these harm systems. Default: all."`
	Vary  []string `query:"vary,explode" doc:"Sweep a key: Goblin.count=1..12. Give it again for a column for each value of another."`
}

type balanceRequest struct {
	OfEncounter
	Aim
	Vary string `query:"vary" doc:"Turn a key in place of a count: Ogre.hd=1..12."`
}

type expeditionRequest struct {
	Upload
	Rules []string `query:"rules" doc:"The harm systems, or all. Default: the file's."`
	Runs  int64    `query:"runs" minimum:"1" maximum:"1000000" doc:"How many times to play it under each system. Default: 10,000, shared among them."`
	Seed  uint64   `query:"seed" doc:"The same seed gives the same result."`
}

// Expeditions is an expedition's outcome under each harm system that was asked for.
type Expeditions struct {
	Results expedition.Results `json:"results"`
}

// ofFile describes an operation that answers as the command of the same name does with --json.
func ofFile[File any](s *service, command, summary string) huma.Operation {
	op := operation(command, http.MethodPost, "/"+command, access.Referee, summary+" The body is the file that 'scarbook "+command+"' reads, in JSON or YAML.")
	return s.takes(op, reflect.TypeFor[File]())
}

// addFiles adds the operations that answer a question about a file, and need no campaign.
func (s *service) addFiles() {
	registerWork(s, ofFile[Encounter](s, "odds", "Work out how an encounter ends."), func(ctx context.Context, in *OfEncounter) (*odds.Result, error) {
		e, err := in.encounter()
		if err != nil {
			return nil, err
		}
		return odds.Compute(ctx, e.Fight(), in.options())
	})
	registerWork(s, ofFile[Encounter](s, "advise", "Find the first side's best play."), func(ctx context.Context, in *adviceRequest) (*odds.Advice, error) {
		e, err := in.encounter()
		if err != nil {
			return nil, err
		}
		return odds.Advise(ctx, e.Fight(), odds.Goal{Life: in.Life}, in.options())
	})
	registerWork(s, ofFile[trip.File](s, "trip", "Plan the quickest way to make a journey."), func(_ context.Context, in *Upload) (travel.Plan, error) {
		journey, err := trip.Reader{}.Read("", in.body)
		if err != nil {
			return travel.Plan{}, err
		}
		return journey.Plan(), nil
	})
	registerWork(s, ofFile[Encounter](s, "compare", "Set one fight side by side under each harm system, or as a number changes."), compare)
	registerWork(s, ofFile[Encounter](s, "balance", "Find how many foes make a fight as deadly as you want."), balance)
	registerWork(s, ofFile[expedition.File](s, "expedition", "Work out who comes home from a whole expedition."), playExpedition)
}

func compare(ctx context.Context, in *compareRequest) (*lab.Study, error) {
	e, err := in.encounter()
	if err != nil {
		return nil, err
	}
	variants, err := lab.Under(e, in.Rules...)
	if err != nil {
		return nil, input.At(err, "rules")
	}
	sweep, variants, err := lab.ParseSweeps(variants, in.Vary)
	if err != nil {
		return nil, input.At(err, "vary")
	}
	return lab.Compare(ctx, variants, sweep, lab.Options{Options: in.options()})
}

func balance(ctx context.Context, in *balanceRequest) (*lab.Answer, error) {
	e, err := in.encounter()
	if err != nil {
		return nil, err
	}
	target, err := in.target(e.Fight())
	if err != nil {
		return nil, err
	}
	var sweep lab.Sweep
	switch {
	case in.Vary == "":
		sweep, err = lab.CountOf(e, in.Foe)
	case in.Foe == "":
		sweep, err = lab.ParseSweep(e, in.Vary)
	default:
		err = input.Errorf("give foe or vary, not both")
	}
	if err != nil {
		return nil, err
	}
	return lab.Balance(ctx, sweep.Dial(e), target, in.brisk())
}

func playExpedition(ctx context.Context, in *expeditionRequest) (Expeditions, error) {
	e, err := expedition.Reader{}.Read("", in.body)
	switch {
	case err != nil:
		return Expeditions{}, err
	case len(in.Rules) == 0:
		in.Rules = []string{e.Rules.Name()}
	case slices.Contains(in.Rules, "all"):
		in.Rules = e.Rules.Names()
	}
	in.Runs = cmp.Or(in.Runs, max(1, expedition.DefaultRuns/int64(len(in.Rules))))
	results, err := e.PlayUnder(ctx, in.Rules, expedition.Options{Runs: in.Runs, Seed: in.Seed, Workers: live.Workers()})
	return Expeditions{results}, err
}
