package campaign_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

func TestTenOgresEachGetTheirOwnHitPoints(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(campaign.Foes{Monster: "ogre", Count: 10}))
	different := map[int]bool{}
	for _, ogre := range tb.view().Fight.Sides[1].Members {
		different[track(ogre.CreatureView, "HP").Value] = true
	}
	equal(t, len(different) > 4, true)
	tb.do(campaign.AddFoes{Foes: campaign.Foes{Monster: "ogre"}, RealDice: true}, face(1, 2, 3, 4))
	equal(t, tb.who("ogre 11").Picture.Summary, "11 of 11 HP")
}

func TestAPausedFightResumesAsItWasWithItsOpenQuestion(t *testing.T) {
	tb := sit(t, "locations")
	tb.do(against(goblins(2)), campaign.NextRound{}, hit("goblin 1", "brannoc"), face(5))
	before := jsonOf(t, tb.view().Fight) + jsonOf(t, tb.view().Prompts)
	tb.do(campaign.PrepareFight{Name: "Lair", Foes: []campaign.Foes{{Monster: "ogre"}}}, campaign.StartFight{Fight: "lair"})
	equal(t, len(tb.view().Prompts), 0)
	tb.restart()
	tb.do(campaign.EndFight{}, campaign.StartFight{Fight: "Goblin ×2"})
	equal(t, jsonOf(t, tb.view().Fight)+jsonOf(t, tb.view().Prompts), before)
}

func TestWoundsOutlastAFightAndTheBestiaryIsUntouched(t *testing.T) {
	tb := sit(t, "locations")
	tb.do(against(goblins(1)), hit("goblin", "maud"), face(4), hit("pell", "goblin"), face(1))
	tb.do(campaign.EditCharacter{Who: "goblin", Set: map[string]string{"attack": "9"}}, campaign.EndFight{}, against(goblins(1)))
	equal(t, tb.who("maud").Picture.Summary, "left leg Injured")
	equal(t, tb.who("goblin").Picture.Summary, "unhurt")
	equal(t, tb.who("goblin").Sheet.Attack, 0)
}

func TestTheSurprisedCannotSoakOrStrikeInTheFreeGo(t *testing.T) {
	tb := sit(t, "soak")
	start := against(goblins(1))
	start.Surprised = []string{"party"}
	began := tb.do(start).At
	equal(t, tb.do(hit("goblin", "brannoc"), face(1)).Prompt, "")
	tb.refused(campaign.Referee, hit("pell", "goblin"), campaign.Impossible, "surprised")
	equal(t, tb.do(campaign.NextRound{}).At, began)
	equal(t, tb.do(campaign.NextRound{}).At, began.Add(clock.Round))
	tb.do(hit("goblin", "brannoc"), face(1))
	has(t, tb.prompt().Question.Label, "soak")
}

func TestAnOpenBlowKeepsItsRoundAndItsWeaponWhileTheFightGoesOn(t *testing.T) {
	tb := sit(t, "soak")
	beast := sheet.Sheet{Name: "Beast", Attacks: []sheet.Weapon{{Name: "claw"}, {Name: "bite"}}}
	start := against(campaign.Foes{Sheet: &beast})
	start.Surprised = []string{"party"}
	tb.do(start, hit("beast", "pell"), hit("beast", "maud"), campaign.NextRound{}, face(1))
	equal(t, tb.prompt().Title, "Beast attacks Maud (bite)")
	equal(t, tb.do(face(1)).Prompt, "") // still too surprised to soak
	equal(t, tb.view().Fight.Sides[1].Members[0].Acted, false)
}

func TestShockCostsOneGo(t *testing.T) {
	tb := sit(t, "ip")
	shock := campaign.Ruling{Who: "pell", Track: "Goes of shock", Value: "1"}
	e := tb.do(against(goblins(1)), shock, hit("pell", "goblin"))
	equal(t, e.Title.For(campaign.TV), "Pell loses this go")
	tb.refused(campaign.Referee, hit("pell", "goblin"), campaign.Impossible, "lost this go")
	tb.do(campaign.NextRound{}, shock, campaign.NextRound{})
	equal(t, tb.view().Fight.Sides[0].Members[2].CanAct, true)
}

