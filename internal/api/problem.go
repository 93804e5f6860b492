package api

import (
	"errors"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/access"
)

// problem words an error for the sender.
func problem(err error) error {
	if _, worded := errors.AsType[huma.StatusError](err); err == nil || worded {
		return err
	}
	status, detail := access.Explain(err)
	return &huma.ErrorModel{Type: string(campaign.ReasonOf(err)), Status: status, Title: http.StatusText(status), Detail: detail}
}
