package qualitative_test

import (
	"fmt"
	"testing"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/harmtest"
	"github.com/scarbook/scarbook/harm/qualitative"
	"github.com/scarbook/scarbook/sheet"
)

// steps returns the severity, from 0, of a weapon's wound.
func steps(bout *harmtest.Bout, weapon, victim string) int {
	w := bout.Sheet("weapon: " + weapon).Weapon
	return int(bout.System.(*qualitative.System).Severity(w, w.Kinds[0], bout.Sheet(victim)))
}

func TestTheWeaponSetsTheSeverity(t *testing.T) {
	bout := harmtest.NewBout(t, qualitative.New, "")
	for weapon, want := range map[string]sheet.Severity{
		"{class: improvised}": sheet.Light, "unarmed": sheet.Light,
		"{class: light}": sheet.Serious, "dagger": sheet.Serious, "bow": sheet.Serious,
		"{class: medium}": sheet.Serious, "{class: medium, hands: 2}": sheet.Lethal,
		"{class: heavy}": sheet.Incurable, "crossbow": sheet.Incurable,
	} {
		if got := sheet.Severity(steps(bout, weapon, "")); got != want {
			t.Errorf("%s gives %s, want %s", weapon, got, want)
		}
	}
}

func TestProtectionStepsItDown(t *testing.T) {
	for settings, victims := range map[string]map[string][3]int{
		"": {
			"armor: leather": {1, 0, 0}, "armor: chain": {2, 0, 0}, "armor: plate": {2, 1, 2}, "armor: dragonscale": {2, 2, 2},
			"shield: true": {1, 1, 1}, "armor: plate, shield: true": {3, 2, 3},
			"armor: {head: plate}": {0, 0, 0}, "immune: [piercing]": {0, 4, 0},
			"ac: 15": {2, 0, 0}, "ac: 16, shield: true": {3, 1, 1}, "ac: 16, armor: none": {0, 0, 0},
		},
		"shield: best": {"armor: plate, shield: true": {2, 1, 2}, "armor: chain, shield: true": {2, 1, 1}},
		"protection: {leather: {bludgeoning: 1}}": {"armor: leather": {1, 0, 1}},
	} {
		bout := harmtest.NewBout(t, qualitative.New, settings)
		for victim, want := range victims {
			for i, kind := range []string{"slashing", "piercing", "bludgeoning"} {
				if got := 4 - steps(bout, fmt.Sprintf("{class: heavy, kinds: [%s]}", kind), victim); got != want[i] {
					t.Errorf("%s takes %d off %s, want %d (%s)", victim, got, kind, want[i], settings)
				}
			}
		}
	}
}

func TestTheFloorIsUnharmed(t *testing.T) {
	bout := harmtest.NewBout(t, qualitative.New, "")
	bout.Creature("").Strike(bout.Creature("armor: plate, shield: true"), "hit", harm.Unhurt)
}

func TestElementalHarmIgnoresArmourButNotImmunity(t *testing.T) {
	bout := harmtest.NewBout(t, qualitative.New, "")
	mage := bout.Creature("weapon: {severity: serious, kinds: [fire]}")
	mage.Strike(bout.Creature("armor: dragonscale, shield: true"), "hit", "serious wound")
	mage.Strike(bout.Creature("immune: [fire]"), "hit", harm.Unhurt)
	bout.Creature("immune: [fire]").Suffer(harm.Hazard{Severity: sheet.Lethal, Kind: "fire"}, "", harm.Unhurt)
}

func TestTheAttackerChoosesTheKindOrElseTheOneThatHarmsMost(t *testing.T) {
	bout := harmtest.NewBout(t, qualitative.New, "")
	attacker := bout.Creature("weapon: sword")
	attacker.Strike(bout.Creature("armor: chain"), "slashing, hit", harm.Unhurt)
	attacker.Strike(bout.Creature("armor: chain"), "hit", "serious wound")
}

func TestOneSeriousWoundGivesDisadvantageAndASecondPutsYouDown(t *testing.T) {
	bout := harmtest.NewBout(t, qualitative.New, "")
	attacker, victim := bout.Creature("weapon: dagger, armor: plate"), bout.Creature("")
	victim.Chance(attacker, harm.Miss, 9.0/20)
	attacker.Strike(victim, "10", "serious wound")
	victim.Chance(attacker, harm.Miss, 1-11.0*11/400)
	attacker.Strike(victim, "10", "down")
	victim.Awaits("gets up in 1 turn", "serious wound heals in 4 weeks", "serious wound heals in 4 weeks")
	victim.Then("gets up", "serious wound heals")
	victim.Is("standing; serious wound; Disadvantage")
}

func TestEveryThirdLightWoundIsSerious(t *testing.T) {
	for settings, third := range map[string]string{"": "serious wound", "light_per_serious: 0": "light wound", "serious_to_fall: 1": "down"} {
		bout := harmtest.NewBout(t, qualitative.New, settings)
		attacker, victim := bout.Creature(""), bout.Creature("")
		attacker.Strike(victim, "hit", "light wound")
		victim.Awaits("light wound heals in 3 days")
		victim.Then("light wound heals")
		for _, verdict := range []string{"light wound", "light wound", third} {
			attacker.Strike(victim, "hit", verdict)
		}
	}
}

func TestALethalWoundLeavesYouDyingAndHealsOnlyOnceTended(t *testing.T) {
	bout := harmtest.NewBout(t, qualitative.New, "")
	victim := bout.Creature("")
	bout.Creature("weapon: pike").Strike(victim, "hit", "dying")
	victim.Awaits("bleeds out in 1 turn")
	victim.Then("Tend")
	victim.Awaits("lethal wound heals in 12 weeks")
	victim.Is("down; lethal wound")
	victim.Then("lethal wound heals")
	victim.Is("standing; unhurt")
}

func TestOnlyMagicRemovesAnIncurableWound(t *testing.T) {
	bout := harmtest.NewBout(t, qualitative.New, "")
	victim := bout.Creature("")
	bout.Creature("weapon: maul").Strike(victim, "hit", "dying")
	victim.Then("Tend", "incurable wound closes")
	victim.Awaits()
	victim.Is("standing; scarred; incurable wound")
	victim.Then("Heal incurable wound")
	victim.Is("standing; unhurt")
}