func TestShockAfterOnesGoCostsTheNext(t *testing.T) {
	tb := sit(t, "ip")
	tb.do(against(goblins(1)), campaign.Attack{Who: "pell", Target: "goblin", Outcome: "miss"})
	tb.do(campaign.Ruling{Who: "pell", Track: "Goes of shock", Value: "1"}, campaign.NextRound{})
	equal(t, tb.view().Fight.Sides[0].Members[2].CanAct, false)
}

func TestMoraleIsPromptedAtTheFirstCasualtyAndAtHalf(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(6)))
	due := func(falls campaign.Ref) *campaign.MoraleView {
		tb.do(campaign.Ruling{Who: falls, Condition: "dead"})
		return tb.view().Fight.Sides[1].Morale
	}
	equal(t, math.Round(due("goblin 1").Flees*36), 15)
	tb.do(campaign.Morale{}, face(3, 4))
	equal(t, due("goblin 2"), nil)
	equal(t, due("goblin 3").Why, "3 of 6 out")
	equal(t, tb.do(campaign.Morale{}, face(4, 4)).Title.For(campaign.TV), "Fled: Goblin 4, Goblin 5 and Goblin 6")
	equal(t, tb.view().Fight.Decided, true)
	tb.refused(campaign.Referee, hit("pell", "goblin 4"), campaign.Impossible, "has fled")
}

func TestInACorridorOnlyTheFrontRankFights(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(3)), campaign.SetSide{Side: "party", Engage: new(1), Retreat: new(1), Front: refs("maud")})
	tb.refused(campaign.Referee, hit("goblin 1", "brannoc"), campaign.Impossible, "front rank")
	e := tb.must(campaign.Request{Who: campaign.Referee, Command: hit("goblin 1", "brannoc"), Overrule: true, Roll: true})
	has(t, jsonOf(t, e.Lines), "Overruled")
	tb.do(campaign.Ruling{Who: "maud", Condition: "down"}, hit("goblin 2", "brannoc"))
	equal(t, tb.view().Fight.Sides[0].Morale.Retreats, true)
}

func TestAFightHasAnyNumberOfSidesAndAFoeCanChangeHis(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(2), campaign.Foes{Monster: "ogre", Side: "Wanderers"}), hit("goblin 1", "ogre"), face(1))
	equal(t, len(tb.view().Fight.Sides), 3)
	tb.do(campaign.EditCharacter{Who: "ogre", Role: campaign.Follower}, campaign.CloseFight{})
	hp := track(tb.who("ogre"), "HP")
	equal(t, hp.Full-hp.Value, 1)
}

func TestAFoeWhoGetsAwayCanBeMetAgainWithHisWounds(t *testing.T) {
	tb := sit(t, "locations")
	tb.do(against(campaign.Foes{Monster: "ogre"}), hit("pell", "ogre"), face(3), campaign.PrepareFight{Name: "Revenge"})
	tb.do(campaign.SetSide{Fight: "revenge", Join: refs("ogre")}, campaign.CloseFight{}, campaign.StartFight{Fight: "revenge"})
	equal(t, tb.who("ogre").Picture.Summary, "right leg Injured")
}

func TestACheckFeelsTheWoundsOfThePartsThatItUses(t *testing.T) {
	tb := sit(t, "locations")
	tb.do(campaign.Hazard{Who: refs("maud"), Severity: sheet.Serious, Place: "left leg"})
	tb.do(campaign.Check{Who: refs("maud"), Label: "Jump", Parts: []sheet.Part{sheet.LeftLeg}})
	equal(t, tb.do(face(20, 13)).Title.For(campaign.TV), "Jump: Maud fails")
	equal(t, tb.do(campaign.Check{Who: refs("maud")}, face(14)).Title.For(campaign.TV), "Save: Maud passes")
	tb.refused(campaign.Referee, campaign.Hazard{Damage: dice.Of(1, 6)}, campaign.BadInput, "give a severity")
}

