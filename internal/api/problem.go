package api

import (
	"context"
	"errors"
	"log/slog"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/store"
)

var statusOf = map[campaign.Reason]int{
	campaign.BadInput:   http.StatusUnprocessableEntity,
	campaign.NotAllowed: http.StatusForbidden,
	campaign.Stale:      http.StatusConflict,
	campaign.Impossible: http.StatusConflict,
}

// problem words an error for the sender. A failure that is not theirs to fix may hold secrets, so it goes to the terminal.
func problem(err error) error {
	if _, worded := errors.AsType[huma.StatusError](err); err == nil || worded {
		return err
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return huma.NewError(http.StatusRequestEntityTooLarge, "that is too much to send")
	}
	switch reason := campaign.ReasonOf(err); {
	case reason != "":
		return &huma.ErrorModel{Type: string(reason), Status: statusOf[reason], Title: http.StatusText(statusOf[reason]), Detail: err.Error()}
	case errors.Is(err, store.ErrNotFound):
		return huma.Error404NotFound("there is no such campaign")
	case errors.Is(err, store.ErrDiskFull):
		return huma.NewError(http.StatusInsufficientStorage, err.Error())
	case errors.Is(err, context.Canceled):
		return huma.Error503ServiceUnavailable("the request was ended before it was done")
	}
	slog.Error("a request failed", "error", err)
	return huma.Error500InternalServerError("something went wrong; the terminal where Scarbook runs says what")
}
