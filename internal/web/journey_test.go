package web_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/web/browsertest"
)

func tookTaps(t *testing.T, p *browsertest.Page, what string, most int) {
	t.Helper()
	if taps := p.Taps(); taps > most {
		t.Errorf("%s took %d taps, not %d", what, taps, most)
	}
}

func goTo(p *browsertest.Page, tab, then string) {
	p.In("Pages").Tap(tab)
	if then != "" {
		p.In("Between fights").Tap(then)
	}
	p.Taps()
}

func TestFromTheRoadThroughCampAFightAndAChaseToThreeWeeksInTown(t *testing.T) {
	g := newGame(t, "locations", "burden", "fatigue")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	hexes, question, latest := p.In("The next hex"), p.In("Question"), p.In("Latest")

	goTo(p, "Road", "")
	hexes.Tap("Road")
	tookTaps(t, p, "a hex", 1)
	p.In("Mule's pack").Sees("4 Fatigue")
	hexes.In("desert").Sees("Brannoc is 1 slot short: drop rations")
	shots(p, "road")
	hexes.Tap("Forest")
	p.Sees("Do it anyway", "Day 1, 07:20")
	p.Tap("Close")
	p.Taps()
	p.In("Rests").Tap("2 hours")
	tookTaps(t, p, "a rest", 1)
	hexes.Tap("Forest")
	p.In("Brannoc's pack").Sees("1 of 13 slots free, 4 Fatigue")

	goTo(p, "Packs", "")
	p.In("Brannoc's pack").Tap("bedroll")
	shots(p, "packs")
	p.Tap("To Mule")
	tookTaps(t, p, "handing an item over", 2)
	p.In("Mule's pack").Sees("bedroll")
	p.In("Brannoc's pack").Lacks("bedroll")

	goTo(p, "Road", "Camp")
	p.In("Everyone").Tap("Wet", "Hot meal")
	p.In("Brannoc").Tap("In armour")
	p.In("Brannoc").Sees("d8, wet −1, hot meal +1, in armour −1: d6")
	shots(p, "camp")
	p.Tap("Sleep")
	tookTaps(t, p, "camp", 4)
	p.Sees("Day 2, 06:00")
	goTo(p, "Road", "Camp")
	p.In("Brannoc").Sees("in armour −1: d6")

	goTo(p, "Table", "")
	p.Fill("Monster", "Ogre")
	p.In("A new fight").Tap("Start")
	p.In("Maud").Tap("Hit by Ogre")
	question.Tap("4.")
	p.In("Maud").Sees("Injured")

	goTo(p, "Road", "Chase")
	p.Tap("Ogre, 90′")
	p.Sees("10 to escape, 9 to lead it")
	p.In("Pell").Tap("Escape: drop")
	p.In("What will happen").Sees("Pell escapes", "Maud is caught")
	shots(p, "chase")
	p.Tap("Run")
	tookTaps(t, p, "a chase with one drop", 3)
	latest.Sees("Pell drops torch ×2, bedroll and 60 coins")
	p.Tap("Undo A chase")
	if pack := g.creature("Pell").Pack; pack.Load.Tired != 0 || len(pack.Items) != 4 {
		t.Errorf("after one undo Pell has %+v", pack)
	}
	p.Tap("Redo A chase")

	goTo(p, "Table", "")
	p.Tap("End the fight", "With real dice")
	question.Tap("1.", "2.")
	goTo(p, "Clock", "")
	p.Tap("Three weeks in town")
	p.In("Preview").Sees("Maud", "heals")
	p.In("Preview").Tap("Let it pass")
	p.Sees("Day 23")
	if pell, maud := g.creature("Pell"), g.creature("Maud"); pell.Pack.Load.Tired != 0 || len(maud.Wounds) != 0 {
		t.Errorf("after three weeks Pell has %+v, and Maud %+v", pell.Pack.Load, maud.Wounds)
	}
}

