package campaign_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/harm"
)

// noDice fails the test if Scarbook rolls.
type noDice struct{ t *testing.T }

func (n noDice) Face(sides int) int {
	n.t.Fatalf("Scarbook rolled a d%d", sides)
	return 0
}

// throw gives a command, and answers its questions with real dice that all show 1 and with the first option.
func (tb *table) throw(command campaign.Command) {
	tb.t.Helper()
	for e := tb.do(command); e.Prompt != ""; {
		if tb.Seq() > 1000 {
			tb.t.Fatalf("%T asks without end: %s", command, jsonOf(tb.t, tb.prompt().Question))
		}
		if q := tb.prompt().Question; q.IsRoll() {
			e = tb.do(face(1))
		} else {
			e = tb.do(pick(q.Options[0]))
		}
	}
}

func TestAWholeEveningNeedsNotOneDieOfScarbooks(t *testing.T) {
	eachSystem(t, func(t *testing.T, system string) {
		tb := sit(t, system)
		tb.dice = noDice{t}
		for _, command := range []campaign.Command{
			campaign.ChangeRules{Settings: map[string]string{"burden": "fatigue"}},
			campaign.PrepareFight{Name: "Ambush", Foes: []campaign.Foes{goblins(6), {Monster: "ogre", Hidden: true}}, RealDice: true},
			campaign.Hex{Terrain: "road"},
			campaign.Rest{},
			campaign.Camp{With: []string{"wet", "hot-meal"}},
			campaign.StartFight{Fight: "ambush", Surprised: []string{"party"}, Unseen: 2},
			hit("goblin 1", "maud"),
			campaign.NextRound{},
			hit("brannoc", "goblin 3"),
			campaign.Morale{},
			campaign.Flee{},
			campaign.EndFight{},
			campaign.Chase{Monster: "ogre", MakeRoom: true, Who: refs("maud")},
			campaign.Skip{For: clock.Exactly(3, clock.Week), Lodging: campaign.Lodging{Haven: true}},
		} {
			tb.throw(command)
		}
		equal(t, tb.Now().Day(), 22)
		equal(t, tb.who("maud").Condition, harm.Standing)
		lacks(t, tb.sent(tb.player("pell")), "Ambush", "Ogre", "Goblin 5")
	})
}

func TestUndoingABlowLeavesItsVictimsLaterEditToTheirPack(t *testing.T) {
	tb := sit(t, "locations")
	blow := tb.do(against(goblins(1)), hit("goblin", "maud"), face(4))
	tb.must(campaign.Request{Who: tb.player("maud"), Command: campaign.AddItem{Name: "goblin's ear"}})
	tb.do(campaign.Undo{Entry: blow.Seq})
	equal(t, tb.who("maud").Picture.Summary, "unhurt")
	has(t, jsonOf(t, tb.who("maud").Pack), "goblin's ear")
}
