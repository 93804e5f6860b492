package ip_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/harmtest"
	"github.com/scarbook/scarbook/harm/ip"
)

func TestBodiesAndLevels(t *testing.T) {
	bout := harmtest.NewBout(t, ip.New, "")
	for keys, want := range map[string]string{ // IP, threshold, level
		"size: small": "1 1 1", "size: wolf": "2 1 1", "": "1d6 1 1", "size: ogre": "2d6 2 1", "size: horse": "3d6 3 1",
		"size: giant": "7d6 7 1", "size: elephant": "10d6 10 1", "size: whale": "15d6 15 1",

		"mass: 17.4": "1 1 1", "mass: 17.5": "2 1 1", "mass: 49.9": "2 1 1", "mass: 50": "1d6 1 1", "mass: 70": "1d6 1 1",
		"mass: 389": "2d6 2 1", "mass: 500": "3d6 3 1", "mass: 700": "3d6 3 1", "mass: 8400": "11d6 11 1", "mass: 17500": "16d6 16 1",

		"hd: 6, mass: 389": "2d6 2 4", "hd: 7, mass: 389": "2d6 2 5", "hd: 2+2, size: wolf": "2 1 2",
		"hd: 1": "1d6 1 0", "hd: 1, named: true": "1d6 1 1", "level: 0, named: true": "1d6 1 1", "size: ogre, ip: 40": "2d6 2 1",

		"Bear": "2d6 2 4", "T. rex": "11d6 11 7", "Elephant": "9d6 9 2", "Whale": "15d6 15 0", "Legendary whale": "16d6 16 6",
	} {
		build := bout.System.(*ip.System).Build(bout.Sheet(keys))
		if got := fmt.Sprint(build.IP, build.Threshold, build.Level); got != want {
			t.Errorf("%s: got %s, want %s", keys, got, want)
		}
	}
}

func TestTheElephantFightsSeveralAndTheBearOne(t *testing.T) {
	bout := harmtest.NewBout(t, ip.New, "")
	elephant, bear := bout.Sheet("Elephant"), bout.Sheet("Bear").Routine()
	if len(elephant.Routine()) != 3 || bout.Common.AC(elephant) != 16 || len(bear) != 1 || bear[0].Kinds[0] != "piercing" {
		t.Errorf("the elephant is %+v and the bear has %+v", elephant, bear)
	}
}

func TestACharacterKeepsItsHPAndAMonsterDoesNot(t *testing.T) {
	bout := harmtest.NewBout(t, ip.New, "")
	bout.Creature("level: 2, hp: 9", "4").Is("standing; 9 of 9 HP, 4 of 4 IP")
	bout.Creature("level: 2", "6 6", "4").Is("standing; 12 of 12 HP, 4 of 4 IP")
	bout.Creature("hd: 4+1, hp: 30, size: ogre", "1 2", "3 4").Is("standing; 3 of 3 HP, 7 of 7 IP")
}

func TestBonusAndPenaltyDiceOnTheRollForIP(t *testing.T) {
	bout := harmtest.NewBout(t, ip.New, "")
	bout.Creature("hp: 1, ip_bonus_dice: 1", "2 5").Is("standing; 1 of 1 HP, 5 of 5 IP")
	bout.Creature("hp: 1, ip_bonus_dice: -1", "2 5").Is("standing; 1 of 1 HP, 2 of 2 IP")
	largest := &harm.Fighter{Sheet: bout.Sheet("level: 0, mass: 5000000, ip_bonus_dice: 10")}
	if len(chance.Odds(func(ask chance.Asker) harm.State { return bout.System.Muster(ask, largest) })) == 0 {
		t.Error("the largest body has no odds")
	}
}

const (
	swordsman = "hp: 5, ip: 5, weapon: sword"
	ogre      = "level: 2, hp: 3, ip: 9, size: ogre"
)

func TestDamageTakesHPFirstAndEachMultipleOfTheThresholdInjures(t *testing.T) {
	bout := harmtest.NewBout(t, ip.New, "")
	attacker, victim := bout.Creature(swordsman), bout.Creature(ogre)
	attacker.Strike(victim, "hit, 2", "HP lost")
	attacker.Strike(victim, "hit, 2", "IP lost")
	attacker.Strike(victim, "hit, 3, pass, pass", "injured")
	victim.Is("standing; 0 of 3 HP, 5 of 9 IP; 2 penalty dice")
	victim.Chance(attacker, harm.Miss, 1-11.0*11*11/8000)
	attacker.Strike(victim, "hit, 5", "dead")
}

func TestABlowCanBeLimitedToOneInjury(t *testing.T) {
	bout := harmtest.NewBout(t, ip.New, "injuries: one_per_blow")
	victim := bout.Creature(ogre)
	bout.Creature(swordsman).Strike(victim, "hit, 8, pass", "injured")
	victim.Is("standing; 0 of 3 HP, 4 of 9 IP; 1 penalty die")
}

func TestAFailedSaveCostsTheNextGoAndShocksDoNotAddUp(t *testing.T) {
	bout := harmtest.NewBout(t, ip.New, "")
	attacker, victim := bout.Creature(swordsman), bout.Creature(ogre)
	attacker.Strike(victim, "hit, 5, 14", "injured") // 14 + 2 is more than 15
	attacker.Strike(victim, "hit, 4, 13", "injured, in shock")
	next, attacks := bout.System.BeginGo(victim.State)
	if _, attacksAfter := bout.System.BeginGo(next); attacks || !attacksAfter {
		t.Errorf("it attacks: %v, and then %v", attacks, attacksAfter)
	}
	attacker.Strike(bout.Creature(ogre+", save: -6"), "hit, 5, 20", "injured, in shock")
	attacker.Strike(bout.Creature(ogre+", save: 15"), "hit, 5, 1", "injured")
}

func TestLooseIPReturnFirstAndAnInjuryStaysUntilItHealsInTheStory(t *testing.T) {
	victim := harmtest.NewBout(t, ip.New, "").Creature(ogre)
	victim.Suffer(harm.Hazard{Damage: dice.Number(8)}, "pass, pass", "injured")
	victim.Awaits("1 IP returns in 1 day")
	for _, want := range []string{"5 of 9 IP; 2 penalty dice", "6 of 9 IP; 2 penalty dice", "7 of 9 IP; 1 penalty die", "8 of 9 IP; 1 penalty die", "9 of 9 IP"} {
		victim.Then("1 IP returns")
		victim.Is("standing; 0 of 3 HP, " + want)
	}
	if victim.Then("Injury has healed"); len(victim.Wounds) != 1 || victim.Wounds[0].Fatal {
		t.Errorf("it has %+v", victim.Wounds)
	}
}

func TestRollingUnderATargetNumber(t *testing.T) {
	for ticked, hits := range map[string]float64{
		"": 3.0 / 6,
		"armor-stops worse-form vitals-hidden cannot-dodge": 1.0 / 6, // the standing elephant
		"armor-stops worse-form vitals-hidden":              1.0 / 8, // running
		"armor-stops worse-form vitals-hidden charged":      1.0 / 10,
		"pierces-fully better-form charging":                5.0 / 6, // it hits him
	} {
		bout := harmtest.NewBout(t, ip.New, "attack_roll: tn")
		bout.Referee.Ticked = strings.Fields(ticked)
		attacker := bout.Creature(swordsman)
		attacker.Chance(bout.Creature(ogre), harm.Miss, 1-hits)
		attacker.Set(ip.PenaltyDice, 1)
		attacker.Chance(bout.Creature(ogre), harm.Miss, 1-hits*hits)
	}
}
