package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"

	"github.com/cli/browser"

	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/store"
)

// onDesktop reports whether a person with a screen started the program, rather than a script that wants its output.
func onDesktop() bool {
	if out, err := os.Stdout.Stat(); err == nil && (out.Mode().IsRegular() || out.Mode()&fs.ModeNamedPipe != 0) {
		return false
	}
	if os.Getenv("SSH_CONNECTION") != "" {
		return false
	}
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != ""
}

// openBrowser shows the referee the table of the server at an address.
func openBrowser(data, address string) error {
	s, err := store.Open(data)
	if err != nil {
		return err
	}
	ticket, err := s.Ticket()
	if err = errors.Join(err, s.Close()); err != nil {
		return err
	}
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(address+access.Path(ticket)) != nil {
		return fmt.Errorf("no browser would start. Open this in one: %s", address+access.Path(ticket))
	}
	return nil
}
