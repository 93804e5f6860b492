package called_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/called"
	"github.com/scarbook/scarbook/harm/harmtest"
)

func TestEachPartHasItsAC(t *testing.T) {
	bout := harmtest.NewBout(t, called.New, "")
	for victim, places := range map[string]map[string]int{
		"shield: true": {"torso": 0, "weapon-arm": 3, "off-arm": 3, "right-leg": 3, "left-leg": 3, "head": 5, "hand": 10, "eyes": 10},
		"armor: plate": {"torso": 6, "weapon-arm": 9, "off-arm": 9, "right-leg": 9, "left-leg": 9, "head": 11, "hand": 16, "eyes": 10},
		"armor: {head: chain, torso: chain, weapon-arm: leather}": {"head": 9, "weapon-arm": 5, "torso": 4, "hand": 12, "off-arm": 3},
		"ac: 15": {"torso": 4, "head": 9},
		"Dragon": {"eyes": 10, "mouth": 10, "belly gap": 10, "torso": 12},
	} {
		for place, want := range places {
			if got := bout.System.(*called.System).Shot(bout.Sheet(victim), place).AC; got != want {
				t.Errorf("%s: the %s has AC %d, want %d", victim, place, got, want)
			}
		}
	}
}

func TestTheMarginOverACDecidesUpToTheAttackStat(t *testing.T) {
	for settings, results := range map[string]string{ // a letter for each face, against a head
		"":                                  "----gghhhccc--------",
		"equal_ac: miss":                    "-----ghhhccc--------",
		"attack_stat: 30":                   "----gghhhccccccccccc",
		"hit_margin: 1, critical_margin: 7": "----ghhhhhhc--------",
	} {
		bout := harmtest.NewBout(t, called.New, settings)
		for i, letter := range results {
			verdict := map[rune]string{'-': "miss", 'g': "graze", 'h': "hit", 'c': "critical"}[letter]
			bout.Creature("attack: 2").Strike(bout.Creature(""), fmt.Sprint("head, ", i+1), verdict)
		}
	}
	bout := harmtest.NewBout(t, called.New, "")
	bout.Creature("").Strike(bout.Creature(""), "torso, 1", "graze") // there is no natural 1
}

func TestWhatEachResultDoesToEachPart(t *testing.T) {
	const nothing, hampered = "standing; %s", "standing; %s; hampered"
	const down, dead, severed = "down; %s", "dead; %s", "dying; scarred; %s"
	bout := harmtest.NewBout(t, called.New, "")
	for place, effects := range map[string][3]string{
		"torso":      {nothing, "", dead},
		"weapon-arm": {nothing, hampered, severed},
		"off-arm":    {nothing, nothing, severed},
		"right-leg":  {nothing, nothing, severed},
		"left-leg":   {nothing, nothing, severed},
		"head":       {hampered, down, dead},
		"hand":       {hampered, hampered, "down; scarred; %s"},
		"eyes":       {hampered, dead, dead},
		"gap":        {hampered, dead, dead},
	} {
		for i, result := range []string{"graze", "hit", "critical"} {
			if victim := bout.Creature("weak_spots: [gap]"); effects[i] != "" {
				bout.Creature("").Strike(victim, place+","+result, result)
				victim.Is(fmt.Sprintf(effects[i], result+" ("+strings.ReplaceAll(place, "-", " ")+")"))
			}
		}
	}
	for face, effect := range map[string]string{"3": down, "4": hampered} {
		victim := bout.Creature("")
		bout.Creature("").Strike(victim, "torso, hit, "+face, "hit")
		victim.Is(fmt.Sprintf(effect, "hit (torso)"))
	}
}

func TestTheHamperedKeepTheWorseResultAndGoDownIfHamperedAgain(t *testing.T) {
	bout := harmtest.NewBout(t, called.New, "")
	attacker, victim := bout.Creature(""), bout.Creature("")
	attacker.Strike(victim, "head, graze", "graze")
	victim.Strike(bout.Creature(""), "torso, 9, 1", "graze")
	victim.Strike(bout.Creature(""), "torso, 9, 11", harm.Miss) // the higher die is the worse result
	attacker.Strike(victim, "weapon-arm, hit", "hit")
	victim.Awaits("gets up in 1 turn", "graze (head) heals in 3 days", "hit (weapon arm) heals in 4 weeks")
	victim.Then("gets up", "graze (head) heals")
	victim.Is("standing; hit (weapon arm); hampered")
	victim.Then("hit (weapon arm) heals")
	victim.Is("standing; unhurt")
}

func TestWhereTacticsAim(t *testing.T) {
	bout := harmtest.NewBout(t, called.New, "")
	for _, c := range [][3]string{
		{"", "", "torso"},
		{"", "armor: {torso: plate}", "head"},
		{"", "armor: {torso: dragonscale, head: plate}", "weapon-arm"}, // as deadly as any limb, and it hampers
		{"attack: 6", "Dragon", "eyes"},                                // the first of three that tie
		{"attack: -20", "", "torso"},
		{"tactics: {aim: left-leg}", "", "left-leg"},
		{"tactics: {aim: mouth}", "Dragon", "mouth"},
		{"tactics: {aim: mouth}", "", "torso"},
		{"tactics: {aim: none}", "", "torso"},
	} {
		victim := bout.Creature(c[1])
		if bout.Creature(c[0]).Strike(victim, "graze", "graze"); victim.Wounds[0].Place != c[2] {
			t.Errorf("%q against %q aims at the %s, want the %s", c[0], c[1], victim.Wounds[0].Place, c[2])
		}
	}
}

func TestAGroupCanAddAPlace(t *testing.T) {
	bout := harmtest.NewBout(t, called.New, "shots: {knee: {ac: 8, part: left-leg, graze: hampered, hit: down, critical: down_scarred}}")
	victim := bout.Creature("armor: leather")
	bout.Creature("").Strike(victim, "knee, 9", harm.Miss)
	bout.Creature("").Strike(victim, "knee, 10", "graze")
	victim.Is("standing; graze (knee); hampered")
}

func TestHouseRulesSayHowOftenAVictimCanBeHampered(t *testing.T) {
	bout := harmtest.NewBout(t, called.New, "hampered_to_fall: 3")
	attacker, victim := bout.Creature(""), bout.Creature("")
	for _, want := range []harm.Condition{harm.Standing, harm.Standing, harm.Down} {
		if attacker.Strike(victim, "head, 5", "graze"); victim.Condition != want {
			t.Errorf("the victim is %s, want %s", victim.Condition, want)
		}
	}
}
