// Package server puts the store, the gate, the pages and the HTTP API together behind one port.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/live"
)

const (
	pollEvery   = 50 * time.Millisecond // for what the terminal has written
	backUpEvery = 10 * time.Minute
	lastWords   = time.Second // for requests to finish when the server stops
)

// Options are the flags of 'scarbook serve'.
type Options struct {
	Data string // the data directory
	Addr string // HOST:PORT, or empty
	LAN  bool   // listen on every address, unless Addr names a host
	URL  string // the public address, behind a reverse proxy
}

// Server is listening, and answers once [Server.Serve] is called.
type Server struct {
	Tables  *live.Tables
	Gate    *access.Gate
	Address access.Address
	Routes  []access.Route

	listener net.Listener
	handler  http.Handler
}

// Listen opens the port and the store.
func Listen(options Options) (*Server, error) {
	public, err := parsePublic(options.URL)
	if err != nil {
		return nil, err
	}
	listener, err := listen(options.Addr, options.LAN)
	if err != nil {
		return nil, err
	}
	tables, err := live.Open(options.Data)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	s := &Server{Tables: tables, listener: listener, Address: access.Address{Listening: listener.Addr().(*net.TCPAddr).AddrPort(), Public: public}}
	if s.Gate, err = access.NewGate(tables, s.Address); err != nil {
		return nil, errors.Join(err, tables.Close(), listener.Close())
	}
	s.Routes = routes(tables, s.Gate)
	s.handler = compress(s.Gate.Guard(s.Routes))
	return s, nil
}

// Serve answers requests until ctx ends. Then it lets them finish, backs up what has changed, and closes the store.
func (s *Server) Serve(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	web := &http.Server{
		Handler:           s.handler,
		BaseContext:       func(net.Listener) context.Context { return ctx }, // so that streams end with it
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	var chores sync.WaitGroup
	chores.Go(func() { repeat(ctx, pollEvery, "cannot read the store", s.followOutside()) })
	chores.Go(func() { repeat(ctx, backUpEvery, "the automatic backup failed", s.backUp) })
	chores.Go(func() {
		<-ctx.Done()
		grace, cancel := context.WithTimeout(context.Background(), lastWords)
		defer cancel()
		if web.Shutdown(grace) != nil {
			_ = web.Close() // its only failure is of the listener, which is closed already
		}
	})
	err := web.Serve(s.listener)
	if errors.Is(err, http.ErrServerClosed) {
		err = nil
	}
	stop()
	chores.Wait()
	return errors.Join(err, s.backUp(), s.Tables.Close())
}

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
