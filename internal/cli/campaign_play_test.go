package cli_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// prompted is a sitting that is typed at a line at a time, while other commands use its store.
type prompted struct {
	t           *testing.T
	environment []string
	keys        io.WriteCloser
	screen      *bufio.Reader
}

func sitDown(t *testing.T) *prompted {
	p := &prompted{t: t, environment: append(os.Environ(), "SCARBOOK_DATA="+t.TempDir())}
	p.elsewhere("new Barrow --rules hp --example")
	p.elsewhere("start-fight 2 ogres")
	screen, written, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	play := exec.CommandContext(t.Context(), "scarbook", "campaign", "play")
	play.Env, play.Stdout, play.Stderr, p.screen = p.environment, written, written, bufio.NewReader(screen)
	if p.keys, err = play.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(play.Start(), written.Close()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = play.Wait(), screen.Close() }) // a fault, or the end of the test, has stopped it
	return p
}

// elsewhere runs a command in another process.
func (p *prompted) elsewhere(line string) string {
	p.t.Helper()
	if p.keys != nil { // more comments than a pipe holds: once they are written, the sitting is waiting for a line
		fmt.Fprint(p.keys, strings.Repeat("#\n", 1<<17))
	}
	cmd := exec.Command("scarbook", strings.Fields("campaign "+line)...)
	cmd.Env = p.environment
	out, err := cmd.CombinedOutput()
	if err != nil {
		p.t.Fatalf("%s: %v: %s", line, err, out)
	}
	return string(out)
}

// types enters a line, and reads the screen until each of the wanted texts has come, in order.
func (p *prompted) types(line string, wanted ...string) {
	p.t.Helper()
	fmt.Fprintln(p.keys, line)
	stop := time.AfterFunc(time.Minute, func() { _ = p.keys.Close() }) // which ends the sitting, and so the wait
	defer stop.Stop()
	for seen := ""; len(wanted) > 0; {
		row, err := p.screen.ReadString('\n')
		if seen += row; strings.Contains(row, wanted[0]) {
			wanted = wanted[1:]
		} else if err != nil {
			p.t.Fatalf("after %q, no %q in:\n%s", line, wanted[0], seen)
		}
	}
}

func TestADieIsNotGivenToAQuestionThatWasNeverShown(t *testing.T) {
	t.Parallel()
	p := sitDown(t)
	p.types("attack maud ogre-1", "? Maud: to hit")
	p.elsewhere("answer 20 --as maud")
	p.types("4", "has already been answered")
	if show := p.elsewhere("show"); !strings.Contains(show, "? Maud: damage") {
		t.Errorf("the damage is no longer asked for:\n%s", show)
	}
}

func TestASittingShowsWhatOthersDoMeanwhile(t *testing.T) {
	t.Parallel()
	p := sitDown(t)
	p.types("note Here", "#3 Here")
	p.elsewhere("note There")
	p.elsewhere("attack maud ogre-1 --as maud")
	p.types("", "Meanwhile", "There", "? Maud: to hit") // Enter rolls nothing that it has not shown
	p.types("1", "Maud attacks Ogre 1: miss")
	p.elsewhere("delete Barrow")
	p.types("show", "has been deleted")
}
