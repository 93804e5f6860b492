package campaign_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
)

func TestUndoingASoakReturnsTheDieTheWoundAndTheDate(t *testing.T) {
	tb := sit(t, "soak")
	tb.do(against(goblins(1)))
	before := tb.state()
	tb.do(hit("goblin", "ysolde"), face(4), pick("soak"), face(2), pick("take it"))
	after := tb.state()
	equal(t, len(tb.who("ysolde").Timers), 2)
	tb.restart()
	tb.dice = nil // nothing is rolled again
	for range 2 {
		tb.do(campaign.Undo{})
		sameState(t, tb.state(), before)
		equal(t, tb.view().Redo, "Goblin attacks Ysolde: Major")
		tb.do(campaign.Redo{})
		sameState(t, tb.state(), after)
	}
	tb.refused(campaign.Referee, campaign.Redo{}, campaign.BadInput, "nothing to redo")
}

func TestUndoOffersTheSameDiceAndKeepsUnrelatedChanges(t *testing.T) {
	tb := sit(t, "locations")
	wrong := tb.do(against(goblins(3)), hit("brannoc", "goblin 2"), face(4))
	tb.must(campaign.Request{Who: tb.player("maud"), Command: campaign.EditCharacter{Set: map[string]string{"weapon": "dagger"}}})
	tb.do(hit("goblin 1", "pell"), face(1), campaign.Undo{Entry: wrong.Seq})
	tb.do(hit("brannoc", "goblin 3"), campaign.Answer{Do: campaign.SameDice})
	equal(t, tb.who("goblin 2").Picture.Summary, "unhurt")
	equal(t, tb.who("goblin 3").Picture.Summary, "left leg Injured")
	equal(t, tb.who("pell").Picture.Summary, "weapon arm Injured")
	equal(t, tb.who("maud").Sheet.Weapon.Name, "dagger")
	equal(t, tb.view().Redo, "")
	tb.refused(campaign.Referee, campaign.Undo{Entry: wrong.Seq}, campaign.Stale, "already")
}

func TestUndoListsWhatDependsOnAnEntryBeforeTakingItBack(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(2)))
	before := tb.state()
	first := tb.do(hit("goblin 1", "brannoc"), face(2))
	tb.do(hit("goblin 2", "brannoc"), face(3))
	plan, err := tb.UndoPlan(first.Seq)
	if err != nil || len(plan) != 2 {
		t.Fatalf("the plan is %v, %v", plan, err)
	}
	tb.refused(campaign.Referee, campaign.Undo{Entry: first.Seq}, campaign.Impossible, "Goblin 2 attacks Brannoc")
	tb.do(campaign.Undo{Entry: first.Seq, All: true})
	sameState(t, tb.state(), before)
	lacks(t, tb.sent(campaign.TV), "attacks")
}

func TestSomeoneElsesChangeDoesNotCostTheRedo(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1)), hit("goblin", "brannoc"), face(2), campaign.Undo{})
	tb.do(campaign.Ruling{Who: "maud", Track: "HP", By: -1}, campaign.Redo{})
	equal(t, tb.who("brannoc").Picture.Summary, "15 of 17 HP")
	equal(t, tb.who("maud").Picture.Summary, "6 of 7 HP")
}

func TestUndoBringsBackAFightThatWasClearedAway(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(2)), campaign.EndFight{})
	before := tb.state()
	tb.do(skip(1, clock.Day))
	lacks(t, tb.state(), "Goblin")
	tb.do(campaign.Undo{})
	sameState(t, tb.state(), before)
}

func TestUndoNeverLeavesTwoFightsRunning(t *testing.T) {
	tb := sit(t, "hp")
	pause := tb.do(against(goblins(1)), campaign.PauseFight{})
	tb.do(against(goblins(2)), campaign.Undo{Entry: pause.Seq, All: true})
	lacks(t, tb.state(), "Goblin ×2")
}

func TestUndoBringsNobodyBackWhoMissedAChangeOfHarmSystem(t *testing.T) {
	tb := sit(t, "hp")
	gone := tb.do(campaign.Remove{Who: refs("maud")})
	tb.do(campaign.ChangeRules{Rules: "soak"})
	tb.refused(campaign.Referee, campaign.Undo{Entry: gone.Seq}, campaign.Impossible, "harm system")
}

func TestTheStartOfACampaignCannotBeUndone(t *testing.T) {
	tb := sit(t, "hp")
	tb.refused(campaign.Referee, campaign.Undo{}, campaign.BadInput, "nothing to undo")
	tb.refused(campaign.Referee, campaign.Undo{Entry: 1}, campaign.BadInput, "cannot be undone")
	tb.refused(campaign.Referee, campaign.Undo{Entry: 9}, campaign.BadInput, "no entry 9")
}
