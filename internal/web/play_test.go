package web_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/server/servertest"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/internal/web/formtest"
	"github.com/scarbook/scarbook/sheet"
)

// atTheTable starts a fight, and returns the referee's table and its question.
func atTheTable(g *game, monster string, count int) (p, question *formtest.Page) {
	g.t.Helper()
	g.do(fightWith(monster, count))
	p = g.form("")
	return p, p.In("Question")
}

func TestFoesHitPointsCanComeFromRealDice(t *testing.T) {
	p := newGame(t, "hp").form("")
	p.Fill("Monster", "Gnoll")
	p.Fill("How many", "1")
	p.Tap("Real dice for hit points", "Start")
	p.In("Question").Sees("Gnoll: hit points", "one die at a time")
	p.In("Question").Tap("8.", "5.")
	p.In("Foes").Sees("13 of 13")
}

func TestTheRefereeSaysWhoIsThere(t *testing.T) {
	p := newGame(t, "hp").form("")
	p.In("A new fight").Tap("Maud", "Mule", "Start")
	p.In("Party").Sees("Brannoc", "Mule")
	p.In("Party").Lacks("Maud")
}

func TestOneFoeFleesComesBackAndIsRemoved(t *testing.T) {
	p, _ := atTheTable(newGame(t, "hp"), "Goblin", 3)
	flee := p.In("One flees")
	flee.Fill("Who", "Goblin 2")
	flee.Tap("Flees")
	p.In("Goblin 2").Sees("fled")
	p.In("Goblin 1").Lacks("fled")
	flee.Fill("Who", "Goblin 2")
	flee.Tap("Comes back")
	p.In("Goblin 2").Lacks("fled")
	p.In("Hide, reveal").Tap("Goblin 2", "Remove")
	p.In("Foes").Lacks("Goblin 2")
}

func TestASideHasAFrontRankARetreatANameAndAnyMoraleScore(t *testing.T) {
	p, question := atTheTable(newGame(t, "hp"), "Skeleton", 3)
	orders := p.In("Orders of Foes")
	orders.Fill("Front rank", "2")
	orders.Fill("Retreats at", "1")
	orders.Fill("Move to the front", "Skeleton 3")
	orders.Fill("Call them", "The dead")
	orders.Tap("Save")
	p.In("Skeleton 2").Sees("behind")

	p.In("Orders of The dead").Fill("Morale score", "9")
	p.In("Orders of The dead").Tap("Check morale")
	question.Sees("flees on 10–12")
	question.Tap("4.", "5.")
	p.In("Latest").Sees("holds")

	p.In("Skeleton 3").Tap("Hit by")
	question.Tap("8.")
	p.In("Morale of The dead").Sees("meant to retreat")
	p.Tap("All flee")
	p.In("Skeleton 1").Sees("fled")
}

func TestAThirdSideFightsEitherOfTheOthers(t *testing.T) {
	p, question := atTheTable(newGame(t, "hp"), "Goblin", 1)
	p.In("Add foes").Fill("Monster", "Dragon")
	p.In("Add foes").Fill("Side", "Wyrms")
	p.Tap("Add them")
	p.In("Wyrms").Sees("Dragon: breathes fire")
	p.In("Wyrms").In("Dragon").Tap("Dragon")
	p.In("Foes").Tap("Attack by Dragon")
	question.Sees("Dragon attacks Goblin (claw)")
}

func TestUnderHPKnaveMustBeatACAndIsOnlyDownAtZero(t *testing.T) {
	p, question := atTheTable(newGame(t, "hp", "to_hit", "beat", "zero_hp", "down"), "Orc", 1)
	p.In("Weapon, aim").Tap("Disadvantage")
	p.In("Maud").Tap("Attack by")
	question.Sees("keep the lowest", "hit on 10–20")
	question.Tap("20.", "10.", "7.")
	p.In("Maud").Sees("down")
	p.Tap("End the fight", "Move on", "Clock", "A turn", "Party")
	p.In("Maud").Sees("1 of 7")
}

func TestUnderSoakTheExampleReplaysAndTheFlankedCannotSoak(t *testing.T) {
	p, question := atTheTable(newGame(t, "soak"), "Goblin", 2)
	p.In("Ysolde").Tap("Hit by")
	question.Tap("5.", "Soak", "3.", "Soak", "5.")
	p.In("Ysolde").Sees("Hit Dice 0 of 2", "Wounds 0 of 4")
	p.In("Goblin 1").Tap("Hit by Brannoc")
	question.Tap("1.", "Twist the blade", "3.", "Keep the dice", "Take it")
	p.In("Goblin 1").Sees("dead")

	p.In("Weapon, aim").Tap("The victim cannot react")
	p.In("Pell").Tap("Hit by")
	question.Tap("3.")
	p.In("Latest").Sees("Pell is caught unawares.", "Mortal")
	p.In("Bleeding").Tap("How long?")
	question.Tap("3.", "5.")
	p.In("Bleeding").Sees("1 hour 20 minutes")
	p.Tap("Tend Pell")
	p.In("Pell").Sees("tended")
}

