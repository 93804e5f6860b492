package cli_test

import (
	"errors"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/scarbook/scarbook/internal/server/servertest"
)

// doubleClick starts Scarbook as a file manager would, and returns the address that it gives the browser.
func doubleClick(t *testing.T, home string) (*exec.Cmd, *url.URL) {
	t.Helper()
	bin := t.TempDir()
	browser := "#!/bin/sh\necho \"$1\" > \"$0.new\" && mv \"$0.new\" \"$(dirname \"$0\")/opened\"\n"
	program := exec.Command("scarbook")
	program.Env = []string{"HOME=" + home, "DISPLAY=:0", "PATH=" + bin + ":" + os.Getenv("PATH")}
	if err := errors.Join(os.WriteFile(filepath.Join(bin, "xdg-open"), []byte(browser), 0o700), program.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup((&servertest.Process{Cmd: program}).Kill)
	for range 3000 {
		if address, err := os.ReadFile(filepath.Join(bin, "opened")); err == nil {
			opened, err := url.Parse(strings.TrimSpace(string(address)))
			if err != nil {
				t.Fatal(err)
			}
			return program, opened
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatal("no browser was opened")
	return nil, nil
}

// enterOnce returns the cookie that a link gives, and checks that it gives no second.
func enterOnce(t *testing.T, link *url.URL) string {
	t.Helper()
	browser := servertest.Client{URL: link.String()}
	first, errFirst := browser.Send(http.MethodGet, "", "")
	second, errSecond := browser.Send(http.MethodGet, "", "")
	cookie, _, _ := strings.Cut(first.Header.Get("Set-Cookie"), ";")
	if err := errors.Join(errFirst, errSecond); err != nil || cookie == "" || second.Status != http.StatusUnauthorized {
		t.Fatalf("got the cookie %q, then status %d (%v)", cookie, second.Status, err)
	}
	return cookie
}

func TestASecondDoubleClickLeadsToTheRunningTableWhichThePageCanStop(t *testing.T) {
	home := t.TempDir()
	server, first := doubleClick(t, home)
	enterOnce(t, first)
	again, second := doubleClick(t, home)
	if err := again.Wait(); err != nil || second.Host != first.Host {
		t.Fatalf("the second click led to %s and not %s, and ended with %v", second.Host, first.Host, err)
	}
	reply, err := servertest.Client{URL: "http://" + first.Host}.Send(http.MethodPost, "/stop", "", "Cookie", enterOnce(t, second))
	if err != nil || !strings.Contains(reply.Body, "Scarbook has stopped") {
		t.Fatalf("got %d and %v", reply.Status, err)
	}
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
}

func TestADoubleClickStartsAfreshAfterAKillAndBesideAnotherStore(t *testing.T) {
	home := t.TempDir()
	killed, _ := doubleClick(t, home)
	(&servertest.Process{Cmd: killed}).Kill()
	_, afresh := doubleClick(t, home)
	enterOnce(t, afresh)
	_, beside := doubleClick(t, t.TempDir())
	if enterOnce(t, beside); beside.Host == afresh.Host {
		t.Errorf("both are at %s", beside.Host)
	}
}

func TestWithNoArgumentsAScriptGetsTheHelp(t *testing.T) {
	program := exec.Command("scarbook")
	program.Env = append(os.Environ(), "DISPLAY=:0")
	if out, err := program.Output(); err != nil || !strings.Contains(string(out), "Available Commands") {
		t.Errorf("got %q and %v", out, err)
	}
}
