package campaign_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/sheet"
)

func TestAHiddenAliasedOgreStaysSoAfterARestart(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1), campaign.Foes{Monster: "ogre", Alias: "Hulking shape", Hidden: true}))
	tb.restart()
	pell := tb.player("pell")
	lacks(t, tb.sent(pell), "Ogre", "Hulking")
	tb.do(campaign.Reveal{Who: refs("ogre")})
	tb.restart()
	has(t, tb.sent(pell), "Hulking shape")
	lacks(t, tb.sent(pell), "Ogre")
}

func TestAnErrorTellsAPlayerNothingOfAHiddenFoe(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1)))
	attack := func(target campaign.Ref) string {
		_, err := tb.try(tb.player("pell"), campaign.Attack{Target: target})
		return err.Error()
	}
	before := attack("ogre") + attack("ogr")
	tb.do(campaign.AddFoes{Foes: campaign.Foes{Monster: "ogre", Hidden: true}})
	equal(t, attack("ogre")+attack("ogr"), before)
	has(t, attack(tb.who("ogre").ID.Ref()), "unknown creature")
}

func TestNumberingLeavesNoGapForAHiddenFoe(t *testing.T) {
	tb := sit(t, "hp")
	start := against(goblins(4))
	start.Unseen = 3
	tb.do(start)
	seen := func() string { return memberNames(tb.View(campaign.TV).Fight.Sides[1]) }
	equal(t, seen(), "Goblin")
	tb.do(campaign.Reveal{Who: refs("goblin 4")})
	equal(t, seen(), "Goblin 1, Goblin 2")
	equal(t, tb.who("goblin 4").SeenAs, "Goblin 2")
	tb.do(campaign.Reveal{Who: refs("goblin 2")})
	equal(t, seen(), "Goblin 1, Goblin 2, Goblin 3")
}

func TestHiddenBusinessLeavesWhatAPlayerIsSentExactlyAsItWas(t *testing.T) {
	eachSystem(t, func(t *testing.T, system string) {
		tb := sit(t, system)
		tb.do(against(goblins(2)))
		pell := tb.player("pell")
		before := tb.sent(pell)
		for _, command := range []campaign.Command{
			campaign.PrepareFight{Name: "Lair", Foes: []campaign.Foes{{Monster: "bugbear"}}, Notes: "a pit"},
			campaign.AddFoes{Foes: campaign.Foes{Monster: "goblin", Count: 2, Hidden: true}},
			campaign.AddFoes{Foes: campaign.Foes{Monster: "ogre", Side: "Third", Hidden: true}},
			campaign.Attack{Who: "ogre", Target: "goblin 3"},
			campaign.Answer{Do: campaign.RollRest},
			campaign.Check{Who: refs("ogre")},
			campaign.Answer{Do: campaign.RollIt},
			campaign.Check{Who: refs("pell"), Secret: true},
			campaign.Ruling{Who: "goblin 4", Condition: "dead"},
			campaign.Flee{Side: "third"},
			campaign.EditCharacter{Who: "goblin 1", Set: map[string]string{"attack": "5", "morale": "11"}},
			campaign.EditCharacter{Who: "pell", Set: map[string]string{"notes": "is cursed"}},
			campaign.Note{Text: "the ogre is the miller's son"},
			campaign.Configure{Notes: new("it rains tomorrow")},
			campaign.Undo{},
			campaign.Remove{Who: refs("ogre")},
		} {
			tb.do(command)
			if tb.sent(pell) != before {
				t.Fatalf("%#v shows:\n%s\nin place of\n%s", command, tb.sent(pell), before)
			}
		}
	})
}

func TestAPlayerSeesCompanionsWoundsButOnlyTheirOwnNumbers(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(campaign.Foes{Monster: "ogre"}), campaign.Attack{Who: "ogre", Target: "brannoc"}, face(17), face(4))
	tb.do(hit("pell", "ogre"), face(1))
	pell := tb.sent(tb.player("pell"))
	has(t, pell, "Brannoc takes 4 damage")
	has(t, pell, "9 of 9 HP")
	lacks(t, pell, "HP left", "of 17", "to hit, 1d20", "hit points", `"seq"`, `"morale"`)
	has(t, tb.sent(tb.player("brannoc")), "Brannoc has 13 HP left")
}