func TestUnderQualitativeTheKindAndTheGripOfABlowCount(t *testing.T) {
	p, _ := atTheTable(newGame(t, "qualitative"), "Gnoll", 3)
	blow := p.In("Weapon, aim")
	for _, c := range []struct {
		victim, kind, grip, leaves string
	}{
		{"Gnoll 1", "slashing", "With a stunt", "light wound"},
		{"Gnoll 2", "piercing", "With a stunt", "serious wound"},
		{"Gnoll 3", "piercing", "In both hands", "dying"},
	} {
		blow.Fill("Attacker", "Brannoc")
		blow.Fill("Kind of blow", c.kind)
		blow.Tap(c.grip)
		p.In(c.victim).Tap("Hit by")
		p.In("Latest").Sees("Brannoc attacks " + c.victim + ": " + c.leaves)
	}
}

func TestAWoundIsDescribedWithoutLeavingTheFight(t *testing.T) {
	g := newGame(t, "qualitative")
	p, _ := atTheTable(g, "Goblin", 2)
	p.In("Maud").Tap("Hit by")
	p.In("Pell").Tap("Hit by")
	describe, words := p.In("Describe a wound"), func() string { return g.creature("Pell").Wounds[0].Description }
	suggested := words()
	describe.Tap("Ask the oracle")
	same(t, "the oracle is asked of the latest wound", words() != suggested, true)
	describe.Fill("In your own words", "It whistles.")
	describe.Tap("Describe it anew")
	same(t, "the referee's words", words(), "It whistles.")
}

func TestUnderQualitativeFireIgnoresArmourAndMagicRemovesTheIncurable(t *testing.T) {
	p := newGame(t, "qualitative").form("/sheet?who=Brannoc")
	harm := p.In("A fall, poison")
	harm.Fill("Severity", "incurable")
	harm.Fill("Kind", "fire")
	harm.Tap("Deal it")
	p.In("Brannoc").Sees("Incurable wound", "scarred")
	p.Tap("Heal incurable wound")
	p.In("Brannoc").Lacks("Incurable wound")
}

func TestAPlayerIsNotToldWhichKindOfBlowBeatsAFoesArmour(t *testing.T) {
	g := newGame(t, "qualitative")
	g.do(fightWith("Goblin", 1))
	phone := g.formOf("Brannoc")
	phone.Tap("Attack by Brannoc")
	phone.In("Question").Sees("Slashing usual", "Piercing")
	g.form("").In("Question").Sees("Piercing usual")
}

func TestUnderIPCircumstancesMoveTheTargetNumberAndAnInjuryShocksAndLingers(t *testing.T) {
	g := newGame(t, "ip", "attack_roll", "tn")
	p, question := atTheTable(g, "Bandit", 1)
	p.In("Weapon, aim").Tap("+1 the target cannot dodge", "+1 the attacker is charging")
	p.In("Maud").Tap("Attack by")
	question.Sees("hit on 1–5")
	question.Tap("Cancel")

	p.In("A fall, poison").Tap("Maud")
	p.In("A fall, poison").Fill("Damage", "8")
	p.Tap("Deal it")
	question.Sees("save against shock")
	question.Tap("2.")
	p.In("Maud").Sees("1 penalty die", "in shock")
	p.In("A save or a check").Tap("Maud", "Call for it")
	question.Sees("2d20, keep the lowest")
	question.Tap("Cancel")

	p.Tap("End the fight", "Move on", "Clock", "Three weeks in town", "Let it pass")
	sheet := g.form("/sheet?who=Maud")
	sheet.In("Maud").Lacks("penalty die")
	same(t, "the injuries", len(g.creature("Maud").Wounds), 1)
	sheet.Tap(g.creature("Maud").Remedies[0].Label)
	same(t, "the injuries once the story has healed them", len(g.creature("Maud").Wounds), 0)
}

