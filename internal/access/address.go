package access

import (
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
)

// Address says how the server is reached.
type Address struct {
	Listening netip.AddrPort
	Public    *url.URL // that of a reverse proxy, or nil
	Fixed     bool     // the command line named the host to listen on
}

// OnLAN reports whether other devices can reach the server.
func (a Address) OnLAN() bool { return a.Public != nil || !a.Listening.Addr().IsLoopback() }

// Movable reports whether [Host.LetPhonesJoin] can change who reaches the server.
func (a Address) Movable() bool { return !a.Fixed && a.Public == nil }

// Stranded reports whether the server listens for other devices, but its computer is on no network.
func (a Address) Stranded() bool {
	return a.Listening.Addr().IsUnspecified() && a.Shared()[0] == a.Local()
}

// Local returns the address for a browser on this computer.
func (a Address) Local() string {
	if a.Listening.Addr().IsUnspecified() {
		return a.at("127.0.0.1")
	}
	return a.at(a.Listening.Addr().String())
}

// Shared returns the addresses that other devices may be able to use, the likeliest first. There is at least one.
func (a Address) Shared() (all []string) {
	if a.Public != nil {
		return []string{a.Public.Scheme + "://" + a.Public.Host}
	}
	if a.Listening.Addr().IsUnspecified() {
		for _, ip := range networkAddresses() {
			all = append(all, a.at(ip.String()))
		}
	}
	if len(all) == 0 {
		return []string{a.Local()}
	}
	return all
}

func (a Address) at(host string) string {
	return "http://" + net.JoinHostPort(host, strconv.Itoa(int(a.Listening.Port())))
}

// sharedWith prefers the address by which a request came over the network, since that one is known to work.
func (a Address) sharedWith(r *http.Request) string {
	if a.Public == nil && r != nil && !isLoopback(hostName(r.Host)) {
		return "http://" + r.Host
	}
	return a.Shared()[0]
}

// serves reports whether a Host header means this server. A stranger's name that resolves to it is how
// a web page elsewhere would reach it; no page can do that with a bare IP address.
func (a Address) serves(host string) bool {
	name := hostName(host)
	if isLoopback(name) || a.isPublic(host) {
		return true
	}
	if a.Listening.Addr().IsLoopback() {
		return false
	}
	if _, err := netip.ParseAddr(name); err == nil {
		return true
	}
	own, _ := os.Hostname()
	short, _, _ := strings.Cut(own, ".")
	return own != "" && (strings.EqualFold(name, own) || strings.EqualFold(name, short+".local"))
}

func (a Address) isPublic(host string) bool {
	return a.Public != nil && strings.EqualFold(hostName(host), a.Public.Hostname())
}

func hostName(host string) string { return (&url.URL{Host: host}).Hostname() }

func isLoopback(name string) bool {
	ip, _ := netip.ParseAddr(name)
	return ip.IsLoopback() || strings.EqualFold(name, "localhost")
}

// networkAddresses lists this computer's IPv4 addresses. Home routers hand out 192.168.x.x and 10.x.x.x;
// the rest are more often those of containers and tunnels.
func networkAddresses() (found []netip.Addr) {
	interfaces, _ := net.Interfaces() // without them there is only the local address to offer
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			prefix, _ := netip.ParsePrefix(address.String())
			if ip := prefix.Addr(); each.Flags&net.FlagRunning != 0 && ip.Is4() && ip.IsGlobalUnicast() {
				found = append(found, ip)
			}
		}
	}
	likelihood := func(ip netip.Addr) int { return slices.Index([]byte{172, 10, 192}, ip.As4()[0]) }
	slices.SortStableFunc(found, func(a, b netip.Addr) int { return likelihood(b) - likelihood(a) })
	return found
}
