package soak_test

import (
	"slices"
	"testing"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/harmtest"
	"github.com/scarbook/scarbook/harm/soak"
)

const swordsman = "weapon: sword"

func TestTheClericAndTheGoblin(t *testing.T) {
	bout := harmtest.NewBout(t, soak.New, "")
	goblin, cleric := bout.Creature("hd: 1, weapon: spear"), bout.Creature("level: 2, weapon: mace")
	fighter := bout.Creature("level: 1, fighter: true, weapon: sword")

	goblin.Strike(cleric, "hit, 5, soak, 3, soak, 5", harm.Unhurt)
	cleric.Is("standing; 0 of 2 Hit Dice, unhurt")
	cleric.Strike(goblin, "hit, 4, soak, 6", harm.Unhurt)
	goblin.Strike(cleric, "hit, 3", "dying")
	cleric.Is("dying; 0 of 2 Hit Dice, 3 of 4 Wounds (Mortal)")
	bleeding := harm.Timers(bout.System, cleric.Sheet, cleric.Body)[0]
	if bleeding.Span.String() != "2d6 turns" || clock.DefaultLengths().Of(8, bleeding.Span.Unit) != 80*clock.Minute || !bleeding.Fatal || bleeding.AfterFight {
		t.Errorf("the cleric bleeds as %+v", bleeding)
	}
	fighter.Strike(goblin, "hit, 1, twist the blade, 3", "dead")
	cleric.Then("Tend")
	cleric.Awaits("a Wound heals in 1 week", "a Hit Die returns in 3 days", "a Hit Die returns in 3 days")
	cleric.Is("down; 0 of 2 Hit Dice, 3 of 4 Wounds (Mortal)")
	cleric.Then("a Wound heals", "a Hit Die returns")
	cleric.Is("standing; 1 of 2 Hit Dice, 2 of 4 Wounds (Major)")
}

func TestWoundsAddUp(t *testing.T) {
	for _, c := range []struct {
		settings, victim string
		verdicts         []string
	}{
		{"", "level: 1", []string{"Minor", "Major", "dying", "dead"}},
		{"", "level: 1, wounds: 6", []string{"Minor", "Minor", "Minor", "Major", "dying", "dead"}},
		{"wounds: 3", "level: 1", []string{"Major", "dying", "dead"}},
		{"mortal_within: 2, major_within: 4", "level: 1, wounds: 6", []string{"Minor", "Major", "Major", "dying", "dying", "dead"}},
		{"mortal_within: 0, major_within: 1", "level: 0", []string{"Minor", "Minor", "Major", "dead"}},
		{"mortal_within: 2", "level: 0", []string{"Minor", "dead"}},
		{"", "level: 0", []string{"Minor", "Major", "dead"}},
		{"", "hd: 1/2", []string{"Minor", "Major", "dead"}},
	} {
		bout := harmtest.NewBout(t, soak.New, c.settings)
		attacker, victim := bout.Creature(swordsman), bout.Creature(c.victim+", tactics: {soak: never}")
		for _, verdict := range c.verdicts {
			attacker.Strike(victim, "hit, 1", verdict)
		}
	}
}

func TestExcessSoakIsLostAndOldWoundsNeverShrink(t *testing.T) {
	bout := harmtest.NewBout(t, soak.New, "")
	attacker, victim := bout.Creature(swordsman), bout.Creature("level: 2")
	attacker.Strike(victim, "hit, 2", "Major")
	attacker.Strike(victim, "hit, 1, 6", harm.Unhurt)
	victim.Is("standing; 1 of 2 Hit Dice, 2 of 4 Wounds (Major)")
}

func TestAVictimWhoCannotReactCannotSoak(t *testing.T) {
	bout := harmtest.NewBout(t, soak.New, "")
	bout.Referee.Unawares = true
	bout.Creature(swordsman).Strike(bout.Creature("level: 9"), "hit, 4", "dead")
}

func TestAMonstersDiceAreItsWholeHitDice(t *testing.T) {
	bout := harmtest.NewBout(t, soak.New, "")
	for hd, want := range map[string]string{"4+1": "4 of 4", "1-1": "1 of 1", "1/2": "0 of 0"} {
		bout.Creature("hd: " + hd).Is("standing; " + want + " Hit Dice, unhurt")
	}
}

