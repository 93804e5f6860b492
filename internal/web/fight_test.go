package web_test

import (
	"testing"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/web/browsertest"
)

// openings gives, for each harm system, the real dice and choices of Brannoc's first blow on a bugbear, and what it leaves.
var openings = map[string]struct {
	taps   []string
	leaves string
}{
	"hp":          {[]string{"17.", "1."}, "1 damage"},
	"soak":        {[]string{"17.", "2.", "usual", "usual"}, "Major"},
	"qualitative": {[]string{"piercing", "17."}, "serious wound"},
	"ip":          {[]string{"17.", "1."}, "1 damage"},
	"locations":   {[]string{"usual", "17.", "4."}, "Injured"},
	"called":      {[]string{"Weapon arm", "8."}, "hampered"},
}

func TestAFightInEachSystemSurvivesAnUndoAndARestart(t *testing.T) {
	for _, system := range houserules.Default().Systems {
		about := system.About()
		t.Run(about.Name, func(t *testing.T) {
			server := servertest.Start(t, t.TempDir())
			p := browsertest.Start(t).Open(browsertest.Laptop, server.RefereeURL)
			p.Sees(about.Pitch[0], about.Pitch[1])
			p.In("How harm works").Tap(about.Title)
			p.Tap("Start with the example party")
			p.Fill("Monster", "Bugbear")
			p.Tap("How many: one less", "Start")
			p.Sees("Round 1")

			bugbear, question := p.In("Bugbear 1"), p.In("Question")
			unhurt := bugbear.Text()
			bugbear.Tap("Attack by Brannoc")
			question.Sees("%")
			shots(p, "fight-"+about.Name)
			question.Tap(openings[about.Name].taps...)
			p.In("Latest").Sees("Brannoc attacks Bugbear 1", openings[about.Name].leaves)
			hurt := bugbear.Text()

			p.Tap("Undo Brannoc attacks Bugbear 1")
			same(t, "after the undo", bugbear.Text(), unhurt)
			p.Tap("Redo Brannoc attacks Bugbear 1")
			same(t, "after the redo", bugbear.Text(), hurt)

			p.In("Pell").Tap("Attack by Bugbear 1")
			before := p.Text()
			server.Restart()
			p.Reload()
			same(t, "after the restart", p.Text(), before)

			question.Tap("Roll the rest")
			p.Tap("Next round")
			p.Sees("Round 2")
			p.Tap("End the fight")
			p.Sees("Aftermath")
			p.Tap("Move on")
			p.Sees("A new fight")
		})
	}
}

func same[T comparable](t *testing.T, when string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s:\n got %v\nwant %v", when, got, want)
	}
}
