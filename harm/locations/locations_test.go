package locations_test

import (
	"fmt"
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/harmtest"
	"github.com/scarbook/scarbook/harm/locations"
	"github.com/scarbook/scarbook/sheet"
)

func TestAHitLandsByD6AndInjures(t *testing.T) {
	bout := harmtest.NewBout(t, locations.New, "")
	for i, part := range []string{"weapon arm", "off arm", "right leg", "left leg", "torso", "head"} {
		victim := bout.Creature("ac: 20")
		bout.Creature("").Strike(victim, fmt.Sprint("10, ", i+1), "Injured")
		victim.Awaits("Injured (" + part + ") heals in 2d6 weeks")
		victim.Then("Injured (" + part + ") heals")
		victim.Is("standing; unhurt")
	}
}

func TestAnAttackUsesTheWeaponArmAndBothArmsIfTwoHanded(t *testing.T) {
	const plain, hindered = 9.0 / 20, 1 - 11.0*11/400
	bout := harmtest.NewBout(t, locations.New, "")
	for _, c := range []struct {
		weapon string
		part   sheet.Part
		flesh  int
		misses float64
	}{
		{"sword", sheet.WeaponArm, locations.Injured, hindered},
		{"sword", sheet.OffArm, locations.Injured, plain},
		{"maul", sheet.OffArm, locations.Injured, hindered},
		{"maul", sheet.Head, locations.Injured, plain},
		{"sword", sheet.WeaponArm, locations.Maimed, hindered},
		{"sword", sheet.OffArm, locations.Maimed, plain},
	} {
		attacker := bout.Creature("weapon: " + c.weapon)
		attacker.Set(locations.Flesh(c.part), c.flesh)
		attacker.Chance(bout.Creature(""), harm.Miss, c.misses)
	}
}

func TestAMaimedArmHoldsNoShieldAndNoTwoHandedWeapon(t *testing.T) {
	bout := harmtest.NewBout(t, locations.New, "")
	veteran := bout.Creature("shield: true, weapon: {hands: 2, maim: true}")
	veteran.Set(locations.Flesh(sheet.OffArm), locations.Maimed)
	veteran.Strike(bout.Creature(""), "hit, head", "Injured")
	bout.Creature("weapon: {maim: true}").Strike(veteran, "hit, 6", "dead")
}

func TestASecondHitToHeadOrTorsoKills(t *testing.T) {
	bout := harmtest.NewBout(t, locations.New, "")
	for _, script := range []string{"hit, 5", "hit, 6"} {
		attacker, victim := bout.Creature(""), bout.Creature("")
		attacker.Strike(victim, script, "Injured")
		attacker.Strike(victim, script, "dead")
	}
}

func TestTheDeathRollCountsInjuredAndMaimedParts(t *testing.T) {
	for settings, deadOn := range map[string]int{"": 3, "death_roll: earlier_only": 4, "death_on: 8": 5} {
		bout := harmtest.NewBout(t, locations.New, settings)
		for face, verdict := range map[int]string{deadOn - 1: "dying", deadOn: "dead"} {
			attacker, victim := bout.Creature(""), bout.Creature("")
			attacker.Strike(victim, "hit, 5", "Injured")
			attacker.Strike(victim, "hit, 4", "Injured")
			attacker.Strike(victim, fmt.Sprint("hit, 4, ", face), verdict)
		}
	}
}

func TestAMaimingBleedsScarsAndCanBeHitAgain(t *testing.T) {
	bout := harmtest.NewBout(t, locations.New, "")
	victim := bout.Creature("")
	bout.Creature("weapon: {maim: true}").Strike(victim, "hit, 3, 3", "dying")
	victim.Awaits("bleeds out in 1 turn")
	victim.Then("Tend", "Maimed (right leg) closes")
	victim.Awaits()
	victim.Is("standing; scarred; right leg Maimed")
	bout.Creature("").Strike(victim, "hit, 3, 3", "dying")
	victim.Then("Heal the right leg")
	victim.Is("standing; unhurt")
}

