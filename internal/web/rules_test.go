package web_test

import (
	"strings"
	"testing"

	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/internal/web/browsertest"
)

func TestHouseRulesAreChangedOnThePageAndReachTheHandoutAndTheFile(t *testing.T) {
	g := newGame(t, "hp")
	chromium := browsertest.Start(t)
	p := g.referee(chromium, browsertest.Laptop)
	p.Tap("Rules", "All harm systems")
	p.In("All harm systems").Sees("our ruling")
	p.In("All harm systems").Fill("Save target", "12")
	p.In("All harm systems").Tap("Save these settings")
	p.In("Your changes").Sees("Save target: 12 in place of 15")
	shots(p, "rules")

	p.In("All harm systems").Tap("Armour")
	p.Fill("Worth of plate", "7")
	p.Fill("Name of new row 1", "bronze")
	p.Fill("Worth of new row 1", "many")
	p.Tap("Save the table")
	p.Sees(`"many" is not a number`)
	p.Fill("Worth of new row 1", "3")
	p.Tap("Close", "Save the table")
	p.Sees("Saved.", "bronze")

	p.Tap("Back to the house rules")
	file := linked(p, "Download the file")
	if want := "rules: hp\nsettings:\n  armor:\n    bronze: {worth: 3, heavy: false}\n    plate: {worth: 7}\n  save_target: 12\n"; file != want {
		t.Errorf("the file is\n%s", file)
	}
	player := g.player(chromium, "Pell")
	player.Tap("Rules")
	player.Sees("the rules we play by", "bronze", "†")
	player.Lacks("Download the file")

	p.In("Your changes").In("Armour").Tap("Put it back")
	player.Lacks("bronze")
	p.Upload(tempFile(t, "ours.yaml", strings.Replace(file, "bronze", "bone", 1)))
	p.Tap("Play by this file")
	player.Sees("bone")
	p.Tap("The players’ handout")
	shots(p, "handout")
}

func TestRulesThatDoNotFitAreExplainedBeforeTheyAreSaved(t *testing.T) {
	g := newGame(t, "hp")
	p := g.referee(browsertest.Start(t), browsertest.Phone)
	p.Go(g.url("/rules"))
	p.Fill("Harm system", "locations")
	picked, err := houserules.Default().Under("locations")
	if err != nil {
		t.Fatal(err)
	}
	p.Sees(picked.Misfits()[0])
	if g.table().Now().Rules().Name() != "hp" {
		t.Fatal("looking changed the rules")
	}
	p.Tap("Play by these")
	p.Sees("The harm system is now Hit locations")
}

func TestEveryTableOfTheRulesSavesUnchangedAndCanBeAddedTo(t *testing.T) {
	g := newGame(t, "hp")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	for _, field := range houserules.Default().Fields() {
		if !field.IsTable() {
			continue
		}
		for p.Go(g.url("/rule-table?at=" + field.Key)); !p.Shows("Save the table"); {
			p.Go(browsertest.Eval[string](p, `document.querySelector("main > .row:not(:first-child) a").href`))
		}
		p.Tap("Save the table")
		p.Sees("Saved.")
		if changes, err := g.table().Now().Rules().Changes(); err != nil || len(changes) > 0 {
			t.Fatalf("saving %s as it was changed %s, %v", field.Key, changes, err)
		}
		if field.Key == "weapons" || field.Key == "wound_tables" {
			shots(p, field.Key)
		}
	}
	p.Go(g.url("/rule-table?at=vehicles"))
	for label, value := range map[string]string{"Name": "sledge", "Slots": "40", "Teams": "mule: 1, camel: 1"} {
		p.Fill(label+" of new row 1", value)
	}
	p.Tap("Save the table")
	p.Sees("Saved.")
	if sledge := g.table().Now().Rules().Travel.Vehicles["sledge"]; sledge.Slots != 40 || sledge.Teams["camel"] != 1 {
		t.Errorf("the sledge is %+v", sledge)
	}
}
