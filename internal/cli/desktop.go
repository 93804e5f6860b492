package cli

import (
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"runtime"

	"github.com/cli/browser"

	"github.com/scarbook/scarbook/internal/access"
	"github.com/scarbook/scarbook/internal/server"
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

// desktopArgs is what a double click means. A second one finds the usual port taken, and must still reach the table.
func desktopArgs() []string {
	args := []string{"serve", "--open"}
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", server.DefaultPort))
	if err != nil || listener.Close() != nil {
		return append(args, "--addr", ":0")
	}
	return args
}

func openBrowser(term *terminal, s *server.Server) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(s.Address.Local() + access.Path(s.Gate.Ticket())); err != nil {
		fmt.Fprintln(term.err, "scarbook: no browser would start. Copy the link above into one.")
	}
}
