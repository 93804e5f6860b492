// Package servertest runs the whole server inside a test.
package servertest

import (
	"context"
	"fmt"
	"testing"

	"github.com/scarbook/scarbook/internal/server"
)

// Server is a running server on a free loopback port. It stops when the test ends.
type Server struct {
	*server.Server
	URL        string // with no slash at the end
	RefereeURL string // opening it makes a browser the referee's

	t       testing.TB
	options server.Options
	stop    func()
}

// Start serves the data directory dir.
func Start(t testing.TB, dir string) *Server {
	t.Helper()
	return StartWith(t, server.Options{Data: dir, Addr: ":0"})
}

// StartWith is [Start] with other options.
func StartWith(t testing.TB, options server.Options) *Server {
	t.Helper()
	s := &Server{t: t, options: options}
	s.start()
	t.Cleanup(s.Stop)
	return s
}

// Stop stops the server as Ctrl-C would.
func (s *Server) Stop() {
	Client{URL: s.URL}.disconnect()
	s.stop()
	s.stop = func() {}
}

// Restart stops the server and starts it again on the same port. Tables and Gate are new afterwards.
func (s *Server) Restart() {
	s.t.Helper()
	s.Stop()
	s.options.Addr = fmt.Sprint(":", s.Address().Listening.Port())
	s.start()
}

func (s *Server) start() {
	s.t.Helper()
	started, err := server.Listen(s.options)
	if err != nil {
		s.t.Fatal(err)
	}
	s.Server, s.URL, s.RefereeURL = started, started.Address().Local(), started.Gate.RefereeURL(nil)
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- started.Serve(ctx) }()
	s.stop = func() {
		cancel()
		if err := <-stopped; err != nil {
			s.t.Error(err)
		}
	}
}
