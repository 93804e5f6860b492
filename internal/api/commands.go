package api

import (
	"context"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/statblock"
)

// Order is a request whose body is the keys of a command.
type Order struct {
	Upload
	Retry
}

func (o *Order) request(ctx context.Context, spec campaign.Spec) (campaign.Request, error) {
	keys, err := o.keys()
	if err != nil {
		return campaign.Request{}, err
	}
	command, err := spec.Decode(keys)
	return campaign.Request{ID: o.ID, Who: access.In(ctx).Viewer, Command: command}, err
}

type commandRequest struct {
	InCampaign
	Order
	Roll     bool `query:"roll" doc:"Have Scarbook answer every question that is yours: dice are rolled, and choices follow tactics."`
	Overrule bool `query:"overrule" doc:"Go ahead with what the rules call impossible. The referee's alone."`
	Preview  bool `query:"preview" doc:"Say what would happen, and change nothing. The referee's alone."`
}

// addCommands gives each of the campaign's commands an operation.
func (s *service) addCommands() {
	for _, spec := range campaign.Commands() {
		if spec.Type == reflect.TypeFor[campaign.Create]() {
			continue
		}
		needs := access.Referee
		if spec.Access == campaign.PlayersToo {
			needs = access.Player
		}
		op := s.takes(operation(spec.Name, http.MethodPost, atTable+"/commands/"+spec.Name, needs, spec.Summary), spec.Type)
		op.Tags = []string{"commands"}
		if spec.Type == reflect.TypeFor[campaign.ImportMonsters]() {
			op.MaxBodyBytes = statblock.MaxBytes
		}
		register(s, op, func(ctx context.Context, in *commandRequest) (live.Outcome, error) {
			visitor := access.In(ctx)
			if in.Preview && !visitor.Viewer.Referee {
				// Trying each total of damage in turn would give a foe's hit points.
				return live.Outcome{}, huma.Error403Forbidden("only the referee can preview a command")
			}
			r, err := in.request(ctx, spec)
			if err != nil {
				return live.Outcome{}, err
			}
			r.Roll, r.Overrule = in.Roll, in.Overrule
			return visitor.Table.Send(r, in.Preview)
		})
	}
	s.addUnknownCommand()
}

// addUnknownCommand answers a name that no operation has with the nearest that one does.
func (s *service) addUnknownCommand() {
	type request struct {
		InCampaign
		Name string `path:"name"`
	}
	op := operation("unknown-command", http.MethodPost, atTable+"/commands/{name}", access.Player, "")
	op.Hidden = true
	registerDeed(s, op, func(in *request) error {
		if _, err := campaign.Lookup(in.Name); err != nil {
			return huma.Error404NotFound(err.Error())
		}
		return huma.Error404NotFound("no operation has quite that path: /api/openapi.json lists them")
	})
}
