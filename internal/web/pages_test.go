package web_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/internal/web/browsertest"
	"github.com/scarbook/scarbook/sheet"
)

func sheetJSON(t *testing.T, c campaign.CreatureView) string {
	t.Helper()
	data, err := json.Marshal(c.Sheet)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSavingASheetUntouchedChangesNothing(t *testing.T) {
	g := newGame(t, "called")
	g.do(fightWith("Dragon", 1), campaign.EditCharacter{Who: "Brannoc", Set: map[string]string{"tactics": "{soak: all, aim: head}", "notes": "one\ntwo"}})
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	for _, name := range []campaign.Ref{"Brannoc", "Maud", "Mule", "Dragon"} {
		before := sheetJSON(t, g.creature(name))
		p.Go(g.url("/edit?who=" + string(name)))
		p.Tap("Save the sheet")
		p.Sees("Edit the sheet")
		same(t, string(name), sheetJSON(t, g.creature(name)), before)
	}
}

func TestACharacterIsMadeFromTheFormAndASlipIsExplained(t *testing.T) {
	g := newGame(t, "hp")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Tap("Party", "New character")
	const name = `<b>Wat</b> & "co"`
	p.Fill("Name", name)
	p.Fill("Attack 1", "sord")
	p.Fill("Whole set", "chain")
	p.Tap("Part by part")
	p.Fill("Head", "none")
	p.Tap("Save the sheet")
	p.Sees("sord", "sword")
	same(t, "the party after a slip", len(g.view().Party), 5)
	p.Fill("Attack 1", "sword")
	p.Tap("Save the sheet")
	p.In("Question").Tap("6.")
	p.In(name).Sees("6 of 6")
	p.Tap(name)
	p.Sees("sword (1d8", "chain; head: none")
}

func TestRulesThatDoNotFitAreExplainedAsTheyArePicked(t *testing.T) {
	p := browsertest.Start(t).Open(browsertest.Laptop, servertest.Start(t, t.TempDir()).RefereeURL)
	p.Glimpse("first-visit")
	p.Lacks("has no hit points")
	p.Tap("Hit locations")
	p.Sees("has no hit points")
}

func TestTheRefereeCanOverruleTheImpossible(t *testing.T) {
	g := newGame(t, "hp")
	g.do(fightWith("Goblin", 1))
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Tap("Clock", "An hour")
	p.Sees("A fight is still on", "Day 1, 06:00")
	p.Tap("Do it anyway")
	p.Sees("Day 1, 07:00")
	p.Lacks("Do it anyway")
}

func TestAFightCanBeRunFromTheKeyboard(t *testing.T) {
	g := newGame(t, "hp")
	g.do(fightWith("Ogre", 1))
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Press(kb.ArrowRight + kb.ArrowRight + "s")
	p.Press(kb.ArrowLeft + kb.ArrowLeft + "a")
	p.In("Question").Sees("Ysolde attacks Ogre")
	p.Press("18")
	p.In("Question").Sees("damage")
	p.Press("2")
	p.In("Latest").Sees("d20: 18", "2 damage")
	p.Press("n")
	p.Sees("Undo Round 2")
	p.Press("u")
	p.Sees("Redo Round 2")
	p.Press("?")
	p.Sees("The same dice again")
}

func TestABigRollIsGivenAsATotal(t *testing.T) {
	g := newGame(t, "hp")
	g.do(campaign.Hazard{Who: []campaign.Ref{"Brannoc"}, Damage: dice.Of(6, 6)})
	p := g.referee(browsertest.Start(t), browsertest.Phone)
	p.Glimpse("keypad")
	p.In("Question").Tap("4", "1", "Enter total")
	p.Sees("cannot come to 41")
	p.In("Question").Tap("Erase", "Erase", "1", "4", "Enter total")
	p.In("Brannoc").Sees("3 of 17")
}

func TestASheetTakesRulingsChecksDescriptionsAndLevels(t *testing.T) {
	g := newGame(t, "soak")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Tap("Pell", "Rulings by hand")
	p.In("Ruling on Hit Dice").Tap("one less", "Set")
	p.Sees("Hit Dice 1 of 2", "a Hit Die returns")
	p.Fill("Time left", "2 hours")
	p.Tap("Set the timer")
	p.Sees("day 1, 08:00")
	p.Fill("A wound for the sheet", "broken nose")
	p.Tap("Add the wound", "Broken nose")
	p.Fill("In your own words", "It whistles.")
	p.Tap("Describe")
	p.In("Broken nose").Sees("It whistles.")
	p.Tap("A save or a check", "Bonus: one less", "Call for it")
	p.In("Question").Sees("pass on 17–20: 20%")
	p.In("Question").Tap("17.")
	p.Tap("Level up")
	p.Sees("level 3", "Hit Dice 2 of 3")
}

func TestChangingTheHarmSystemOffersTheNearestState(t *testing.T) {
	g := newGame(t, "qualitative")
	g.do(campaign.Hazard{Who: []campaign.Ref{"Maud"}, Severity: sheet.Serious})
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Tap("Campaign")
	p.In("How harm works").Tap("Hit points")
	p.Tap("Change to this system")
	p.In("Question").Sees("Maud had")
	p.In("Question").Tap("Take the nearest")
	p.Tap("Party")
	p.In("Maud").Sees("4 of 7", "serious wound")
}

func TestADeletedCampaignComesBackAndABackupOverwritesNothing(t *testing.T) {
	g := newGame(t, "hp")
	g.do(campaign.Ruling{Who: "Pell", Track: "HP", Value: "4"})
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	backup := filepath.Join(t.TempDir(), "backup.json")
	if err := os.WriteFile(backup, []byte(fetch(p, g.url("/backup.json"))), 0o600); err != nil {
		t.Fatal(err)
	}
	g.do(campaign.Ruling{Who: "Pell", Track: "HP", Value: "1"})
	p.Tap("Campaign", "Delete The Barrow Road")
	p.Lacks("Your campaigns")
	p.Tap("Bring back", "Restore a backup")
	p.Upload(backup)
	p.Tap("Restore it")
	p.In("Pell").Sees("4 of 9")
	p.Go(g.url(""))
	p.In("Pell").Sees("1 of 9")
}

func fetch(p *browsertest.Page, url string) string {
	quoted, _ := json.Marshal(url)
	return browsertest.Eval[string](p, "fetch("+string(quoted)+").then(r => r.text())")
}

func TestRevokingAPlayerShutsTheirPhoneOutAtOnce(t *testing.T) {
	g, b := newGame(t, "hp"), browsertest.Start(t)
	phone := b.Open(browsertest.Phone, g.link(store.JoinLink, ""))
	phone.Tap("Play Pell")
	phone.Sees("9 of 9")
	referee := g.referee(b, browsertest.Laptop)
	referee.Tap("Players", "Pell", "Revoke Pell")
	phone.Lacks("The Barrow Road")
}

func TestEachSheetPrintsOnOnePageUnderAnySystem(t *testing.T) {
	for _, system := range houserules.Default().Names() {
		t.Run(system, func(t *testing.T) {
			g := bloodied(t, system)
			p := g.referee(browsertest.Start(t), browsertest.Laptop)
			p.Go(g.url("/print"))
			p.Shot("print-" + system)
			same(t, "pages", p.PrintedPages(), len(g.view().Party))
		})
	}
}

func TestAPhonesFirstLoadIsUnder150KB(t *testing.T) {
	g := newGame(t, "locations")
	g.do(fightWith("Goblin", 6))
	p := g.player(browsertest.Start(t), "Pell")
	// The stream is still open, so its first view is counted as the page over again.
	bytes := browsertest.Eval[int](p, `[...performance.getEntriesByType("navigation"), ...performance.getEntries()]
		.reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`)
	if t.Logf("%d bytes", bytes); bytes < 10_000 || bytes > 150_000 {
		t.Errorf("the first load is %d bytes", bytes)
	}
}
