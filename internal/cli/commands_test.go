package cli_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/internal/cli"
)

// page is a command's --help.
type page struct {
	command, text string
	isGroup       bool
}

// helpPages returns the help of a command and of all those under it.
func helpPages(t *testing.T, words ...string) []page {
	t.Helper()
	text, err := exec.Command("scarbook", append(slices.Clone(words), "--help")...).Output()
	if err != nil {
		t.Fatal(words, err)
	}
	pages := []page{{command: strings.Join(append([]string{"scarbook"}, words...), " "), text: string(text)}}
	for _, list := range regexp.MustCompile(`(?m)^(?:Available Commands|Campaigns|Looking|Odds|`+cli.Topics()+`):\n(?:.+\n)+`).FindAllString(string(text), -1) {
		for _, name := range regexp.MustCompile(`(?m)^  (\S+)`).FindAllStringSubmatch(list, -1) {
			pages[0].isGroup = true
			pages = append(pages, helpPages(t, append(slices.Clone(words), name[1])...)...)
		}
	}
	return pages
}

// otherUses go on from the end of cli.OrderExamples.
const otherUses = `campaign import-monsters monsters.txt
campaign correct-guess lurker --key size --value giant
campaign remove-monsters lurker
campaign drop pell red-chalk --pile Cache
campaign leave-pile Cache
campaign odds Ambush
campaign advise Ambush --fights 100
campaign balance Ambush --fights 100
campaign expedition expedition.yaml --runs 10
campaign play < /dev/null
campaign start-fight --foes wolf
campaign change-rules --rules locations --roll
campaign attack brannoc wolf
campaign weigh
campaign answer cancel
campaign pause-fight
campaign ruling maud --condition dying
campaign tend maud
campaign ruling pell --condition dying
campaign skip 1 day --roll
campaign confirm-death pell
campaign show
campaign log
campaign recap
campaign bestiary
campaign rules
campaign forecast road
campaign forecast trip 1 road
campaign forecast camp
campaign forecast chase 90
campaign forecast dungeon
campaign invite tv
campaign links
campaign revoke referee
campaign export barrow.json
campaign backups
campaign delete "The Long Barrow"
campaign undelete "The Long Barrow"
campaign delete "The Long Barrow"
campaign purge "The Long Barrow"
campaign restore barrow.json
campaign list
example duel
advise duel.yaml
balance duel.yaml --fights 100
compare duel.yaml --fights 100
odds duel.yaml
fight duel.yaml
expedition expedition.yaml --runs 10
trip trip.yaml
bestiary
import monsters.txt
body --size ogre
chase --move 90 --fatigue 9
rest --level 3
dist 2d6
roll 2d6
rules
schema trip`

func TestEveryCommandHasAnExampleAndPrintsOneJSONDocument(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the examples are quoted for sh")
	}
	home := t.TempDir()
	run := func(line string) []byte {
		var problems strings.Builder
		shell := exec.Command("sh", "-ec", line)
		shell.Dir, shell.Env, shell.Stderr = home, []string{"HOME=" + home, "PATH=" + os.Getenv("PATH")}, &problems
		out, err := shell.Output()
		if err != nil {
			t.Errorf("%s: %v\n%s", line, err, &problems)
		}
		return out
	}
	run(`for name in duel trip expedition; do scarbook example $name > $name.yaml; done; echo 'Lurker: AC 6 [13], HD 2, Att 1 × bite (1d6)' > monsters.txt`)
	var uses []string
	for line := range strings.SplitSeq(cli.OrderExamples, "\n") {
		uses = append(uses, "scarbook campaign "+line+" --seed 1")
	}
	for line := range strings.SplitSeq(otherUses, "\n") {
		uses = append(uses, "scarbook "+line)
	}
	for _, use := range uses {
		if out := run(use + " --json"); !json.Valid(out) {
			t.Errorf("%s --json prints %.200q", use, out)
		}
	}

	// Help and completion scripts are not results, and serve never ends: it has tests of its own.
	exempt := regexp.MustCompile(`^scarbook (help|completion|serve)\b`)
	for _, p := range helpPages(t) {
		_, examples, _ := strings.Cut(p.text, "\nExamples:\n")
		if examples, _, _ = strings.Cut(examples, "\n\n"); !strings.Contains(examples, p.command) {
			t.Errorf("%s --help has no example", p.command)
		}
		tried := slices.ContainsFunc(uses, func(use string) bool { return strings.HasPrefix(use+" ", p.command+" ") })
		if !tried && !p.isGroup && !exempt.MatchString(p.command) {
			t.Errorf("%s is never tried with --json", p.command)
		}
	}
}
