package cli_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/cli"
)

func TestTheExamplesOfCampaignCommandsPlayThrough(t *testing.T) {
	t.Parallel()
	var script strings.Builder
	doubleQuoted := regexp.MustCompile(`"[^"]*"`)
	for line := range strings.SplitSeq(cli.OrderExamples, "\n") {
		line = doubleQuoted.ReplaceAllStringFunc(line, func(text string) string {
			return "'" + strings.ReplaceAll(strings.Trim(text, `"`), "'", "''") + "'"
		})
		fmt.Fprintf(&script, "exec scarbook campaign %s --seed 1 --data data\n", line)
	}
	path := filepath.Join(t.TempDir(), "examples.txtar")
	if err := os.WriteFile(path, []byte(script.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Files: []string{path}})
}

func TestARestoredCampaignCannotSteerTheTerminal(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("../store/testdata/format-1/hp.json")
	if err != nil {
		t.Fatal(err)
	}
	environment := append(os.Environ(), "SCARBOOK_DATA="+t.TempDir(), "CLICOLOR_FORCE=1", "NO_COLOR=")
	restore, show := exec.Command("scarbook", "campaign", "restore", "-"), exec.Command("scarbook", "campaign", "show")
	restore.Env, show.Env = environment, environment
	restore.Stdin = strings.NewReader(strings.ReplaceAll(string(file), "Broken nose", `Broken\u001b]0;title\u0007 nose`))
	if out, err := restore.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if out, err := show.Output(); err != nil || !strings.Contains(string(out), "Broken ]0;title  nose") {
		t.Errorf("%v: %q", err, out)
	}
}

func TestEveryCommandOfACampaignIsOneSubcommand(t *testing.T) {
	t.Parallel()
	help, err := exec.Command("scarbook", "campaign", "--help").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, spec := range campaign.Commands() {
		if found := strings.Count(string(help), "\n  "+spec.Name+" "); found != 1 && spec.Name != "create" {
			t.Errorf("%q is listed %d times; a command's name must not be one of the terminal's own", spec.Name, found)
		}
	}
}
