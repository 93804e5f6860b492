package api

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/input"
)

// The parts that many requests have. They are exported because huma reads no others.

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

// Retry is the part of a request that makes it safe to send again.
type Retry struct {
	ID string `header:"Idempotency-Key" doc:"Any text that you send with no other request. A retry that repeats it counts once, and is answered as the first try was."`
}

// InCampaign is the part of a request that names a campaign.
type InCampaign struct {
	Campaign string `path:"campaign" doc:"The campaign's ID."`
}
