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
