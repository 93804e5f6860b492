package campaign_test

import (
	"math"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

func chanceOf(odds []harm.Prospect, condition harm.Condition) (p float64) {
	for _, prospect := range odds {
		if prospect.Condition == condition {
			p += prospect.P
		}
	}
	return math.Round(p*1e6) / 1e6
}

func TestTheSoakExampleReplaysWithRealDice(t *testing.T) {
	tb := sit(t, "soak")
	tb.dice = nil
	tb.do(
		campaign.AddCharacter{Sheet: sheet.Sheet{Name: "Cleric", Level: new(2), Weapon: sheet.WeaponNamed("mace")}},
		campaign.AddCharacter{Sheet: sheet.Sheet{Name: "Fighter", Fighter: true, Weapon: sheet.WeaponNamed("sword")}},
		against(goblins(1)),
		hit("goblin", "cleric"), face(5), pick("soak"), face(3), pick("soak"), face(5),
	)
	equal(t, tb.who("cleric").Picture.Summary, "0 of 2 Hit Dice, unhurt")
	tb.do(hit("cleric", "goblin"), face(4), pick("soak"), face(6), campaign.NextRound{}, hit("goblin", "cleric"), face(3))
	equal(t, tb.who("cleric").Condition, harm.Dying)
	tb.do(campaign.RollOwed{}, campaign.Answer{Total: new(8)})
	equal(t, tb.who("cleric").Timers[0].Left.String(), "1 hour 20 minutes")
	tb.do(hit("fighter", "goblin"), face(1), pick("twist the blade"), face(3), campaign.Tend{})
	equal(t, tb.who("goblin").Condition, harm.Dead)
	equal(t, tb.who("cleric").Condition, harm.Down)
}

func TestAChoiceShowsTheOddsEachWay(t *testing.T) {
	tb := sit(t, "locations")
	tb.do(against(goblins(2)), hit("goblin 1", "brannoc"), face(5), pick("take it"), hit("goblin 2", "brannoc"), face(5))
	options := tb.prompt().Options
	equal(t, chanceOf(options[0].Odds, harm.Dead), 1)
	equal(t, chanceOf(options[1].Odds, harm.Standing), 1)
}

func TestADeathRollShowsItsWorkingAndItsOdds(t *testing.T) {
	tb := sit(t, "locations")
	tb.do(against(goblins(2)), hit("goblin 1", "maud"), face(4), hit("goblin 2", "maud"), face(4))
	has(t, jsonOf(t, tb.prompt().Lines), "d6 + 2, dead on 6 or more")
	equal(t, chanceOf(tb.prompt().Odds, harm.Dead), 0.5)
}

func TestOfTwoAnswersTheFirstWinsAndTheSecondIsTold(t *testing.T) {
	tb := sit(t, "soak")
	tb.do(against(goblins(1)), hit("goblin", "brannoc"), face(6))
	p := tb.View(tb.player("brannoc")).Prompts[0]
	answer := campaign.Answer{Prompt: p.ID, Question: p.Token, Option: "soak"}
	tb.must(campaign.Request{Who: tb.player("brannoc"), Command: answer})
	tb.refused(campaign.Referee, answer, campaign.Stale, "already been answered")
	tb.do(face(1)) // and the same question comes round again
	tb.refused(campaign.Referee, answer, campaign.Stale, "already been answered")
}

func TestBlowsOnOneFighterQueueWhileOthersGoOn(t *testing.T) {
	tb := sit(t, "locations")
	tb.do(against(goblins(3)), hit("goblin 1", "maud"), hit("goblin 2", "maud"))
	queued := tb.view().Prompts[1]
	equal(t, queued.Queued, true)
	tb.refused(campaign.Referee, campaign.Answer{Prompt: queued.ID, Faces: []int{1}}, campaign.BadInput, "earlier")
	tb.do(campaign.Answer{Prompt: tb.do(hit("goblin 3", "pell")).Prompt, Faces: []int{1}})
	equal(t, tb.who("pell").Picture.Summary, "weapon arm Injured")
	tb.do(face(3), face(4))
	equal(t, tb.who("maud").Picture.Summary, "right leg Injured, left leg Injured")
}

func TestABlowWhoseInputsChangeIsAskedAgainWithTheSameDice(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1)), campaign.Attack{Who: "goblin", Target: "maud"}, face(12))
	tb.do(campaign.EditCharacter{Who: "maud", Set: map[string]string{"armor": "plate"}})
	equal(t, tb.prompt().Changed, true)
	equal(t, tb.prompt().Question.Offered.Faces[0], 12)
	equal(t, tb.do(campaign.Answer{Do: campaign.SameDice}).Title.For(campaign.TV), "Goblin attacks Maud: miss")
}