func TestWhatPeopleTypeCannotForgeOrBreakASecret(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(campaign.AddCharacter{Sheet: sheet.Sheet{Name: "Sly\x01\x1f <b>*x*", HP: tb.who("pell").Sheet.HP}})
	tb.do(against(campaign.Foes{Monster: "ogre", Alias: "Shape\x02\x1f"}))
	tb.roll(hit(tb.view().Party[5].ID.Ref(), "ogre"))
	lacks(t, tb.sent(campaign.TV), "Ogre", `\u0001`, `\u001f`, `\u0002`)
	recap, err := tb.Recap(campaign.TV, 5)
	if err != nil {
		t.Fatal(err)
	}
	has(t, recap, `\<b\>\*x\*`)
}

func TestTheOddsOfAPlayersBlowSayNothingOfHowNearTheFoeIsToFalling(t *testing.T) {
	weakened := map[string][2]string{
		"hp": {"HP", "1"}, "soak": {"Hit Dice", "0"}, "ip": {"IP", "1"},
		"qualitative": {"Serious wounds", "1"}, "called": {"Hampered", "1"}, "locations": {"head", "1"},
	}
	for system, ruling := range weakened {
		tb := sit(t, system)
		tb.do(against(campaign.Foes{Monster: "ogre"}))
		brannoc := tb.player("brannoc")
		odds := func(v campaign.Viewer) string {
			tb.must(campaign.Request{Who: brannoc, Command: campaign.Attack{Target: "ogre"}})
			defer tb.do(campaign.Answer{Do: campaign.Cancel})
			p := tb.View(v).Prompts[0]
			return jsonOf(t, p.Odds) + jsonOf(t, p.Options)
		}
		before := odds(brannoc)
		tb.do(campaign.Ruling{Who: "ogre", Track: ruling[0], Value: ruling[1]})
		if system != "called" { // where the default aim allows for a foe that is seen to be hampered
			equal(t, odds(brannoc), before)
		}
		has(t, before, `"verdict":"miss"`)
		has(t, before, `"verdict":"hit"`)
		lacks(t, odds(brannoc), "dead", "dying", "down")
		if system == "called" {
			has(t, before, `"verdict":"graze"`)
			has(t, before, `"verdict":"critical"`)
		}
	}
}

func TestAPlayerRollsDamageWithNoOddsWhileTheRefereeSeesThem(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1)), hit("brannoc", "goblin"))
	equal(t, len(tb.View(tb.player("brannoc")).Prompts[0].Odds), 0)
	has(t, jsonOf(t, tb.prompt().Odds), "dead")
}

func TestAPlayersTacticDoesNotTellWhetherAFoeHasDiceLeft(t *testing.T) {
	tb := sit(t, "soak")
	tb.do(campaign.EditCharacter{Who: "brannoc", Set: map[string]string{"tactics": "{twist: finish}"}}, against(goblins(1)))
	tb.do(campaign.Ruling{Who: "goblin", Track: "Hit Dice", Value: "0"}, hit("brannoc", "goblin"), face(1))
	equal(t, tb.prompt().Options[1].Default, true)
	shown := tb.View(tb.player("brannoc")).Prompts[0]
	equal(t, shown.Question.Default, 0)
	equal(t, shown.Options[1].Default, false)
	lacks(t, jsonOf(t, shown.Options), "odds")
}

func TestAChoiceThatAPlayerLeavesToScarbookDoesNotTellOfAFoesArmour(t *testing.T) {
	for _, leave := range []campaign.Request{
		{Command: campaign.Answer{Do: campaign.RollIt}}, {Command: campaign.Answer{Do: campaign.RollRest}},
		{Command: campaign.Attack{Target: "goblin"}, Roll: true},
	} {
		tb := sit(t, "qualitative")
		tb.do(against(goblins(1)))
		if leave.Who = tb.player("brannoc"); !leave.Roll {
			tb.must(campaign.Request{Who: leave.Who, Command: campaign.Attack{Target: "goblin"}})
			equal(t, tb.prompt().Question.Options[tb.prompt().Question.Default], "piercing")
		}
		equal(t, tb.must(leave).Dice[0].Option, "slashing")
	}
}
