package campaign_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

// maimMaud ends a fight with Maud's left leg Maimed, and Maud bleeding.
func maimMaud(t *testing.T) *table {
	t.Helper()
	tb := sit(t, "locations")
	tb.do(against(goblins(2)), hit("goblin 1", "maud"), face(4), hit("goblin 2", "maud"), face(4), face(1))
	equal(t, len(tb.who("maud").Timers), 0) // the turn counts from the end of the fight
	tb.refused(campaign.Referee, skip(1, clock.Hour), campaign.Impossible, "a fight is still on")
	tb.do(campaign.EndFight{})
	return tb
}

func TestASkipStopsAtATimerThatWouldKillUntilTheRefereeConfirms(t *testing.T) {
	tb := maimMaud(t)
	start := tb.Now()
	tb.do(skip(3, clock.Week))
	equal(t, tb.Now(), start.Add(clock.Turn))
	equal(t, tb.who("maud").Condition, harm.Dying)
	equal(t, tb.View(campaign.TV).Timeline[0].Due, true)
	tb.refused(campaign.Referee, skip(1, clock.Day), campaign.BadInput, "confirm the death")
	tb.do(campaign.ConfirmDeath{})
	equal(t, tb.who("maud").Condition, harm.Dead)
}

func TestAfterAYearTheMaimedLegIsStillMaimedUntilItIsGrafted(t *testing.T) {
	tb := maimMaud(t)
	tb.must(campaign.Request{Who: tb.player("pell"), Command: campaign.Tend{}})
	tb.roll(skip(1, clock.Year))
	equal(t, tb.who("maud").Picture.Summary, "left leg Maimed")
	equal(t, tb.who("maud").Condition, harm.Standing)
	tb.do(campaign.SetMark{Who: "maud", Place: "Left leg", Text: "a goat's leg", Restores: true})
	equal(t, tb.who("maud").Picture.Summary, "unhurt")
	equal(t, tb.who("maud").Marks[0].String(), "a goat's leg (left leg)")
}

func TestAnOwedRollIsAskedForOnlyWhenItCouldMatterAndCountsFromTheBlow(t *testing.T) {
	tb := sit(t, "locations")
	hurt := tb.do(campaign.Hazard{Who: refs("maud"), Severity: sheet.Serious, Place: "head"}).At
	equal(t, tb.do(skip(13, clock.Day)).Prompt, "")
	tb.do(campaign.Skip{Until: campaign.UntilHealed}, face(2, 3))
	equal(t, tb.Now(), hurt.Add(5*clock.Week))
	equal(t, tb.who("maud").Picture.Summary, "unhurt")
}

func TestHitDiceReturnTogetherOrInTurn(t *testing.T) {
	for recovery, days := range map[string]clock.Duration{"together": 3, "in_turn": 6} {
		tb := sit(t, "soak")
		tb.do(campaign.ChangeRules{Settings: map[string]string{"recovery": recovery}})
		spent := tb.do(campaign.Ruling{Who: "brannoc", Track: "Hit Dice", By: -2}).At
		equal(t, tb.roll(campaign.Skip{Until: campaign.UntilHealed}).At, spent.Add(days*clock.Day))
	}
}

func TestANewWoundLeavesTheDatesOfOldOnes(t *testing.T) {
	tb := sit(t, "qualitative")
	cut := campaign.Hazard{Who: refs("pell"), Severity: sheet.Light}
	tb.do(cut, skip(1, clock.Day), cut)
	equal(t, tb.who("pell").Wounds[0].Heals.When, "day 4, 06:00")
	equal(t, tb.who("pell").Wounds[1].Heals.When, "day 5, 06:00")
}

func TestAWoundHealsOnlyWithAWeekOfRest(t *testing.T) {
	tb := sit(t, "soak")
	tb.do(campaign.Hazard{Who: refs("pell"), Damage: dice.Number(2), Unawares: true})
	for _, command := range []campaign.Skip{rest(4, clock.Day), skip(4, clock.Week), rest(2, clock.Day)} {
		tb.roll(command)
	}
	equal(t, tb.who("pell").Timers[0].When, "after 1 day of rest")
	tb.roll(rest(1, clock.Day))
	equal(t, track(tb.who("pell"), "Wounds").Value, 1)
}

