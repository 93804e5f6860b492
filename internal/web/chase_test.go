package web_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
)

func TestAgainstAnOgreTenEscapesNineLeadsItAndNoneIsCaughtUnderEitherBurden(t *testing.T) {
	for _, burden := range []string{"fatigue", "exhaustion"} {
		g := newGame(t, "soak", "burden", burden)
		p := g.form("/chase")
		p.Fill("From the bestiary", "Ogre")
		p.Sees("90′: 10 to escape, 9 to lead it")
		p.In("Pell").Tap("Escape")
		p.In("Maud").Tap("Lead it", "spellbook")
		p.In("Ysolde").Tap("Takes no part")
		p.Tap("Run")
		latest := p.In("Latest")
		latest.Sees("A chase: Brannoc caught", "Pell escapes", "Maud drops spellbook", "Maud leads the enemy", "Brannoc is caught")
		latest.Lacks("Ysolde is caught")
		same(t, burden, [3]int{g.tired("Pell"), g.tired("Maud"), g.tired("Brannoc")}, [3]int{10, 9, 0})
	}
}

func TestWhoeverIsDownIsCaughtHoweverLightTheirPack(t *testing.T) {
	g := newGame(t, "soak")
	g.do(campaign.Ruling{Who: "Maud", Condition: "down"})
	p := g.form("/chase?move=30")
	p.In("Maud").Lacks("Escape")
	p.In("What will happen").Sees("Maud is down, and could not run.")
}

func TestThePartyCanGiveChaseAtAnyRate(t *testing.T) {
	p := newGame(t, "soak").form("/chase")
	p.Fill("Other", "45")
	p.Tap("The party gives chase")
	p.Sees("45′: 5 to catch it")
	p.Lacks("to drive it")
	p.Tap("Run")
	p.In("Latest").Sees("A chase: the quarry is run down", "Maud runs the quarry down")
}

func TestEveryFaceOfTheEncounterDieTakesATurnAndIsShown(t *testing.T) {
	g := newGame(t, "soak", "burden", "fatigue")
	p := g.form("/dungeon")
	question, turn := p.In("Question"), p.In("This turn")
	p.Tap("Light a torch", "Light a lantern")
	p.Sees("31% , or 44% with treasure", "heavy armour of Brannoc and Ysolde")
	for _, c := range []struct {
		brings string
		taps   []string
	}{
		{"An encounter To the table", []string{"1."}},
		{"A clue, and an encounter", []string{"2.", "1."}},
		{"A local event", []string{"3.", "2."}},
		{"The party tires", []string{"4.", "6.", "Take 1 Fatigue"}},
		{"A lantern needs oil", []string{"5.", "6."}},
	} {
		p.Tap("A turn, with real dice")
		question.Tap(c.taps...)
		turn.Sees(c.brings)
	}
	same(t, "Maud", g.tired("Maud"), 1)
	p.In("Lights").Sees("A lantern out", "A torch 10m left")

	p.Tap("Hauling treasure", "A turn, with real dice")
	question.Tap("4.", "2.", "Rest a turn")
	turn.Sees("and an encounter")
	p.Sees("Day 1, 07:10", "The party has no light.")
	p.In("A lantern").Tap("Renew")
	p.In("A lantern").Sees("4h left")
	p.In("A torch").Tap("Put away")
	p.In("Lights").Lacks("A torch out")

	p.Tap("Clock", "A turn", "Road", "Dungeon")
	p.Lacks("To the table")
}

func TestWhenScarbookRollsADungeonTurnThePartyStillChoosesWhetherToRest(t *testing.T) {
	g := newGame(t, "soak")
	g.do(campaign.ChangeRules{File: "rules: soak\nsettings: {encounter_die: [{name: stairs, tires: 2}, {name: stairs, tires: 2}]}"})
	p := g.form("/dungeon")
	p.Tap("A turn, and roll")
	p.In("Question").Tap("Take 2 exhaustion")
	same(t, "Maud", g.tired("Maud"), 2)
}

func TestTheDungeonsTablesAreChangedOnTheirPages(t *testing.T) {
	g := newGame(t, "soak")
	g.changeTable("lights", "Name of new row 1", "candle", "Value of new row 1", "12")
	g.changeTable("encounter_die", "Name of row 2", "a draught", "Puts out of row 2", "candle")
	p := g.form("/dungeon")
	p.Tap("Light a candle 12 turns", "A turn, with real dice")
	p.In("Question").Tap("2.", "6.")
	p.Sees("A draught", "A candle goes out")
}
