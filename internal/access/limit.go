package access

import (
	"maps"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/scarbook/scarbook/internal/store"
)

// allowance is how much one visitor may ask for.
type allowance struct {
	perSecond rate.Limit
	burst     int
	atOnce    int // requests in progress, open streams among them
}

var (
	refereeAllowance = allowance{perSecond: 500, burst: 2000, atOnce: 1024}
	playerAllowance  = allowance{perSecond: 30, burst: 300, atOnce: 64} // for each link, and each address that has none
)

// maxVisitors bounds the memory that many addresses can take.
const maxVisitors = 10_000

// limiter holds each visitor to an allowance. The zero limiter is ready.
type limiter struct {
	mu       sync.Mutex
	visitors map[string]*usage
}

type usage struct {
	bucket *rate.Limiter
	open   int
}

// admit counts a request against a visitor. If it is allowed, call done when it ends.
func (l *limiter) admit(visitor string, allowed allowance) (done func(), ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	used := l.visitors[visitor]
	if used == nil {
		if l.visitors == nil {
			l.visitors = map[string]*usage{}
		} else if len(l.visitors) >= maxVisitors {
			maps.DeleteFunc(l.visitors, func(_ string, other *usage) bool { return other.open == 0 })
		}
		used = &usage{bucket: rate.NewLimiter(allowed.perSecond, allowed.burst)}
		l.visitors[visitor] = used
	}
	if used.open >= allowed.atOnce || !used.bucket.AllowN(time.Now(), 1) {
		return nil, false
	}
	used.open++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		used.open--
	}, true
}

// allowanceFor counts requests by link, so that nobody can use up another's allowance, even from behind one proxy.
func allowanceFor(link store.Link, r *http.Request) (visitor string, _ allowance) {
	switch link.Kind {
	case store.RefereeLink:
		return link.ID, refereeAllowance
	case "":
		address, _, _ := net.SplitHostPort(r.RemoteAddr)
		return address, playerAllowance
	}
	return link.ID, playerAllowance
}
