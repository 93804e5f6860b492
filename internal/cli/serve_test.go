package cli_test

import (
	"bufio"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
)

func spawn(t *testing.T, dir string) *servertest.Process {
	t.Helper()
	p, err := servertest.Spawn("scarbook", dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Kill)
	return p
}

func startCampaign(t *testing.T, referee servertest.Client) (path string) {
	t.Helper()
	made, err := servertest.Call[store.Summary](referee, http.MethodPost, "/api/campaigns", `{"example": true}`)
	if err != nil {
		t.Fatal(err)
	}
	return "/api/campaigns/" + made.ID
}

func TestOpenStreamsFollowTheTerminalAndEndOnCtrlC(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := spawn(t, dir)
	stream, err := p.Open(http.MethodGet, startCampaign(t, p.Client)+"/events", "")
	if err != nil {
		t.Fatal(err)
	}
	defer stream.Body.Close() //nolint:errcheck // It is only read.
	if out, err := exec.Command("scarbook", "campaign", "note", "From the terminal", "--data", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	heard := false
	for event := range servertest.Events(stream.Body) {
		if !heard && strings.Contains(event.Data, "From the terminal") {
			if heard = true; runtime.GOOS == "windows" {
				t.Skip("one process cannot send another Ctrl-C")
			}
			if err := p.Process.Signal(os.Interrupt); err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := p.Wait(); err != nil || !heard {
		t.Errorf("heard the terminal: %t; the server ended with %v", heard, err)
	}
	if backups, _ := filepath.Glob(filepath.Join(dir, "backups", "*", "*.json.gz")); len(backups) == 0 {
		t.Error("there is no backup")
	}
}

func TestABusyPortIsSaidPlainly(t *testing.T) {
	t.Parallel()
	first := spawn(t, t.TempDir())
	out, err := exec.Command("scarbook", "serve", "--data", t.TempDir(), "--addr", strings.TrimPrefix(first.URL, "http://")).CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 2 || !strings.Contains(string(out), "is in use") {
		t.Errorf("%v: %s", err, out)
	}
}

func TestTheTerminalsQRCodeIsNotTheRefereesLink(t *testing.T) {
	t.Parallel()
	cmd := exec.Command("scarbook", "serve", "--data", t.TempDir(), "--addr", "127.0.0.1:0", "--lan")
	out, err := cmd.StdoutPipe()
	if err := errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	defer (&servertest.Process{Cmd: cmd}).Kill()
	var text strings.Builder
	for lines := bufio.NewScanner(out); lines.Scan() && !strings.Contains(lines.Text(), "Ctrl-C"); {
		text.WriteString(lines.Text() + "\n")
	}
	printed := text.String()
	links := regexp.MustCompile(`http://\S+/enter/\w+`).FindAllString(printed, -1)
	if len(links) != 2 || links[0] == links[1] || !strings.Contains(printed, "█ ▄▄▄▄▄ █") {
		t.Errorf("want the referee's link, a QR code and the players' link:\n%s", printed)
	}
}

func TestTheManualsCurlExampleRuns(t *testing.T) {
	t.Parallel()
	for _, program := range []string{"sh", "curl"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "true" {
			t.Skip(err)
		}
	}
	manual, err := os.ReadFile("../../docs/api.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)## A worked example.*?```sh\n(.*?)```.*?```text\n(.*?)```").FindSubmatch(manual)
	p := spawn(t, t.TempDir())
	shell := exec.Command("sh", "-ec", string(blocks[1]))
	shell.Env = append(os.Environ(), "SERVER="+p.URL, "TOKEN="+p.Token, "no_proxy=127.0.0.1")
	if out, err := shell.CombinedOutput(); err != nil || string(out) != string(blocks[2]) {
		t.Errorf("%v: got\n%s\nwant\n%s", err, out, blocks[2])
	}
}
