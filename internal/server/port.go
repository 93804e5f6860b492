package server

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"sync"
)

// port is a [net.Listener] that can move between this computer alone and the whole network, and keep its number.
type port struct {
	mu       sync.Mutex
	listener net.Listener
	closed   bool
	afar     map[net.Conn]bool // the open connections that did not come by loopback
}

func newPort(listener net.Listener) *port {
	return &port{listener: listener, afar: map[net.Conn]bool{}}
}

func (p *port) current() net.Listener {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.listener
}

func (p *port) Accept() (net.Conn, error) {
	for {
		listener := p.current()
		if conn, err := listener.Accept(); err == nil || listener == p.current() {
			return conn, err
		}
	}
}

func (p *port) Addr() net.Addr { return p.current().Addr() }

func (p *port) Close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	return p.listener.Close()
}

// open listens on every address, or else on loopback alone, which ends every connection from elsewhere.
func (p *port) open(lan bool) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	was := addrPort(p.listener.Addr())
	if p.closed || lan != was.Addr().IsLoopback() {
		return nil
	}
	// Linux will not listen on every address while one of them is taken, so the old listener goes first.
	// The connections that it accepted stay open.
	_ = p.listener.Close() // if that fails, so does the next line
	moved, err := listen(fmt.Sprint(":", was.Port()), lan)
	if err != nil {
		back, errBack := listen(fmt.Sprint(":", was.Port()), !lan)
		if errBack != nil {
			return errors.Join(err, errBack) // Accept now fails, and the server stops
		}
		moved = back
	}
	p.listener = moved
	p.dropUnwelcome()
	return err
}

// track is an [http.Server.ConnState].
func (p *port) track(conn net.Conn, state http.ConnState) {
	if state != http.StateNew && state != http.StateClosed || addrPort(conn.RemoteAddr()).Addr().IsLoopback() {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if state == http.StateClosed {
		delete(p.afar, conn)
		return
	}
	p.afar[conn] = true
	p.dropUnwelcome() // it may have been accepted just before the port moved
}

func (p *port) dropUnwelcome() {
	if addrPort(p.listener.Addr()).Addr().IsLoopback() {
		for conn := range p.afar {
			_ = conn.Close() // it may be closed already
		}
	}
}

func addrPort(address net.Addr) netip.AddrPort { return address.(*net.TCPAddr).AddrPort() }
