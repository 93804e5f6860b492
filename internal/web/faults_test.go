package web_test

import (
	"slices"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/internal/web/browsertest"
	"github.com/scarbook/scarbook/sheet"
)

// These are the ways in which trackers are known to let their users down.

func TestAnEmptyBrowserFindsEverythingAndErasesNothing(t *testing.T) {
	g, b := newGame(t, "hp"), browsertest.Start(t)
	first := g.referee(b, browsertest.Laptop)
	first.Tap("Start")
	first.In("Pell").Tap("Hit")
	first.In("Question").Tap("3.")
	seq := g.view().Seq
	same(t, "in another browser", g.referee(b, browsertest.Laptop).Text(), first.Text())
	same(t, "entries in the log", g.view().Seq, seq)
}

func TestAPausedFightResumesAtItsOpenQuestionAndItsWoundsOutlastAnother(t *testing.T) {
	g := newGame(t, "locations")
	g.do(fightWith("Goblin", 2))
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.In("Pell").Tap("Hit")
	p.In("Question").Tap("4.")
	p.In("Brannoc").Tap("Hit")
	p.In("Question").Tap("5.")
	question, foes := p.In("Question").Text(), p.In("Foes").Text()

	p.Tap("Prep")
	p.Fill("Monster", "Ogre")
	p.Tap("Save it")
	p.In("Ogre").Tap("Start")
	p.In("Pell").Sees("Injured")
	p.In("Foes").Sees("Ogre")
	p.Lacks("shatter")
	p.Tap("End the fight", "Move on")
	p.In("Goblin ×2").Tap("Resume")
	same(t, "the question", p.In("Question").Text(), question)
	same(t, "the foes", p.In("Foes").Text(), foes)
}

func TestARetriedTapCountsOnce(t *testing.T) {
	g := newGame(t, "hp")
	g.do(fightWith("Ogre", 1))
	line := g.wire()
	p := browsertest.Start(t).Open(browsertest.Phone, line.via(g.link(store.PlayerLink, "Pell")))
	line.lostAnswers.Store(3)
	p.In("Ogre").Tap("Attack")
	same(t, "answers still to lose", line.lostAnswers.Load(), 0)
	same(t, "blows begun", len(g.view().Prompts), 1)
}

func TestTheSecondAnswerToAQuestionIsToldSo(t *testing.T) {
	g, b := newGame(t, "locations"), browsertest.Start(t)
	g.do(fightWith("Goblin", 1), campaign.Attack{Who: "Goblin", Target: "Brannoc", Outcome: "hit"}, campaign.Answer{Faces: []int{5}})
	p := g.player(b, "Brannoc")
	p.In("Question").Sees("shatter")
	browsertest.Eval[bool](p, `document.addEventListener("htmx:sse:before:message", e => e.preventDefault()), true`) // a slow stream
	g.referee(b, browsertest.Laptop).In("Question").Tap("Take it")
	p.In("Question").Tap("Shatter")
	p.Sees("already been answered")
	same(t, "Brannoc's wounds", len(g.creature("Brannoc").Wounds), 1)
}

func TestAPhoneThatWakesCatchesUpAndOverwritesNothing(t *testing.T) {
	g, b := newGame(t, "hp"), browsertest.Start(t)
	line := g.wire()
	p := b.Open(browsertest.Phone, line.via(g.link(store.PlayerLink, "Pell")))
	tv := b.Open(browsertest.TV, g.link(store.TVLink, ""))
	p.Tap("Edit the sheet")
	p.Fill("Strength", "2")
	line.cut()
	p.Sees("Out of touch")
	g.do(campaign.EditCharacter{Who: "Pell", Set: map[string]string{"attack": "7"}}, fightWith("Ogre", 1))
	tv.Sees("Round 1", "Ogre")
	line.down.Store(false)
	p.Lacks("Out of touch")
	p.Tap("Save the sheet")
	pell := g.creature("Pell").Sheet
	same(t, "the referee's change and the player's", [2]int{pell.Attack, pell.Str}, [2]int{7, 2})
}

