package api

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/statblock"
)

// Upload is the body of a request, unread.
type Upload struct{ body io.Reader }

// Resolve takes the body from the request.
func (u *Upload) Resolve(ctx huma.Context) []error {
	u.body = ctx.BodyReader()
	return nil
}

// receive reads the whole body now, and leaves it to be read again.
func (u *Upload) receive() error {
	data, err := io.ReadAll(u.body)
	u.body = bytes.NewReader(data)
	return err
}

// keys reads the body as JSON. An empty one has no keys.
func (u *Upload) keys() (input.Value, error) {
	data, err := io.ReadAll(u.body)
	if err != nil || len(bytes.TrimSpace(data)) == 0 {
		return input.Value{}, err
	}
	if err := json.Unmarshal(data, new(json.RawMessage)); err != nil {
		return input.Value{}, input.Errorf("the body is not JSON: %v", err)
	}
	return input.ParseJSON(data)
}

// Order is a request whose body is the keys of a command.
type Order struct {
	Upload
	Retry
}

// Retry is the part of a request that makes it safe to send again.
type Retry struct {
	ID string `header:"Idempotency-Key" doc:"Any text that you send with no other request. A retry that repeats it counts once, and is answered as the first try was."`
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
}
