package web_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/web/formtest"
	"github.com/scarbook/scarbook/sheet"
)

func wound(who campaign.Ref, severity sheet.Severity) campaign.Hazard {
	return campaign.Hazard{Who: []campaign.Ref{who}, Severity: severity, Unawares: true}
}

// letPass skips some time on the Clock page, with any chips ticked.
func letPass(p *formtest.Page, length string, chips ...string) {
	p.Fill("Any other length", length)
	p.Tap(append(chips, "Let it pass")...)
}

func TestATurnAndAWatchAreAsLongAsTheHouseRulesSay(t *testing.T) {
	p := newGame(t, "hp").form("/clock")
	p.Tap("A turn", "A watch")
	p.Sees("Day 1, 10:10")
	p = newGame(t, "hp", "turn_minutes", "6", "watch_hours", "3").form("/clock")
	p.Tap("A turn", "A watch")
	p.Sees("Day 1, 09:06")
}

func TestASkipStopsForTheDyingWhoDieOnlyOnTheRefereesWord(t *testing.T) {
	g := newGame(t, "qualitative")
	g.do(wound("Maud", sheet.Lethal), wound("Pell", sheet.Lethal))
	p := g.form("/clock")
	p.Tap("Tend Pell", "Three weeks in town")
	p.In("Preview").Sees("Stopped after 10 minutes: Maud bleeds out")
	p.Tap("Let it pass")
	same(t, "Maud", g.creature("Maud").Condition.String(), "dying")
	p.Tap("Let Maud die")
	same(t, "Maud", g.creature("Maud").Condition.String(), "dead")

	letPass(p, "83 days")
	same(t, "the tended", g.creature("Pell").Condition.String(), "down")
	p.Tap("Until what comes next", "Let it pass")
	p.Sees("Day 85, 06:00", "Pell is standing again")
}

func TestLightAndSeriousWoundsHealInThreeDaysAndFourWeeks(t *testing.T) {
	for _, system := range []string{"qualitative", "called"} {
		g := newGame(t, system)
		light, serious := wound("Maud", sheet.Light), wound("Pell", sheet.Serious)
		light.Place, serious.Place = "left-leg", "left-leg"
		g.do(light, serious)
		p := g.form("/clock")
		p.In("The wounded").In("Maud").Sees("day 4, 06:00")
		p.In("The wounded").In("Pell").Sees("day 29, 06:00")
		p.Tap("Until healed", "Let it pass")
		p.Sees("Day 29, 06:00", "Nothing is waiting on the clock")
	}
}

func TestSpentHitDiceReturnTogetherOrInTurnAndAWoundNeedsAWeekOfRest(t *testing.T) {
	for recovery, dice := range map[string]string{"together": "2 of 2", "in_turn": "1 of 2"} {
		g := newGame(t, "soak", "recovery", recovery)
		g.do(campaign.Ruling{Who: "Pell", Track: "Hit Dice", Value: "0"}, wound("Pell", sheet.Light))
		p := g.form("/clock")
		letPass(p, "3 days")
		p.In("The wounded").Sees("Hit Dice " + dice)
		letPass(p, "1 month")
		p.In("Timeline").Sees("After 1 week of rest Pell: a Wound heals")
		letPass(p, "1 week", "Resting")
		p.Lacks("The wounded")
	}
}

func TestTheTendedGetUpOnceAMortalWoundHasHealedAStep(t *testing.T) {
	g := newGame(t, "soak")
	g.do(wound("Pell", sheet.Lethal))
	p := g.form("/clock")
	p.Tap("Tend Pell", "A week in town", "Let it pass")
	p.In("Latest").Sees("Pell is standing again")
	p.In("The wounded").Sees("Wounds 2 of 4")
}

func TestAnInjuryPointReturnsEachDayOrByMagicAndTheInjuryStaysUntilTheRefereeSays(t *testing.T) {
	g := newGame(t, "ip")
	g.do(damage("Brannoc", 19), campaign.Answer{Do: campaign.RollRest})
	p := g.form("/clock")
	p.In("The wounded").Sees("2 penalty dice")
	letPass(p, "1 day")
	p.In("The wounded").Sees("1 penalty die", "4 of 5")
	p.In("The wounded").Tap("Brannoc")
	p.Tap("Restore 1 IP")
	same(t, "the injuries", len(g.creature("Brannoc").Wounds), 2)
	p.Tap("Injury", "Injury")
	same(t, "the injuries", len(g.creature("Brannoc").Wounds), 0)
}

func TestAnInjuredPartHealsInItsRolledWeeksAndAnArmourerMendsWhatShattered(t *testing.T) {
	g := newGame(t, "locations")
	p, question := atTheTable(g, "Orc", 1)
	p.In("Maud").Tap("Hit by")
	question.Tap("4.")
	p.In("Brannoc").Tap("Hit by")
	question.Tap("5.", "Shatter")
	p.Tap("End the fight", "Move on", "Clock", "With real dice")
	question.Tap("2.", "3.")
	p.In("Timeline").Sees("Day 36, 06:00")
	p.Tap("An armourer mends everything", "Until healed", "Let it pass")
	p.Sees("Day 36, 06:00")
	p.Lacks("The wounded")
}

func TestMagicRestoresHitPointsUpToFull(t *testing.T) {
	g := newGame(t, "hp")
	g.do(damage("Brannoc", 10), damage("Maud", 2))
	p := g.form("/clock")
	p.Fill("Magical healing", "4")
	p.In("In town").Tap("Heal")
	p.In("The wounded").Sees("11 of 17")
	p.In("The wounded").Lacks("Maud")
}