func TestAPlayerKeepsTheirPackOnAPhone(t *testing.T) {
	g := newGame(t, "hp")
	p := g.player(browsertest.Start(t), "Maud")
	pack := p.In("Maud's pack")
	pack.Tap("Add an item")
	pack.Fill("Item", "<b>idol</b>")
	pack.Fill("Slots each", "4")
	pack.Tap("Pack it")
	g.do(campaign.Exhaust{Cause: "river", Times: 4})
	pack.Sees("2 slots over", "moves at 50% speed", "<b>idol</b>")
	pack.Tap("<b>idol</b>")
	p.Shot("player-pack")
	pack.Tap("Drop here")
	pack.Sees("2 of 11 slots free, 4 exhaustion")
	goTo(p, "Packs", "")
	p.Lacks("Brannoc")
	p.In("Piles").Tap("All of it")
	pack.Sees("2 slots over")
}

func TestMountsATripAndTheDungeon(t *testing.T) {
	g := newGame(t, "soak", "burden", "fatigue")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	goTo(p, "Road", "")
	mounts := p.In("Mounts and vehicles")
	p.Tap("Mounts and vehicles", "Add a riding horse", "Add a cart")
	mounts.In("Maud").Tap("Riding horse")
	mounts.In("Mule").Tap("Cart")
	g.do(campaign.SetPack{Who: "Riding horse", Fatigue: new(22)})
	p.In("The next hex").Sees("Cart has a short team", "Riding horse would take 2d6 damage")
	p.In("Loads").Sees("with Maud", "pulls Cart")
	shots(p, "road-mounts")
	mounts.In("Cart").Tap("Leave it behind")

	goTo(p, "Road", "Trip")
	p.Fill("The route", "3 road to Ashby, 2 forrest")
	p.Sees(`did you mean "forest"`)
	p.Fill("The route", "3 road to Ashby, 2 forest")
	p.Sees("5 hexes (30 miles) in", "Who holds the party up", "One more mule")
	shots(p, "trip")

	goTo(p, "Road", "Dungeon")
	p.Fill("Held by", "Pell")
	p.Tap("Light a torch", "Light a lantern", "A turn, with real dice")
	p.In("Question").Tap("6.", "5.")
	p.In("Pell's torch").Sees("out")
	p.In("A lantern").Sees("3h 50m left")
	shots(p, "dungeon")
}

func TestUnderExhaustionTheRoadCountsRiversAndCampRollsForThem(t *testing.T) {
	g := newGame(t, "hp")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	goTo(p, "Road", "")
	p.Tap("Rivers: one more", "At a fast pace", "Swamp", "Exhaustion, and magic", "Sleepless watch")
	p.In("Maud's pack").Sees("3 exhaustion")
	shots(p, "road-exhaustion")
	goTo(p, "Road", "Camp")
	p.Tap("Tick what is suggested")
	p.In("Maud").Sees("d8, hot meal +1: d10", "Rolls 2d10")
	p.Tap("Sleep, with real dice")
	shots(p, "camp-dice")
	p.In("Question").Tap("9.", "2.", "10.")
	p.In("Question").Sees("Brannoc wakes with 21 HP", "Brannoc has 0 exhaustion, down from 3")
}

func TestAxeFindsNothingSeriousBetweenFights(t *testing.T) {
	axe, g := browsertest.Axe(t), newGame(t, "hp")
	if err := g.LetPhonesJoin(true); err != nil {
		t.Fatal(err)
	}
	g.do(campaign.PrepareFight{Foes: []campaign.Foes{{Monster: "Ogre"}}}, campaign.DungeonTurn{}, campaign.Answer{Faces: []int{1}})
	p := g.referee(browsertest.Start(t), browsertest.Phone)
	for _, path := range []string{"", "/dungeon", "/clock?for=1+week&resting=true"} {
		p.Go(g.url(path))
		p.Text() // waits for the odds
		p.Audit(axe)
	}
}