func TestTheOddsStartFromThePresentState(t *testing.T) {
	tb := sit(t, "hp")
	start := against(goblins(4))
	start.Unseen = 1
	tb.do(start, campaign.Ruling{Who: "maud", Condition: "down"}, campaign.Flee{Who: refs("goblin 1")})
	m, err := tb.Matchup(campaign.Referee, "")
	if err != nil {
		t.Fatal(err)
	}
	foes := m.Fight.Sides[1].Members
	equal(t, m.Fight.Sides[0].Members[3].State.Condition, harm.Down)
	equal(t, len(foes), 3)
	equal(t, foes[0].Sheet, foes[1].Sheet)
	_, err = tb.Matchup(tb.player("pell"), "")
	equal(t, campaign.ReasonOf(err), campaign.NotAllowed)
	tb.do(campaign.Configure{ShowOdds: new(true)})
	if m, err = tb.Matchup(tb.player("pell"), ""); err != nil {
		t.Fatal(err)
	}
	equal(t, len(m.Fight.Sides[1].Members), 2)
}

func TestAdviceStartsFromTheOpenBlowAndNeedsTheRefereesSwitch(t *testing.T) {
	tb := sit(t, "soak")
	id := tb.do(against(goblins(2)), hit("goblin 2", "ysolde"), face(3)).Prompt
	d, found := tb.Dilemma(campaign.Referee, id)
	equal(t, found, true)
	equal(t, [2]campaign.Seat{d.Attacker, d.Victim}, [2]campaign.Seat{{Side: 1, Member: 1}, {Member: 1}})
	equal(t, len(d.Answers), 2)
	advised := func(player campaign.Ref) bool {
		_, found := tb.Dilemma(tb.player(player), id)
		return found
	}
	equal(t, advised("ysolde"), false)
	tb.do(campaign.Configure{ShowOdds: new(true)})
	equal(t, advised("ysolde"), true)
	equal(t, advised("pell"), false)
}

func TestSurpriseCanBeMarkedUntilSomeoneHasActed(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1)), campaign.SetSide{Surprised: new(true)})
	equal(t, tb.view().Fight.Round, 0)
	tb.do(campaign.SetSide{Surprised: new(false)}, hit("pell", "goblin"), face(1), campaign.SetSide{Surprised: new(true)})
	equal(t, tb.view().Fight.Round, 1)
}

func TestAFightDoesNotEndOverAnOpenQuestionUnlessOverruled(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1)), hit("goblin", "pell"))
	tb.refused(campaign.Referee, campaign.EndFight{}, campaign.Impossible, "Goblin attacks Pell")
	tb.must(campaign.Request{Who: campaign.Referee, Command: campaign.EndFight{}, Overrule: true})
	equal(t, len(tb.view().Prompts), 0)
}

func TestAPreparedFightIsCalledAfterItsFoesUntilTheRefereeNamesIt(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(campaign.PrepareFight{Foes: []campaign.Foes{goblins(2)}})
	fight := tb.view().Fights[0].ID.Ref()
	called := func(name string, commands ...campaign.Command) {
		t.Helper()
		tb.do(commands...)
		equal(t, tb.view().Fights[0].Name, name)
	}
	called("Goblin ×5", campaign.AddFoes{Fight: fight, Foes: goblins(3)})
	called("Goblin ×4, Ogre", campaign.Remove{Who: refs("goblin 2")}, campaign.AddFoes{Fight: fight, Foes: campaign.Foes{Monster: "ogre"}})
	called("The ford", campaign.EditFight{Fight: fight, Name: "The ford"}, campaign.AddFoes{Fight: fight, Foes: goblins(1)})
}

func TestThoseWhoEscapeInAChaseHaveFledTheFight(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1)))
	has(t, jsonOf(t, tb.do(campaign.Chase{Move: 50, Results: []campaign.Own{"brannoc:caught"}}).Lines), "1 slot short of the 6")
	var fled []string
	for _, member := range tb.view().Fight.Sides[0].Members {
		if member.Fled {
			fled = append(fled, member.Name)
		}
	}
	equal(t, fmt.Sprint(fled), "[Pell Maud]")
	tb.refused(campaign.Referee, hit("goblin", "pell"), campaign.Impossible, "Pell has fled")
	tb.do(campaign.Undo{}, hit("goblin", "pell"))
}

func TestAPreparedFightTakesNoSecondNameAsItStarts(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(campaign.PrepareFight{Name: "Ambush", Foes: []campaign.Foes{goblins(2)}})
	_, err := tb.try(campaign.Referee, campaign.StartFight{Fight: "Ambush", PrepareFight: campaign.PrepareFight{Name: "Ford"}})
	has(t, fmt.Sprint(err), "for a new fight")
}
