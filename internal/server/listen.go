package server

import (
	"errors"
	"net"
	"net/url"
	"strings"
	"syscall"

	"github.com/scarbook/scarbook/input"
)

// DefaultPort is fixed, so that bookmarks and the links on players' phones work next week too.
const DefaultPort = "7227"

// windowsAddressInUse is WSAEADDRINUSE.
const windowsAddressInUse = syscall.Errno(10048)

// listen opens the port. An address that names no host means this computer alone, unless lan is set.
func listen(address string, lan bool) (net.Listener, error) {
	if address == "" {
		address = ":" + DefaultPort
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, input.Errorf("--addr %s is not HOST:PORT: write it like 127.0.0.1:%s", input.Quote(address), DefaultPort)
	}
	if host == "" && !lan {
		host = "127.0.0.1"
	}
	address = net.JoinHostPort(host, port)
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddressInUse) {
		return nil, input.Errorf("port %s is in use, perhaps by a Scarbook that is running: 'scarbook serve --open' opens that. Or pick another port with --addr :PORT (:0 takes any free one)", port)
	}
	if err != nil {
		return nil, input.Errorf("cannot listen on %s (%v): give --addr an address of this computer and a port from 1024 to 65535",
			input.Quote(address), input.Printable(errors.Unwrap(err).Error()))
	}
	return listener, nil
}

// parsePublic reads the address of a reverse proxy. It returns nil if there is none.
func parsePublic(address string) (*url.URL, error) {
	if address == "" {
		return nil, nil
	}
	public, err := url.Parse(strings.TrimSuffix(address, "/"))
	if err != nil || public.Scheme != "http" && public.Scheme != "https" || public.Host == "" || public.RequestURI() != "/" {
		return nil, input.Errorf("--url %s must be a whole site with no path: write it like https://scarbook.example.org", input.Quote(address))
	}
	return public, nil
}
