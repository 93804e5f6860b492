package campaign

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/scarbook/scarbook/input"
)

// Reason is why a request was refused.
type Reason string

// The reasons.
const (
	BadInput   Reason = "bad_input"
	NotAllowed Reason = "not_allowed" // for this viewer
	Stale      Reason = "stale"       // someone else got there first
	Impossible Reason = "impossible"  // by the rules; the referee can send it again with [Request.Overrule]
)

// Refusal is a request that changed nothing, and why, in words that its sender may read. It wraps an [input.Error].
type Refusal struct {
	Reason Reason
	Err    *input.Error
}

func (r *Refusal) Error() string { return r.Err.Error() }
func (r *Refusal) Unwrap() error { return r.Err }

// ReasonOf returns why a request was refused, or "" if the error is not the sender's to fix.
func ReasonOf(err error) Reason {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Reason
	}
	if input.IsError(err) {
		return BadInput
	}
	return ""
}

func refuse(reason Reason, format string, args ...any) error {
	return &Refusal{Reason: reason, Err: &input.Error{Cause: fmt.Sprintf(format, args...)}}
}

// refusalFor words a command's error for the viewer who sent it.
func refusalFor(v Viewer, err error) error {
	cause, theirs := errors.AsType[*input.Error](err)
	if !theirs {
		return err
	}
	worded := *cause
	worded.Cause = cmp.Or(Text(cause.Cause).For(v), "that cannot be done now")
	return &Refusal{Reason: ReasonOf(err), Err: &worded}
}