func TestLiveUpdatesKeepWhatIsTypedAndWhatIsOpen(t *testing.T) {
	g := newGame(t, "hp")
	g.do(fightWith("Goblin", 2))
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Tap("A fall, poison")
	p.Fill("Cause", "a pit")
	p.Fill("Damage", "2")
	p.In("A fall, poison").Tap("Maud")
	g.do(campaign.AddFoes{Foes: campaign.Foes{Monster: "Ogre", Side: "Brutes"}}, campaign.Ruling{Who: "Pell", Condition: "dying"}, campaign.NextRound{})
	p.Sees("Round 2", "BLEEDING")
	same(t, "the cause", p.Value("Cause"), "a pit")
	p.Tap("Deal it")
	p.In("Maud").Sees("5 of 7")
	p.In("Ysolde").Sees("11 of 11")
	same(t, "the cause afterwards", p.Value("Cause"), "")
}

func TestAHiddenOgreUnderAnAliasStaysSoAfterARestart(t *testing.T) {
	g, b := newGame(t, "hp"), browsertest.Start(t)
	g.do(fightWith("Goblin", 1))
	referee, player := g.referee(b, browsertest.Laptop), g.player(b, "Pell")
	referee.Tap("Add foes")
	add := referee.In("Add foes")
	add.Fill("Monster", "Ogre")
	add.Fill("Alias", "A huge shape")
	add.Tap("Hidden", "Add them")
	g.Restart()
	referee.Reload()
	player.Reload()
	referee.In("Ogre").Sees("hidden")
	player.Lacks("ogre", "huge shape")
	referee.Tap("Hide, reveal")
	referee.In("Hide, reveal").Tap("Ogre", "Reveal")
	player.Sees("A huge shape")
	player.Lacks("ogre")
}

func TestUndoingASoakOnAnotherDeviceReturnsTheDieTheWoundAndTheDate(t *testing.T) {
	g, b := newGame(t, "soak"), browsertest.Start(t)
	g.do(fightWith("Goblin", 1))
	laptop, phone := g.referee(b, browsertest.Laptop), g.referee(b, browsertest.Phone)
	laptop.In("Ysolde").Tap("Hit")
	laptop.In("Question").Tap("4.", "Soak", "3.", "usual")
	laptop.In("Ysolde").Sees("Hit Dice 1 of 2", "Wounds 1 of 4")
	soaked := g.view().Timeline
	same(t, "timers", len(soaked), 2)

	phone.Tap("Undo Goblin attacks Ysolde")
	laptop.In("Ysolde").Sees("Hit Dice 2 of 2", "Wounds 0 of 4")
	same(t, "timers after the undo", len(g.view().Timeline), 0)
	phone.Tap("Redo")
	laptop.In("Ysolde").Sees("Hit Dice 1 of 2", "Wounds 1 of 4")
	same(t, "the same dates again", slices.Equal(g.view().Timeline, soaked), true)
}

func TestMinusOneNeedsNoMinusKey(t *testing.T) {
	g := newGame(t, "hp")
	p := g.player(browsertest.Start(t), "Maud")
	p.Tap("Edit the sheet", "Attack bonus: one less", "Save the sheet")
	same(t, "Maud's attack bonus", g.creature("Maud").Sheet.Attack, -1)
}

func TestAMaimedLegIsStillMaimedAfterAYear(t *testing.T) {
	g := newGame(t, "locations")
	leg := campaign.Hazard{Who: []campaign.Ref{"Maud"}, Severity: sheet.Light, Place: "left-leg"}
	g.do(leg, leg, campaign.Answer{Faces: []int{1}})
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.In("Bleeding").Sees("Maud", "10 minutes")
	p.Tap("Clock", "30 minutes")
	p.Sees("Day 1, 06:10", "bleeds out now")
	p.Tap("Tend Maud")
	p.Fill("Any other length", "1 year")
	p.In("Preview").Sees("day 366")
	p.In("Preview").Tap("Let it pass")
	p.Sees("Day 366")
	p.Tap("Party")
	p.In("Maud").Sees("Maimed (left leg)", "for good")
}

func TestTenFoesEachGetTheirOwnHitPoints(t *testing.T) {
	g := newGame(t, "hp")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Fill("Monster", "Ogre (4+1 HD)")
	p.Fill("How many", "10")
	p.Tap("Start")
	p.Sees("Ogre 10")
	rolled := map[int]bool{}
	for _, ogre := range g.view().Fight.Sides[1].Members {
		rolled[ogre.Tracks[0].Value] = true
	}
	if len(rolled) < 2 {
		t.Errorf("all ten have the same hit points: %v", rolled)
	}
}
