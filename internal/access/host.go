package access

import (
	"net/http"
	"net/netip"
)

// Host is the running server, as its [Owner] commands it.
type Host interface {
	// Address says how the server is reached at present.
	Address() Address
	// LetPhonesJoin opens the server to the network, or closes it again and ends the connections from there.
	LetPhonesJoin(on bool) error
	// Stop has the server finish what it is doing, and end.
	Stop()
}

// isLocal reports whether a request was made on the server's own computer, by an address that works only there.
// Behind a proxy every request seems to be, so none counts.
func (a Address) isLocal(r *http.Request) bool {
	from, _ := netip.ParseAddrPort(r.RemoteAddr)
	return a.Public == nil && from.Addr().IsLoopback() && isLoopback(hostName(r.Host))
}
