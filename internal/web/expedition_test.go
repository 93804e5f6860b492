package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/expedition"
	"github.com/scarbook/scarbook/internal/web/browsertest"
	"github.com/scarbook/scarbook/sheet"
)

const errand = `name: <b>An errand</b>
members: [{name: Brann, hp: 900, weapon: sword}]
legs:
  - {fight: [{name: "Imp, lesser", hp: 1, count: 1d2}], tactics: {retreat: 1}}
  - travel: 2 road to Ashby (haven)
`

func TestAnExpeditionIsPlannedWithoutWritingAFile(t *testing.T) {
	g := newGame(t, "qualitative", "burden", "fatigue")
	g.do(campaign.Hazard{Who: []campaign.Ref{"Maud"}, Severity: sheet.Serious})
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Tap("Road", "Expedition")
	p.In("Result").Sees("all home", "Brannoc", "The burial chamber")
	p.In("Under every system").Sees("locations", "Turned back")
	shots(p, "expedition")

	path := filepath.Join(t.TempDir(), "errand.yaml")
	if err := os.WriteFile(path, []byte(errand), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Tap("Load, paste or download")
	p.Upload(path)
	p.In("Result").Sees("<b>An errand</b>", "Brann")
	p.In("Add a leg").Tap("Town")
	p.In("Leg 3").Fill("For how long", "a while")
	p.Sees("Leg 3:")
	p.In("Leg 3").Tap("Move up")
	p.Sees("Leg 2:")
	p.In("Leg 2").Fill("For how long", "1 week")
	p.In("Leg 3").Fill("Wandering monsters", "1d4 wolfs, gobbling")
	p.Sees("Leg 3:", "Goblin")
	p.In("Leg 3").Fill("Wandering monsters", "")
	p.Tap("The figures, by person")
	p.In("Result").Sees("1. Fight: Imp, lesser ×1d2", "2. Town, 1 week", "3. Travel, 2 road to Ashby")

	// Maud's wound has four weeks to heal, and one of them passes in town.
	p.Fill("Who goes", "The campaign's party")
	p.In("Leg 1").Tap("Remove")
	p.In("Result").Sees("100% all home", "Maud", "21.0 of healing")
	p.Reload()
	p.In("Result").Sees("21.0 of healing")
	p.In("Leg 2").Tap("More")
	p.Tap("Standing orders")
	shots(p, "expedition-open")

	status, file, _ := strings.Cut(fetched(p, "POST", g.url("/expedition/expedition.yaml"), `new FormData(document.getElementById("lab-form"))`), " ")
	e, err := expedition.Reader{}.Read("expedition.yaml", strings.NewReader(file))
	if err != nil || e.Rules.Name() != "qualitative" || e.Rules.Burden.Rule != "fatigue" || !strings.Contains(file, "level: 3") {
		t.Fatalf("the download has status %s and error %v:\n%s", status, err, file)
	}
}