func TestDiceAreEnteredOneByOneAcrossARestart(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1)), campaign.Attack{Who: "goblin", Target: "maud", Disadvantage: true}, face(19))
	tb.restart()
	equal(t, tb.prompt().Question.Faces[0], 19)
	tb.refused(campaign.Referee, face(21), campaign.BadInput, "a d20 cannot show 21")
	tb.do(face(18), campaign.Answer{Do: campaign.Back}, face(17, 16), face(2))
	equal(t, tb.who("maud").Picture.Summary, "5 of 7 HP")
}

func TestABlowOnSomeoneWhoIsGoneSaysSoAndCanBeCancelled(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(2)), hit("brannoc", "goblin 1"), campaign.Remove{Who: refs("goblin 1")})
	has(t, tb.prompt().Problem, "no longer here")
	tb.do(campaign.Answer{Do: campaign.Cancel})
	equal(t, len(tb.view().Prompts), 0)
}

func TestAPlayerAnswersOnlyTheirOwnQuestions(t *testing.T) {
	tb := sit(t, "soak")
	tb.do(against(campaign.Foes{Monster: "ogre"}))
	pell, maud := tb.player("pell"), tb.player("maud")
	tb.refused(maud, campaign.Attack{Who: "pell", Target: "ogre"}, campaign.NotAllowed, "not your character")
	tb.refused(pell, hit("pell", "ogre"), campaign.NotAllowed, "only the referee")
	tb.refused(campaign.TV, campaign.Note{Text: "hello"}, campaign.NotAllowed, "only watch")
	id := tb.must(campaign.Request{Who: pell, Command: campaign.Attack{Target: "ogre"}}).Prompt
	tb.refused(maud, campaign.Answer{Prompt: id, Faces: []int{20}}, campaign.NotAllowed, "not yours")
	tb.refused(pell, pick("hit"), campaign.NotAllowed, "declare")
	tb.must(campaign.Request{Who: pell, Command: campaign.Answer{Faces: []int{20}}, Roll: true})
	equal(t, tb.prompt().For, "Ogre")
	tb.refused(pell, campaign.Answer{Prompt: id, Do: campaign.Cancel}, campaign.NotAllowed, "cancel")
}

func TestADeclaredOutcomeSkipsWhatItSettles(t *testing.T) {
	eachSystem(t, func(t *testing.T, system string) {
		tb := sit(t, system)
		e := tb.do(against(goblins(1)), campaign.Attack{Who: "brannoc", Target: "goblin", Outcome: "miss"})
		equal(t, e.Title.For(campaign.TV), "Brannoc attacks Goblin: miss")
	})
	tb := sit(t, "hp")
	tb.do(against(goblins(1)))
	tb.refused(campaign.Referee, campaign.Attack{Who: "pell", Target: "goblin", Outcome: "graze"}, campaign.BadInput, "miss or hit")
	tb = sit(t, "called")
	tb.do(against(goblins(1)), campaign.Attack{Who: "pell", Target: "goblin", Outcome: "critical"}, pick("head"))
	equal(t, tb.who("goblin").Condition, harm.Dead)
}

func TestAQueuedBlowThatWasSentToBeRolledGoesOnByItself(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(3)), campaign.Ruling{Who: "brannoc", Track: "HP", Value: "50"}, hit("goblin 1", "brannoc"))
	tb.roll(hit("goblin 2", "brannoc"))
	tb.roll(hit("goblin 3", "brannoc"))
	tb.restart()
	equal(t, len(tb.view().Prompts), 3)
	has(t, string(tb.do(face(4)).Title), "Goblin 1")
	equal(t, len(tb.view().Prompts), 0)
	equal(t, track(tb.who("brannoc"), "HP").Value <= 44, true)
	has(t, string(tb.do(campaign.Undo{}).Title), "Goblin 3")
	equal(t, len(tb.view().Prompts), 0)
}

func TestTheOddsOfABlowComeMildestFirst(t *testing.T) {
	verdicts := func(odds []harm.Prospect) (all []string) {
		for _, p := range odds {
			all = append(all, p.Verdict)
		}
		return all
	}
	tb := sit(t, "soak")
	tb.do(against(goblins(1)), hit("goblin", "maud"), face(5))
	equal(t, strings.Join(verdicts(tb.prompt().Odds), ", "), "unhurt, Minor, Major, dying")
	tb = sit(t, "ip")
	tb.do(against(goblins(1)), campaign.Ruling{Who: "maud", Track: "HP", Value: "1"}, campaign.Ruling{Who: "maud", Track: "IP", Value: "4"})
	tb.do(campaign.Attack{Who: "goblin", Target: "maud"})
	equal(t, strings.Join(verdicts(tb.prompt().Odds), "; "), "miss; HP lost; injured; injured, in shock; dead")
}
