package cli_test

import (
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/scarbook/scarbook/internal/server/servertest"
)

// doubleClick starts Scarbook as a file manager would, and returns the address that it gives the browser.
func doubleClick(t *testing.T, home string) string {
	t.Helper()
	bin := t.TempDir()
	opened := filepath.Join(bin, "opened")
	browser := "#!/bin/sh\necho \"$1\" > \"$0.new\" && mv \"$0.new\" \"$(dirname \"$0\")/opened\"\n"
	program := exec.Command("scarbook")
	program.Env = []string{"HOME=" + home, "DISPLAY=:0", "PATH=" + bin + ":" + os.Getenv("PATH")}
	if err := errors.Join(os.WriteFile(filepath.Join(bin, "xdg-open"), []byte(browser), 0o700), program.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := errors.Join(program.Process.Signal(os.Interrupt), program.Wait()); err != nil {
			t.Error(err)
		}
	})
	for range 3000 {
		if address, err := os.ReadFile(opened); err == nil {
			return strings.TrimSpace(string(address))
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatal("no browser was opened")
	return ""
}

func TestADoubleClickOpensTheTableByALinkThatWorksOnce(t *testing.T) {
	home := t.TempDir()
	for _, click := range []string{"first", "second, with the usual port taken"} {
		browser := servertest.Client{URL: doubleClick(t, home)}
		for _, letIn := range []bool{true, false} {
			reply, err := browser.Send(http.MethodGet, "", "")
			if err != nil || (reply.Header.Get("Set-Cookie") != "") != letIn {
				t.Errorf("%s click: got %+v and %v; want a cookie: %v", click, reply.Header, err, letIn)
			}
		}
	}
}

func TestWithNoArgumentsAScriptGetsTheHelp(t *testing.T) {
	program := exec.Command("scarbook")
	program.Env = append(os.Environ(), "DISPLAY=:0")
	if out, err := program.Output(); err != nil || !strings.Contains(string(out), "Available Commands") {
		t.Errorf("got %q and %v", out, err)
	}
}
