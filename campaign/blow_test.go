package campaign_test

import (
	"fmt"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/sheet"
)

func TestANewFightBuysTheDyingNoTime(t *testing.T) {
	tb := sit(t, "qualitative")
	tb.do(campaign.Hazard{Who: refs("Maud"), Severity: sheet.Lethal}, skip(6, clock.Minute))
	tb.do(against(goblins(1)), campaign.NextRound{}, campaign.PauseFight{})
	tb.do(campaign.StartFight{Fight: "Goblin"}, campaign.EndFight{})
	equal(t, tb.who("Maud").Timers[0].Left, 3*clock.Minute+50*clock.Second)
}

func TestAPauseInWhichNoTimePassesDoesNotStartTheCountOfTheDying(t *testing.T) {
	tb := sit(t, "qualitative")
	tb.do(against(goblins(1)), campaign.Hazard{Who: refs("Maud"), Severity: sheet.Lethal})
	tb.do(campaign.PauseFight{}, campaign.StartFight{Fight: "Goblin"}, campaign.NextRound{}, campaign.EndFight{})
	equal(t, tb.who("Maud").Timers[0].Left, clock.Turn)
}

func TestWhatAPlayerIsAskedOfTheKindOfBlowIsTheSameWhateverTheFoeWears(t *testing.T) {
	asked := func(armor sheet.Grade) string {
		tb := sit(t, "qualitative")
		tb.do(against(campaign.Foes{Sheet: &sheet.Sheet{Name: "Stranger", Armor: sheet.Set(armor)}}))
		tb.must(campaign.Request{Who: tb.player("Brannoc"), Command: campaign.Attack{Target: "Stranger"}})
		open := tb.View(tb.player("Brannoc")).Prompts[0]
		return jsonOf(t, open.Options) + jsonOf(t, open.Odds) + jsonOf(t, open.Question.Default)
	}
	for _, armor := range []sheet.Grade{sheet.Leather, sheet.Chain, sheet.Dragonscale} {
		equal(t, asked(armor), asked(sheet.NoArmor))
	}
}

func TestBackPassesOverWhatWasDeclaredWithTheBlow(t *testing.T) {
	tb := sit(t, "called")
	tb.do(against(goblins(1)), hit("Goblin", "Pell"))
	equal(t, tb.prompt().CanGoBack, false)
	tb.do(pick("torso"))
	equal(t, tb.prompt().CanGoBack, true)
	tb.do(campaign.Answer{Do: campaign.Back})
	equal(t, tb.prompt().Question.Label, "Aim where?")
}

func TestThereIsNoAdviceOnTheAimOfABlowThatIsDeclaredToHit(t *testing.T) {
	tb := sit(t, "called")
	tb.do(against(goblins(1)), hit("Goblin", "Pell"))
	_, advised := tb.Dilemma(campaign.Referee, tb.prompt().ID)
	equal(t, advised, false)
	tb.do(campaign.Answer{Do: campaign.Cancel}, campaign.Attack{Who: "Goblin", Target: "Pell"})
	_, advised = tb.Dilemma(campaign.Referee, tb.prompt().ID)
	equal(t, advised, true)
}

func TestASideCannotTakeAnothersName(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1)))
	_, err := tb.try(campaign.Referee, campaign.SetSide{Rename: "party"})
	has(t, fmt.Sprint(err), "already means another side")
}