func TestAHitDieCanBeOfAnotherSize(t *testing.T) {
	bout := harmtest.NewBout(t, soak.New, "hit_die: 8")
	attacker := bout.Creature("weapon: {damage: 12}")
	attacker.Strike(bout.Creature("hit_die: 12"), "hit, 12", harm.Unhurt)
	attacker.Strike(bout.Creature("level: 2"), "hit, 8, 4", harm.Unhurt)
}

func TestSoakTactics(t *testing.T) {
	bout := harmtest.NewBout(t, soak.New, "")
	for _, c := range [][3]string{
		{"stand", "hit, 2", "Major"},
		{"stand", "hit, 5, 1, 2", "Major"},
		{"stand", "hit, 8, 1, 1, 1", "dead"},
		{"all", "hit, 2, 1, 1", harm.Unhurt},
		{"never", "hit, 4", "dead"},
	} {
		bout.Creature(swordsman).Strike(bout.Creature("level: 3, tactics: {soak: "+c[0]+"}"), c[1], c[2])
	}
}

func TestTwistTactics(t *testing.T) {
	for _, c := range []struct {
		attacker, victim, script, verdict string
		freeGo                            bool
	}{
		{"fighter: true", "level: 0", "hit, 1", "Minor", false},
		{"tactics: {twist: always}", "level: 0", "hit, 1", "Minor", false},
		{"fighter: true, tactics: {twist: always}", "level: 1", "hit, 1, 1, 1, 1, 4", harm.Unhurt, false},
		{"fighter: true, tactics: {twist: finish}", "level: 1", "hit, 1", "Minor", false},
		{"fighter: true, tactics: {twist: finish}", "level: 1", "hit, 1, 1, 1", "dying", true},
		{"fighter: true, tactics: {twist: finish}", "level: 0", "hit, 2, 1", "dead", false},
	} {
		bout := harmtest.NewBout(t, soak.New, "")
		bout.Referee.Unawares = c.freeGo
		bout.Creature("level: 3, weapon: sword, "+c.attacker).Strike(bout.Creature(c.victim), c.script, c.verdict)
	}
}

func TestSpentDiceCanReturnOneAfterAnother(t *testing.T) {
	victim := harmtest.NewBout(t, soak.New, "recovery: in_turn, die_returns: 2 days").Creature("level: 2")
	victim.Suffer(harm.Hazard{Damage: dice.Number(7)}, "1, 6", harm.Unhurt)
	victim.Awaits("a Hit Die returns in 2 days")
	victim.Then("a Hit Die returns")
	victim.Awaits("a Hit Die returns in 2 days")
	victim.Then("Return a Hit Die")
	victim.Awaits()
}

func TestTheUntendedBleedOut(t *testing.T) {
	victim := harmtest.NewBout(t, soak.New, "bleed_die: 4").Creature("level: 3, tactics: {soak: never}")
	victim.Suffer(harm.Hazard{Damage: dice.Number(3)}, "", "dying")
	victim.Awaits("bleeds out in 3d4 turns")
	victim.Then("bleeds out")
	victim.Is("dead; 3 of 3 Hit Dice, 3 of 4 Wounds (Mortal)")
}

func TestTheOddsOfABlowRunFromTheMildestToTheGravest(t *testing.T) {
	bout := harmtest.NewBout(t, soak.New, "")
	var verdicts []string
	for _, prospect := range harm.Prospects(harm.Striking(bout.System), bout.Creature(swordsman).Blow(bout.Creature("level: 1")), nil) {
		verdicts = append(verdicts, prospect.Verdict)
	}
	if want := []string{"miss", "unhurt", "Minor", "Major", "dying", "dead"}; !slices.Equal(verdicts, want) {
		t.Errorf("got %v, want %v", verdicts, want)
	}
}

func TestACertainVerdictIsExactlyCertain(t *testing.T) {
	bout := harmtest.NewBout(t, soak.New, "natural_rolls: false")
	blow := bout.Creature("attack: 20, weapon: {damage: 1}").Blow(bout.Creature("tactics: {soak: all}"))
	if prospects := harm.Prospects(harm.Striking(bout.System), blow, nil); len(prospects) != 1 || prospects[0].P != 1 {
		t.Errorf("got %+v", prospects)
	}
}
