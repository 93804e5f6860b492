package server

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// The first server on a data directory holds a lock on one file there, and writes its address in another.
// The system drops the lock when the process ends, however it ends, so nobody is sent to an address that is stale.
const (
	lockFile    = "server.lock"
	addressFile = "server.address"
)

// RunningError is returned by [Listen], if it is asked to, when the data directory has a server already.
type RunningError struct {
	Address string // for a browser on this computer
}

func (e *RunningError) Error() string { return "Scarbook is already running at " + e.Address }

// claim is a server's mark on its data directory.
type claim struct {
	lock    *flock.Flock
	address string // the file
}

// stake claims a data directory for the server at an address. If another has it, a sole server gives way
// with a [RunningError], and any other goes on without the claim.
func stake(dir, address string, sole bool) (claim, error) {
	c := claim{lock: flock.New(filepath.Join(dir, lockFile)), address: filepath.Join(dir, addressFile)}
	for range 100 { // the other may be just starting or stopping
		switch ours, err := c.lock.TryLock(); {
		case err != nil:
			return c, fmt.Errorf("locking %s: %w", c.lock.Path(), err)
		case ours:
			_ = os.WriteFile(c.address, []byte(address), 0o600) // a full disk must not keep the referee from the table
			return c, nil
		case !sole:
			return c, nil
		}
		if running, _ := os.ReadFile(c.address); len(running) > 0 {
			return c, &RunningError{string(running)}
		}
		time.Sleep(50 * time.Millisecond)
	}
	return c, nil
}

// withdraw lets the next server have the directory.
func (c claim) withdraw() {
	if c.lock.Locked() {
		_ = errors.Join(os.RemoveAll(c.address), c.lock.Unlock()) // failing that, the lock ends with the process
	}
}
