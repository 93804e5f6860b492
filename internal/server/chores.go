package server

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

const (
	pollEvery   = 50 * time.Millisecond // for what the terminal has written
	backUpEvery = 10 * time.Minute
)

func (s *Server) backUp() error { return s.Tables.Store().BackUpChanged(0) }

// followOutside returns a chore that brings open streams up to date with what other processes have written.
func (s *Server) followOutside() func() error {
	seen := int64(-1)
	return func() error {
		version, err := s.Tables.Store().OutsideVersion()
		if err != nil || version == seen {
			return err
		}
		seen = version
		defer s.Tables.Nudge() // it may have been a link, which is in no campaign's log
		return errors.Join(s.Gate.DropRevoked(), s.Tables.CatchUp())
	}
}

// repeat does a chore now and then, and reports a failure once for as long as it lasts.
func repeat(ctx context.Context, every time.Duration, complaint string, chore func() error) {
	for failing := false; ; {
		err := chore()
		if err != nil && !failing {
			slog.Error(complaint, "error", err)
		}
		failing = err != nil
		select {
		case <-ctx.Done():
			return
		case <-time.After(every):
		}
	}
}
