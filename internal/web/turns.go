package web

import (
	"runtime"
	"sync"
	"time"
)

// longestTurn keeps a page that is slow to draw from holding up the rest.
const longestTurn = 20 * time.Millisecond

// turns has streams queue to draw, a few at a time. When the server is behind, taps then go ahead of the streams,
// and a stream that has waited draws once for all the taps that it has missed.
type turns chan struct{}

func newTurns() turns { return make(turns, runtime.GOMAXPROCS(0)) }

// take waits for a turn, and returns the function that ends it.
func (q turns) take() (done func()) {
	q <- struct{}{}
	leave := sync.OnceFunc(func() { <-q })
	overdue := time.AfterFunc(longestTurn, leave)
	return func() {
		overdue.Stop()
		leave()
	}
}
