package access

import (
	"context"
	"errors"
	"log/slog"
	"net/http"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/store"
)

var statusOf = map[campaign.Reason]int{
	campaign.BadInput:   http.StatusUnprocessableEntity,
	campaign.NotAllowed: http.StatusForbidden,
	campaign.Stale:      http.StatusConflict,
	campaign.Impossible: http.StatusConflict,
}

// Explain returns what anyone may be told of a handler's error.
// A failure that is not theirs to fix may hold secrets, so it goes to the terminal.
func Explain(err error) (status int, message string) {
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	switch reason := campaign.ReasonOf(err); {
	case tooLarge:
		return http.StatusRequestEntityTooLarge, "that is too much to send at once"
	case reason != "":
		return statusOf[reason], err.Error()
	case errors.Is(err, store.ErrNotFound):
		return http.StatusNotFound, "that is not there, or no longer"
	case errors.Is(err, store.ErrDiskFull):
		return http.StatusInsufficientStorage, store.ErrDiskFull.Error()
	case errors.Is(err, context.Canceled):
		return http.StatusServiceUnavailable, "the request was ended before it was done"
	}
	slog.Error("a request failed", "error", err)
	return http.StatusInternalServerError, "Scarbook failed at that; the terminal that runs it says why"
}

// Abort ends a response that has begun, if writing it failed, so that half a file cannot pass for a whole one.
func Abort(ctx context.Context, err error) {
	if err == nil {
		return
	}
	if ctx.Err() == nil {
		slog.Error("a download failed", "error", err)
	}
	panic(http.ErrAbortHandler)
}
