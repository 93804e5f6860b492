package cli_test

import (
	"bufio"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// readersFiles are the files that the manual takes its reader to have.
var readersFiles = txtar.Parse([]byte(`
-- ours.yaml --
settings: {to_hit: beat}
-- theirs.yaml --
settings: {death_roll: earlier_only}
-- notes/monsters/lurker.txt --
Lurker: AC 6 [13], HD 2, Att 1 × bite (1d6), MV 90' (30'), ML 8
-- ambush.yaml --
sides: [{members: [{name: Odo}]}, {members: [{monster: lurker}]}]
`))

// shown is a command in the manual, and what the manual says that it prints.
type shown struct {
	command string
	prints  []string
}

func commandsIn(page string) (all []shown) {
	for _, block := range regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```").FindAllStringSubmatch(page, -1) {
		ours := false
		for line := range strings.Lines(block[2]) {
			command, prompted := strings.CutPrefix(strings.TrimSpace(line), "$ ")
			switch {
			case prompted || block[1] == "sh":
				command, _, _ = strings.Cut(strings.Replace(command, "go run . ", "scarbook ", 1), " #")
				if ours = strings.HasPrefix(command, "scarbook "); ours {
					all = append(all, shown{command: command})
				}
			case ours && command != "" && !strings.Contains(command, "…"):
				all[len(all)-1].prints = append(all[len(all)-1].prints, command)
			}
		}
	}
	return all
}

func TestTheManualsCommandsRunAndPrintWhatItShows(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the manual's commands need sh")
	}
	pages, _ := filepath.Glob("../../docs/*.md") // the patterns are well formed
	systems, _ := filepath.Glob("../../docs/harm/*.md")
	files, err := txtar.FS(readersFiles)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range slices.Concat([]string{"../../README.md"}, pages, systems) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			page, err := os.ReadFile(path)
			home := t.TempDir()
			if err := errors.Join(err, os.CopyFS(home, files)); err != nil {
				t.Fatal(err)
			}
			for _, c := range commandsIn(string(page)) {
				c.run(t, home)
			}
		})
	}
}

func (c shown) run(t *testing.T, home string) {
	t.Helper()
	shell := exec.Command("sh", "-ec", c.command)
	shell.Dir, shell.Env = home, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}
	shell.Stdin = strings.NewReader(strings.Repeat("\n", 10_000)) // Enter rolls, or follows the tactics
	if strings.HasPrefix(c.command, "scarbook serve") {
		// A test opens no browser, and listens on this computer alone.
		shell.Args[2] = "exec " + c.command + " --open=false --addr 127.0.0.1:0"
		startsServing(t, shell)
		return
	}
	out, err := shell.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", c.command, err, out)
	}
	for _, line := range c.prints {
		if !strings.Contains(string(out), line) {
			t.Errorf("%s does not print %q, but\n%s", c.command, line, out)
		}
	}
}

func startsServing(t *testing.T, server *exec.Cmd) {
	t.Helper()
	out, err := server.StdoutPipe()
	if err := errors.Join(err, server.Start()); err != nil {
		t.Fatal(err)
	}
	first, err := bufio.NewReader(out).ReadString('\n')
	if err := errors.Join(err, server.Process.Signal(os.Interrupt), server.Wait()); err != nil || !strings.Contains(first, "running") {
		t.Errorf("%s: %v, after %q", server.Args[2], err, first)
	}
}

func TestEveryLinkInTheManualLeadsToAFile(t *testing.T) {
	for _, pattern := range []string{"../../*.md", "../../docs/*.md", "../../docs/harm/*.md"} {
		pages, _ := filepath.Glob(pattern)
		for _, path := range pages {
			page, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, link := range regexp.MustCompile(`\]\(([^):#]+)[)#]`).FindAllSubmatch(page, -1) {
				if _, err := os.Stat(filepath.Join(filepath.Dir(path), string(link[1]))); err != nil {
					t.Errorf("%s: %v", path, err)
				}
			}
		}
	}
}
