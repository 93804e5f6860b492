// Package server puts the store, the gate, the pages and the HTTP API together behind one port.
package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/api"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/web"
)

// lastWords is how long requests have to finish when the server stops.
const lastWords = time.Second

// Options are the flags of 'scarbook serve'.
type Options struct {
	Data string // the data directory
	Addr string // HOST:PORT, or empty
	LAN  bool   // listen on every address, unless Addr names a host
	URL  string // the public address, behind a reverse proxy

	// Anywhere is for someone who wants only to reach the table. If the data directory has a server already,
	// Listen returns a [RunningError]; if another program has the usual port, any free one will do.
	Anywhere bool
}

// Server is listening, and answers once [Server.Serve] is called. It is an [access.Host].
type Server struct {
	Tables *live.Tables
	Gate   *access.Gate
	Routes []access.Route

	address access.Address // but for where it listens, which the port knows
	port    *port
	claim   claim
	stopped context.Context
	stop    context.CancelFunc
}

// Listen opens the port and the store.
func Listen(options Options) (*Server, error) {
	public, err := parsePublic(options.URL)
	if err != nil {
		return nil, err
	}
	listener, err := listen(options.Addr, options.LAN)
	if err != nil && options.Anywhere {
		listener, err = listen(":0", options.LAN)
	}
	if err != nil {
		return nil, err
	}
	tables, err := live.Open(options.Data)
	if err != nil {
		return nil, errors.Join(err, listener.Close())
	}
	fixed := options.Addr != "" && !strings.HasPrefix(options.Addr, ":")
	s := &Server{Tables: tables, port: newPort(listener), address: access.Address{Public: public, Fixed: fixed}}
	if s.Gate, err = access.NewGate(tables, s); err == nil {
		s.claim, err = stake(tables.Store().Dir(), s.Address().Local(), options.Anywhere)
	}
	if err != nil {
		return nil, errors.Join(err, tables.Close(), listener.Close())
	}
	s.Routes = slices.Concat(web.Routes(tables, s.Gate), api.Routes(tables, s.Gate))
	s.stopped, s.stop = context.WithCancel(context.Background())
	return s, nil
}

// Address says how the server is reached at present.
func (s *Server) Address() access.Address {
	address := s.address
	address.Listening = addrPort(s.port.Addr())
	return address
}

// LetPhonesJoin listens as --lan does, or goes back to this computer alone and ends every connection from elsewhere.
func (s *Server) LetPhonesJoin(on bool) error {
	if !s.Address().Movable() {
		return input.Errorf("Scarbook was started with --addr HOST:PORT or --url, which settles who can reach it")
	}
	defer s.Tables.Nudge()
	return s.port.open(on)
}

// Stop has [Server.Serve] end as it does with its context. It does not wait.
func (s *Server) Stop() { s.stop() }

// Serve answers requests until ctx ends. Then it lets them finish, backs up what has changed, and closes the store.
func (s *Server) Serve(ctx context.Context) error {
	defer context.AfterFunc(ctx, s.stop)()
	site := &http.Server{
		Handler:           sending(s.Gate.Guard(s.Routes)),
		BaseContext:       func(net.Listener) context.Context { return s.stopped }, // so that streams end with it
		ConnState:         s.port.track,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
	}
	var chores sync.WaitGroup
	chores.Go(func() { repeat(s.stopped, pollEvery, "cannot read the store", s.followOutside()) })
	chores.Go(func() { repeat(s.stopped, backUpEvery, "the automatic backup failed", s.backUp) })
	chores.Go(func() {
		<-s.stopped.Done()
		s.claim.withdraw()
		grace, cancel := context.WithTimeout(context.Background(), lastWords)
		defer cancel()
		if site.Shutdown(grace) != nil {
			_ = site.Close() // its only failure is of the listener, which is closed already
		}
	})
	err := site.Serve(s.port)
	if errors.Is(err, http.ErrServerClosed) {
		err = nil
	}
	s.stop()
	chores.Wait()
	return errors.Join(err, s.backUp(), s.Tables.Close())
}