func TestPenaltyDiceLiftInjuryByInjuryAndTheInjuriesStayUntilTheStoryHealsThem(t *testing.T) {
	tb := sit(t, "ip")
	tb.roll(campaign.Hazard{Who: refs("brannoc"), Damage: dice.Number(19)})
	for _, want := range []int{2, 1, 0} {
		equal(t, track(tb.who("brannoc"), "Penalty dice").Value, want)
		tb.roll(skip(1, clock.Day))
	}
	equal(t, tb.who("brannoc").Wounds[1].Description != "", true)
	tb.do(campaign.Remedy{Means: harm.ByStory})
	equal(t, len(tb.who("brannoc").Wounds), 0)
}

func TestTheDownGetUpATurnAfterTheFightAtOneHitPoint(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(campaign.ChangeRules{Settings: map[string]string{"zero_hp": "down"}}, against(goblins(1)))
	tb.do(campaign.Hazard{Who: refs("maud"), Damage: dice.Number(7)}, campaign.EndFight{}, skip(1, clock.Turn))
	equal(t, tb.who("maud").Picture.Summary, "1 of 7 HP")
	tb.do(campaign.Heal{Who: refs("maud"), Points: dice.Of(1, 8)}, face(8))
	equal(t, tb.who("maud").Picture.Summary, "7 of 7 HP")
}

func TestTheArmourerMendsAllThatIsShattered(t *testing.T) {
	tb := sit(t, "locations")
	for _, piece := range []string{"torso armour", "shield"} {
		tb.do(campaign.Ruling{Who: "brannoc", Track: piece, Value: "shattered"})
	}
	tb.do(campaign.Remedy{Means: harm.ByArmourer})
	equal(t, tb.who("brannoc").Picture.Summary, "unhurt")
	tb.refused(campaign.Referee, campaign.Remedy{Means: harm.ByArmourer}, campaign.BadInput, "nothing")
}

func TestAPreviewChangesNothing(t *testing.T) {
	tb := sit(t, "qualitative")
	tb.do(campaign.Hazard{Who: refs("pell"), Severity: sheet.Serious})
	before := tb.state()
	preview, err := tb.Preview(campaign.Request{Who: campaign.Referee, Command: skip(5, clock.Week)})
	if err != nil {
		t.Fatal(err)
	}
	has(t, jsonOf(t, preview), "heals (day 29, 06:00)")
	sameState(t, tb.state(), before)
}

func TestASkipToDawnEndsAtTheNextSixInTheMorning(t *testing.T) {
	tb := sit(t, "hp")
	equal(t, tb.do(campaign.Skip{Until: campaign.UntilDawn}).At.String(), "day 2, 06:00")
	equal(t, tb.do(skip(23, clock.Hour), campaign.Skip{Until: campaign.UntilDawn}).At.String(), "day 3, 06:00")
}

func TestTheClockFollowsTheGroupsRoundTurnAndWatch(t *testing.T) {
	o := setOut(t, "soak", "round_seconds: 60, turn_minutes: 5, watch_hours: 6")
	o.tells("light who: Pell", "until day 1, 06:30")
	o.do("?dungeon-turn", "?answer faces: [2]", "?answer faces: [6]")
	o.isAt("day 1, 06:05")
	o.do("skip for: 3 rounds", "skip for: 1 watch", "breather")
	o.isAt("day 1, 12:18")
	o.do("start-fight foes: [{monster: goblin}]", "next-round", "end-fight")
	o.isAt("day 1, 12:19")

	// A timer keeps the turn that it started with, even if its roll comes after a change.
	o.do("?hazard who: [Pell], damage: 3, unawares: true", "change-rules settings: {turn_minutes: 60}", "?roll-owed")
	o.tells("?answer total: 4", "day 1, 12:39")
}

func TestASkipThatNeedsDiceIsPreviewedToItsEnd(t *testing.T) {
	tb := sit(t, "locations")
	tb.roll(campaign.Hazard{Who: refs("maud"), Place: "left-leg", Severity: sheet.Light})
	preview, err := tb.Preview(campaign.Request{Who: campaign.Referee, Command: campaign.Skip{Until: campaign.UntilHealed}})
	equal(t, err, nil)
	equal(t, preview.Sample && preview.Prompt == "", true)
	has(t, preview.Lines[0].Text, "in 2d6 weeks, between day 15, 06:00 and day 85, 06:00.")
	has(t, preview.Title, "weeks later")
}

func TestTheLogSaysWhenTheTendedGetUp(t *testing.T) {
	tb := sit(t, "soak")
	tb.roll(campaign.Hazard{Who: refs("maud"), Severity: sheet.Lethal, Unawares: true})
	tb.do(campaign.Tend{})
	has(t, jsonOf(t, tb.do(rest(1, clock.Week)).Lines), "Maud is standing again.")
}