func TestUnderLocationsAimingHindersAndShatteredArmourIsMended(t *testing.T) {
	g := newGame(t, "locations")
	p, question := atTheTable(g, "Orc", 1)
	p.In("Weapon, aim").Fill("Aim", "torso")
	p.In("Brannoc").Tap("Attack by")
	question.Sees("2d20, keep the lowest")
	question.Tap("Hit", "Shatter")
	p.In("Maud").Tap("Hit by")
	question.Tap("4.")
	p.In("Latest").Sees("1d6: 4, left leg")

	p.In("A save or a check").Tap("Maud", "left leg", "Call for it")
	question.Sees("2d20, keep the lowest")
	question.Tap("Pass")

	sheet := g.form("/sheet?who=Brannoc")
	sheet.In("Brannoc").Sees("armour shattered")
	sheet.Tap("Mend")
	sheet.In("Brannoc").Lacks("armour shattered")
}

func TestUnderCalledEveryPartHasItsOddsAndTheRefereeHasTheLastWord(t *testing.T) {
	g := newGame(t, "called")
	p, question := atTheTable(g, "Dragon", 1)
	p.In("Foes").Tap("Attack by Brannoc")
	question.Sees("Torso a miss 90% · graze 10%", "Belly gap miss 80%")
	question.Tap("Belly gap", "Graze")
	p.In("Foes").Sees("hampered")

	sheet := g.form("/sheet?who=Dragon")
	sheet.In("A fall, poison").Fill("Severity", "serious")
	sheet.In("A fall, poison").Fill("Where", "mouth")
	sheet.Tap("Deal it")
	sheet.In("Latest").Sees("Dragon's mouth")
	sheet.In("Condition").Tap("Down")
	same(t, "the dragon", g.creature("Dragon").Condition.String(), "down")
}

func TestAPlayerSeesWhomTheirBlowWaitsFor(t *testing.T) {
	g := newGame(t, "hp")
	g.do(fightWith("Goblin", 1), campaign.Check{Who: []campaign.Ref{"Mule"}})
	g.formOf("Pell").Sees("Waiting for the referee…")
}

func TestAQuestionThatHasLostItsPointOffersToBeCancelled(t *testing.T) {
	g := newGame(t, "locations")
	p, question := atTheTable(g, "Orc", 1)
	p.In("Maud").Tap("Hit by")
	question.Tap("4.")
	p.Tap("End the fight", "With real dice")
	p.In("Waiting rolls").Lacks("Roll them all")
	g.do(campaign.Remedy{Means: "magic"})
	p.Reload()
	question.Sees("No roll is owed.")
	question.Lacks("Roll the rest")
	question.Tap("Cancel")
	same(t, "the open questions", len(g.view().Prompts), 0)
}

func TestWhileAPlayerThinksTheNextFoeIsUp(t *testing.T) {
	p, question := atTheTable(newGame(t, "soak"), "Goblin", 2)
	p.In("Pell").Tap("Hit by Goblin 1")
	question.Tap("3.")
	question.Sees("Spend a Hit Die")
	p.In("Maud").Sees("by Goblin 2")
	question.Tap("Cancel")
	p.In("Maud").Sees("by Goblin 1")
}

func TestUnderCalledShotsAWoundIsDrawnOnlyWhereItIsKnownToBe(t *testing.T) {
	g := newGame(t, "called")
	g.do(fightWith("Dragon", 1))
	for place, want := range map[string]string{"": "[]", "pride": "[]", "hand": "[weapon-arm]", "mouth": "[torso]"} {
		g.do(campaign.SetWound{Who: "Dragon", Place: place})
		dragon := g.creature("Dragon")
		var hurt []string
		for _, limb := range dragon.Picture.Figure {
			if limb.Harm > sheet.Unharmed {
				hurt = append(hurt, limb.Part.String())
			}
		}
		same(t, "a wound at "+strconv.Quote(place), fmt.Sprint(hurt), want)
		g.do(campaign.SetWound{Who: "Dragon", Wound: dragon.Wounds[0].ID, Remove: true})
	}
}

func TestBetweenFightsCompanionsAndTheTVReadAWoundButNoSheet(t *testing.T) {
	g := newGame(t, "hp")
	g.do(campaign.SetWound{Who: "Maud", Name: "broken nose"})
	link, err := g.Tables.Invite(g.id, store.TVLink, "")
	if err != nil {
		t.Fatal(err)
	}
	tv := formtest.Open(t, servertest.Client{URL: g.URL, Token: link.Token}, "/c/"+g.id+"/tv")
	for _, p := range []*formtest.Page{tv, g.formOf("Pell")} {
		p.In("Maud").Sees("Broken nose")
		p.In("Maud").Lacks("staff", "7 of 7", "slots free")
	}
}