func TestWhatShatteringStops(t *testing.T) {
	bout := harmtest.NewBout(t, locations.New, "")
	for victim, want := range map[string][2]string{ // against an Injury, and against a Maiming
		"armor: leather": {"Injured", "shattered"}, "armor: chain": {"shattered", "shattered"},
		"armor: plate": {"shattered", "shattered"}, "armor: dragonscale": {"shattered", "shattered"},
		"shield: true": {"Injured", "shattered"}, "armor: {head: plate}": {"Injured", "dead"}, "ac: 16": {"Injured", "dead"},
		"armor: plate, tactics: {shatter: maim}": {"Injured", "shattered"}, "armor: plate, tactics: {shatter: never}": {"Injured", "dead"},
	} {
		bout.Creature("").Strike(bout.Creature(victim), "hit, 5", want[0])
		bout.Creature("weapon: {maim: true}").Strike(bout.Creature(victim), "hit, 5", want[1])
	}
}

func TestOnlyOnePieceBreaksArmourBeforeShieldAndAnArmourerMendsIt(t *testing.T) {
	bout := harmtest.NewBout(t, locations.New, "")
	bout.Referee.Unawares = true
	attacker, victim := bout.Creature("weapon: {maim: true}"), bout.Creature("armor: chain, shield: true, mook: true")
	attacker.Strike(victim, "hit, 6", "shattered")
	victim.Is("standing; head armour shattered")
	attacker.Strike(victim, "hit, 6", "shattered")
	victim.Then("Mend the head armour")
	victim.Is("standing; shield shattered")
	attacker.Strike(victim, "hit, 6, take it", "dead")
}

func TestAimingCostsDisadvantageWhichDoesNotStack(t *testing.T) {
	bout := harmtest.NewBout(t, locations.New, "")
	attacker, victim := bout.Creature("tactics: {aim: head}"), bout.Creature("")
	attacker.Set(locations.Flesh(sheet.WeaponArm), locations.Injured)
	attacker.Strike(victim, "20 9", harm.Miss)
	attacker.Strike(victim, "20 10", "Injured")
	victim.Is("standing; head Injured")
}

func TestSeveralPartsDifferAndEachMaimedLimbRollsCountingThemAll(t *testing.T) {
	bout := harmtest.NewBout(t, locations.New, "")
	victim := bout.Creature("")
	bout.Creature("weapon: {parts: 3}").Strike(victim, "torso, hit, 5, 2", "Injured")
	victim.Is("standing; off arm Injured, torso Injured, head Injured")
	brute := bout.Creature("weapon: {parts: 2, maim: true}")
	brute.Strike(bout.Creature(""), "hit, 3, 3, 1, 1", "dying")
	brute.Strike(bout.Creature(""), "hit, 3, 3, 1, 2", "dead")
}

func TestAMookGoesDownAtItsFirstInjury(t *testing.T) {
	bout := harmtest.NewBout(t, locations.New, "")
	bout.Creature("").Strike(bout.Creature("mook: true"), "hit, 2", "down")
}

func TestAnInjuryHindersOnlyTheChecksThatUseThePart(t *testing.T) {
	bout := harmtest.NewBout(t, locations.New, "")
	climber := bout.Creature("")
	climber.Suffer(harm.Hazard{Severity: sheet.Serious, Place: "left-leg"}, "", "Injured")
	climber.Suffer(harm.Hazard{Severity: sheet.Lethal, Place: "off-arm"}, "1", "dying")
	for _, c := range []struct {
		part   sheet.Part
		script string
		passes bool
	}{{sheet.Head, "14", true}, {sheet.Head, "13", false}, {sheet.LeftLeg, "20 13", false}, {sheet.OffArm, "", false}} {
		bout.Play(c.script, func(ask chance.Asker) {
			if bout.Common.Passes(ask, bout.System, climber.Fighter(), harm.Check{Bonus: 2, Parts: []sheet.Part{c.part}}) != c.passes {
				t.Errorf("%+v", c)
			}
		})
	}
}
