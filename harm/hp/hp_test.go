package hp_test

import (
	"testing"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/harmtest"
	"github.com/scarbook/scarbook/harm/hp"
	"github.com/scarbook/scarbook/sheet"
)

const swordsman = "hp: 9, weapon: sword"

func TestHitPointsAreTheSheetsOrAD8ALevel(t *testing.T) {
	bout := harmtest.NewBout(t, hp.New, "")
	bout.Creature("level: 3, hp: 11").Is("standing; 11 of 11 HP")
	bout.Creature("level: 3", "8 8 8").Is("standing; 24 of 24 HP")
	bout.Creature("hd: 4+1", "8 8 8 8").Is("standing; 33 of 33 HP")
	bout.Creature("hd: 1-1", "1").Is("standing; 1 of 1 HP")
}

func TestLevel0AndHalfAHitDieRollAD4(t *testing.T) {
	for settings, want := range map[string]int{"": 4, "hp_die_at_0: 2": 2} {
		bout := harmtest.NewBout(t, hp.New, settings)
		for _, keys := range []string{"level: 0", "hd: 1/2"} {
			f := &harm.Fighter{Sheet: bout.Sheet(keys)}
			if got := chance.Odds(func(ask chance.Asker) harm.State { return bout.System.Muster(ask, f) }); len(got) != want {
				t.Errorf("%s has %d totals, want %d", keys, len(got), want)
			}
		}
	}
}

func TestAt0HPYouAreDead(t *testing.T) {
	bout := harmtest.NewBout(t, hp.New, "")
	attacker, victim := bout.Creature(swordsman), bout.Creature("hp: 6")
	attacker.Strike(victim, "10, 5", "hurt")
	attacker.Strike(victim, "10, 1", "dead")
	victim.Awaits()
}

func TestAsInKnaveYouAreDownAtExactly0AndGetUpWith1(t *testing.T) {
	bout := harmtest.NewBout(t, hp.New, "zero_hp: down")
	attacker, victim := bout.Creature(swordsman), bout.Creature("hp: 6")
	attacker.Strike(bout.Creature("hp: 6"), "hit, 7", "dead")
	attacker.Strike(victim, "hit, 6", "down")
	victim.Awaits("gets up in 1 turn")
	victim.Then("gets up")
	victim.Is("standing; 1 of 6 HP")
}

func TestHouseRulesCanGetYouUpWithMoreButNotMoreThanYouHad(t *testing.T) {
	bout := harmtest.NewBout(t, hp.New, "zero_hp: down, get_up_hp: 3")
	for full, want := range map[string]string{"6": "3 of 6 HP", "2": "2 of 2 HP"} {
		victim := bout.Creature("hp: " + full)
		bout.Creature(swordsman).Strike(victim, "hit, "+full, "down")
		victim.Then("gets up")
		victim.Is("standing; " + want)
	}
}

func TestDamageIsAtLeast1(t *testing.T) {
	bout := harmtest.NewBout(t, hp.New, "")
	victim := bout.Creature("hp: 6")
	bout.Creature("hp: 1, weapon: {damage: 1d4-3}").Strike(victim, "hit, 1", "hurt")
	victim.Is("standing; 5 of 6 HP")
	bout = harmtest.NewBout(t, hp.New, "min_damage: 5")
	bout.Creature("hp: 1").Strike(bout.Creature("hp: 5"), "hit, 1", "dead")
}

func TestAnAttackMeetsOrBeatsArmourClass(t *testing.T) {
	for _, c := range []struct {
		settings, attacker, victim string
		misses                     float64
	}{
		{"", "attack: 0", "", 9},
		{"to_hit: beat", "attack: 0", "", 10},
		{"", "attack: 2", "armor: leather", 9},
		{"", "attack: 0", "armor: chain, shield: true", 14},
		{"", "attack: 0", "armor: {torso: plate}", 15},
		{"", "attack: 0", "armor: {head: plate}", 9},
		{"", "attack: 5", "armor: dragonscale", 16},
		{"", "attack: 0", "armor: plate, shield: true, ac: 12", 11},
		{"natural_rolls: false", "attack: 50", "", 0},
		{"base_ac: 8, shield_ac: 3", "attack: 0", "shield: true", 10},
		{"", "attack: 50", "", 1},                   // a natural 1 misses
		{"to_hit: beat", "attack: 0", "ac: 40", 19}, // a natural 20 hits
	} {
		bout := harmtest.NewBout(t, hp.New, c.settings)
		bout.Creature("hp: 1, "+c.attacker).Chance(bout.Creature("hp: 1, "+c.victim), harm.Miss, c.misses/20)
	}
}

func TestDisadvantageKeepsTheLowerDieAndOnlyThatOneIsNatural(t *testing.T) {
	bout := harmtest.NewBout(t, hp.New, "")
	bout.Referee.Disadvantage = true
	attacker := bout.Creature(swordsman)
	attacker.Strike(bout.Creature("hp: 6"), "20 9", harm.Miss)
	attacker.Chance(bout.Creature("hp: 6, ac: 40"), harm.Miss, 399.0/400)
}

func TestHarmWithNoAttackerComesOffHitPoints(t *testing.T) {
	victim := harmtest.NewBout(t, hp.New, "").Creature("hp: 8")
	victim.Suffer(harm.Hazard{Severity: sheet.Serious}, "", "hurt")
	victim.Is("standing; 4 of 8 HP")
	victim.Suffer(harm.Hazard{Severity: sheet.Incurable}, "", "dead")
}

func TestALevelAddsADie(t *testing.T) {
	bout := harmtest.NewBout(t, hp.New, "hp_die: 10")
	hero := bout.Creature("hp: 8")
	bout.Play("10", func(ask chance.Asker) { bout.System.LevelUp(ask, hero.Fighter(), &hero.Body) })
	hero.Is("standing; 18 of 18 HP")
}
