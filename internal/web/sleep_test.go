package web_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/sheet"
)

func damage(who campaign.Ref, points int) campaign.Hazard {
	return campaign.Hazard{Who: []campaign.Ref{who}, Damage: dice.Number(points)}
}

// changeTable fills in cells of one of the rules' tables on its page. cells are labels and values in turn.
func (g *game) changeTable(at string, cells ...string) {
	g.t.Helper()
	p := g.form("/rule-table?at=" + at)
	for i := 0; i < len(cells); i += 2 {
		p.Fill(cells[i], cells[i+1])
	}
	p.Tap("Save the table")
	p.Sees("Saved.")
}

func TestEveryConditionOfACampMovesTheRestDieAndTheStepsAddUpFirst(t *testing.T) {
	p := newGame(t, "hp").form("/camp")
	everyone, brannoc := p.In("Everyone"), p.In("Brannoc")
	everyone.Tap("Hot meal", "Bed", "Clean")
	brannoc.Sees(": d20", "Rolls 3d20")
	everyone.Tap("Hot meal", "Bed", "Clean", "Wet", "Cold", "Hungry")
	brannoc.Sees(": d2 Rolls 3d2")
	everyone.Tap("Exposed", "Thirsty", "Sick", "In armour", "No bedroll", "Seriously wounded", "Bed")
	brannoc.Sees("Rolls 3d1.")
	p.In("Maud").Tap("Spared: wet")
	p.In("Maud").Lacks("wet −1")
}

func TestTheRestDiceReplaceLowerHitPointsUpToTheCapAndTheHighestClearsExhaustion(t *testing.T) {
	g := newGame(t, "hp", "hp_cap", "20")
	g.do(campaign.SetPack{Who: "Ysolde", Exhaustion: new(5)})
	p := g.form("/camp")
	p.Tap("Sleep, with real dice")
	g.form("/camp").Lacks("Sleep, and roll")
	p.In("Question").Tap("8.", "8.", "7.", "2.", "3.")
	p.In("Question").Tap("Roll the rest")
	p.In("Brannoc").Sees("20 of 20")
	p.In("Ysolde").Sees("11 of 11", "2 exhaustion")
}

func TestWithoutHitPointsTheRestDiceStillClearExhaustion(t *testing.T) {
	g := newGame(t, "called")
	g.do(campaign.SetPack{Who: "Maud", Exhaustion: new(5)})
	p := g.form("/camp")
	p.In("Brannoc").Sees("Nothing to roll for")
	p.Tap("Sleep, with real dice")
	p.In("Question").Tap("1.", "4.")
	same(t, "Maud's exhaustion", g.tired("Maud"), 1)
}

func TestAtLevelZeroOneRestDieRestoresNothingUnderIP(t *testing.T) {
	for system, want := range map[string]string{"hp": "Rolls 1d8. Has 7 HP", "ip": "Nothing to roll for"} {
		g := newGame(t, system)
		g.do(campaign.EditCharacter{Who: "Maud", Set: map[string]string{"level": "0", "named": "false"}})
		g.form("/camp").In("Maud").Sees(want)
	}
}

func TestAClassicNightAsksOnlyAboutAMealAndAHaven(t *testing.T) {
	g := newGame(t, "hp", "rest", "classic")
	g.do(damage("Brannoc", 14), damage("Maud", 5), campaign.SetPack{Who: "Brannoc", Exhaustion: new(5)})
	p := g.form("/camp")
	p.In("Everyone").Lacks("Wet", "Hot meal")
	p.In("Maud").Tap("Hungry")
	p.Tap("Sleep, with real dice")
	p.In("Question").Tap("4.", "2.")
	p.In("Brannoc").Sees("10 of 17", "3 exhaustion")
	p.In("Maud").Sees("2 of 7")

	p.Tap("Make camp")
	p.In("Maud").Sees("Has 2 HP; 2.0 by morning")
	p.Tap("A safe haven", "Sleep, and roll")
	p.In("Brannoc").Sees("17 of 17")
	p.In("Maud").Sees("7 of 7")
}

func TestCampSuggestsFromPacksWoundsAndTheGroupsOwnSupplies(t *testing.T) {
	g := newGame(t, "locations")
	g.do(
		campaign.EditItem{Who: "Mule", Item: "tent", Name: "yurt"}, campaign.RemoveItem{Who: "Pell", Item: "bedroll"},
		campaign.SetWound{Who: "Maud", Name: "broken arm", Severity: sheet.Serious},
	)
	p := g.form("/camp")
	p.Sees("Perhaps exposed: no tent in the packs", "Perhaps hot meal")
	p.In("Pell").Sees("Perhaps no bedroll")
	p.In("Maud").Sees("Perhaps seriously wounded")
	p.In("Maud").Lacks("seriously wounded −1")

	g.changeTable("camp_supplies", "Value of tent", "tent, yurt")
	g.changeTable("rest_conditions", "Name of new row 1", "haunted", "Steps of new row 1", "-2")
	p = g.form("/road")
	p.In("Camp").Tap("Haunted")
	p.Lacks("Perhaps exposed")
	p.Tap("Tick what is suggested")
	p.In("Maud").Sees("haunted −2", "hot meal +1", "seriously wounded −1: d4")
}

func TestACampUntilDawnLastsAFullNightAndNeverADayMore(t *testing.T) {
	for after, wakes := range map[string]string{"6 hours": "day 2, 06:00", "17 hours": "day 2, 07:00", "21 hours": "day 2, 11:00"} {
		p := newGame(t, "soak").form("/clock")
		p.Fill("Any other length", after)
		p.Tap("Let it pass", "Road", "Make camp")
		p.Sees("Wake on " + wakes)
	}
	p := newGame(t, "soak").form("/camp")
	p.Tap("Until dawn")
	p.Sees("Wake on day 1, 14:00")
}

func TestALongRestTakesHardshipsAndIsToldInALineForEachSleeper(t *testing.T) {
	g := newGame(t, "hp")
	g.do(damage("Brannoc", 16))
	p := g.form("/clock")
	p.Tap("Three weeks in town")
	p.In("Hardships").Tap("Wet", "Cold", "Hungry", "Sick")
	p.Tap("Let it pass")
	p.In("Latest").Sees("3 weeks later: day 22, 06:00 Brannoc wakes with 3 HP, up from 1. Harm")

	p.Tap("A week in town", "Let it pass, with real dice")
	p.In("Question").Sees("night 22: Brannoc's rest dice")
}

func TestUntilHealedWaitsForTheLastHitPointOrSaysWhyNot(t *testing.T) {
	g := newGame(t, "hp")
	g.do(damage("Ysolde", 1))
	p := g.form("/clock")
	p.Tap("Until healed", "Let it pass, and roll")
	same(t, "Ysolde is whole", g.creature("Ysolde").Picture.Toll, 0)

	g = newGame(t, "hp")
	g.do(campaign.Ruling{Who: "Brannoc", Track: "HP", Value: "30", Full: true}, damage("Brannoc", 1), campaign.Ruling{Who: "Brannoc", Track: "HP", Value: "25"})
	p = g.form("/clock")
	p.Tap("Until healed")
	p.Sees("unlikely to heal Brannoc any further")
	p.Tap("Bed", "Hot meal", "Clean", "Let it pass, and roll")
	same(t, "Brannoc is whole", g.creature("Brannoc").Picture.Toll, 0)
}
