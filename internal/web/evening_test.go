package web_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/internal/web/browsertest"
)

// evening is one whole sitting: a referee's laptop, and the phones of Brannoc's and Maud's players.
// Taps are counted from where the last step ended.
type evening struct {
	*game
	browser             *browsertest.Browser
	laptop, brann, maud *browsertest.Page
	wires               []*wire
	secrets             []string // none of which may ever be sent to a phone
}

func TestAWholeEvening(t *testing.T) {
	e := &evening{game: newGame(t, "locations", "burden", "fatigue"), browser: browsertest.Start(t)}
	if err := e.LetPhonesJoin(true); err != nil {
		t.Fatal(err)
	}
	e.laptop = e.referee(e.browser, browsertest.Laptop)
	for _, step := range []func(){
		e.prep, e.arrive, e.travel, e.camp, e.ambush, e.blows, e.rout, e.chase, e.town, e.closeUp, e.checkDice, e.checkSecrets,
	} {
		step()
	}
}

func (e *evening) took(what string, most int) {
	e.t.Helper()
	taps := e.laptop.Taps()
	if e.t.Logf("%s: %d taps, of %d", what, taps, most); taps > most {
		e.t.Fail()
	}
}

func (e *evening) prep() {
	p := e.laptop
	e.do(campaign.Configure{Notes: new("The miller is a werewolf.")})
	p.Tap("Prep")
	p.Fill("Paste stat blocks", `Marsh Goblin: AC 6 [13], HD 1-1, Att 1 × harpoon (1d6), MV 60' (20'), ML 7
Bog Ogre: AC 5 [14], HD 4+1, Att 1 × club (1d10), MV 90' (30'), ML 10`)
	p.Tap("Read them")
	p.Sees("Imported 2 monsters", "Guessed")
	p.In("Marsh Goblin").Fill("How many", "6")
	p.In("Marsh Goblin").Tap("Prepare a fight")
	e.took("prep, from the table", 3)
	p.In("Marsh Goblin ×6").Sees("%")

	prepared := e.view().Fights[0]
	e.do(
		campaign.EditFight{Fight: prepared.ID.Ref(), Notes: new("They want the mule.")},
		campaign.EditCharacter{Who: "Maud", Set: map[string]string{"notes": "Cursed, and does not know."}},
	)
	e.secrets = []string{"werewolf", "want the mule", "Cursed, and", "Bog Ogre", "Goblin ×6", "Goblin 5", "Goblin 6", "1-1 HD", "HD 1-1", "harpoon +", "Morale", "morale"}
	for _, unseen := range prepared.Sides[1].Members[4:] {
		e.secrets = append(e.secrets, string(unseen.ID))
	}
}

func (e *evening) arrive() {
	e.laptop.Go(e.url("")) // prep was on another day
	e.laptop.Glimpse("evening-table")
	e.laptop.In("Players join").Sees(strings.TrimPrefix(e.link(store.JoinLink, ""), e.URL))
	join := func(name string) *browsertest.Page {
		line := e.wire()
		e.wires = append(e.wires, line)
		phone := e.browser.Open(browsertest.Phone, line.via(e.link(store.JoinLink, "")))
		phone.Shot("evening-join")
		phone.Tap("Play " + name)
		tookTaps(e.t, phone, "joining", 1)
		phone.In(name).Sees("slots free")
		return phone
	}
	e.brann, e.maud = join("Brannoc"), join("Maud")
	e.laptop.In("Players join").Sees("Scan, and pick", "Playing: Brannoc and Maud")
	e.took("the code, and the recap", 0)
	e.laptop.Sees("Day 1, 06:00")
	e.laptop.In("Maud").Sees("slots free")
}

func (e *evening) travel() {
	p := e.laptop
	p.In("The next hex").Tap("Road")
	e.took("a road hex", 1)
	p.In("Rests").Tap("2 hours")
	e.took("two hours' rest", 1)
	p.In("The next hex").Tap("Forest")
	e.took("a forest hex", 1)
	e.brann.Sees("4 Fatigue")
	p.In("Brannoc's pack").Tap("bedroll", "To Mule")
	e.took("handing an item to the mule", 2)
	e.brann.In("Brannoc's pack").Lacks("bedroll")
}

func (e *evening) camp() {
	p := e.laptop
	p.In("Rests").Tap("Wet")
	p.In("Everyone").Tap("Hot meal")
	p.In("Brannoc").Tap("In armour")
	p.Tap("Sleep")
	e.took("camp", 4)
	p.Sees("Day 2, 06:00", "wet, hot meal")
}

func (e *evening) ambush() {
	p := e.laptop
	p.In("Marsh Goblin ×6").In("Unseen").Tap("2")
	p.In("Marsh Goblin ×6").Tap("Party surprised")
	e.took("six goblins, two unseen, from the camp", 3)
	p.In("Party").Sees("surprised")
	p.In("Marsh Goblin 6").Sees("hidden")
	e.maud.Sees("Surprise", "Marsh Goblin 4")
}

func (e *evening) blows() {
	p, question := e.laptop, e.laptop.In("Question")
	p.In("Maud").Tap("Hit")
	question.Tap("4.")
	e.took("a goblin hits", 2)
	e.maud.In("Maud").Sees("leg Injured")

	p.In("Brannoc").Tap("Hit")
	question.Tap("5.")
	e.took("a hit on a plated torso", 2)
	e.brann.In("Question").Sees("Take it", "Injured", "Shatter", "100%")
	e.brann.Glimpse("evening-shatter")
	e.maud.Sees("waiting for Brannoc")

	// The fight goes on while Brannoc's player thinks.
	p.Tap("Next round")
	p.In("Marsh Goblin 2").Tap("Hit")
	question.Tap("6.")
	p.In("Marsh Goblin 2").Sees("head Injured")
	e.maud.In("Pages").Tap("Packs")
	e.maud.Tap("lantern", "Use up")
	e.maud.In("Pages").Tap("Table")
	p.Taps()
	p.Tap("Undo Brannoc attacks Marsh Goblin 2")
	p.In("Marsh Goblin 3").Tap("Hit")
	question.Tap("Same dice: 6")
	e.took("no, I meant goblin 3", 3)
	p.In("Marsh Goblin 2").Sees("Unhurt")
	p.In("Marsh Goblin 3").Sees("head Injured")
	same(e.t, "Maud's things", len(e.creature("Maud").Pack.Items), 3)

	e.brann.In("Question").Tap("Shatter")
	tookTaps(e.t, e.brann, "shattering", 1)
	p.In("Brannoc").Sees("shattered")

	p.In("Maud").Tap("Hit")
	question.Tap("4.")
	question.Sees("d6 + 2, dead on 6 or more", "dead 50%")
	same(e.t, "live odds", strings.Contains(p.Text(), "to win"), true)
	p.Glimpse("evening-death-roll")
	question.Tap("2.")
	e.took("the left leg again", 3)
	e.brann.In("Bleeding").Sees("Maud")
	e.maud.Glimpse("evening-bleeding")
}

func (e *evening) rout() {
	p := e.laptop
	e.brann.In("Marsh Goblin 3").Tap("Attack")
	e.brann.In("Question").Tap("Head", "18.", "15.")
	p.In("Marsh Goblin 3").Sees("dead")
	p.Shot("evening-morale")
	p.In("Morale").Tap("All flee")
	e.took("the goblins break", 1)
	e.brann.In("Marsh Goblin 1").Sees("fled")

	p.Tap("End the fight", "Tend Maud", "With real dice")
	p.In("Question").Tap("1.", "2.")
	p.In("The toll").Sees("torso armour shattered", "Maimed")
	p.Shot("evening-aftermath")
	p.Tap("Move on")
	e.took("the aftermath", 6)
	e.brann.Lacks("BLEEDING")
}

func (e *evening) chase() {
	p := e.laptop
	p.In("A chase").Tap("90′")
	p.Sees("10 to escape, 9 to lead it")
	p.In("Pell").Tap("Escape: drop")
	p.Tap("Run")
	e.took("a chase with one drop", 3)
	e.maud.In("Latest").Sees("Pell escapes")
}

func (e *evening) town() {
	p := e.laptop
	p.In("Pages").Tap("Clock")
	p.Tap("Three weeks in town", "Let it pass")
	e.took("three weeks in town, from the road", 3)
	e.maud.Sees("Day 23", "Maimed")

	p.In("The wounded").Tap("Maud")
	p.Fill("A graft", "a goat's leg")
	p.In("A graft").Tap("left leg", "Graft it")
	e.took("a grafted leg", 3)
	e.maud.In("Maud").Sees("a goat's leg")
	e.maud.In("Maud").Lacks("Maimed")
}

func (e *evening) closeUp() {
	p := e.laptop
	for link, want := range map[string]string{"Recap": "a goat&#39;s leg", "Download a backup": "werewolf"} {
		same(e.t, link, strings.Contains(linked(p, link), want), true)
	}
	p.Tap("Print sheets")
	e.took("printable sheets", 1)
	p.In("Maud").Sees("a goat's leg")
	for _, tab := range []string{"Party", "Clock", "Packs", "Rules", "Log"} {
		e.maud.In("Pages").Tap(tab)
	}
	e.maud.Tap("Recap")
	same(e.t, "a player's recap", strings.Contains(linked(e.maud, "Save as Markdown"), "a goat's leg"), true)
}

// checkDice finds in the log the dice that were tapped, and no others.
func (e *evening) checkDice() {
	var faces []int
	for seq := range e.view().Seq {
		entry, inForce, err := e.table().History().Entry(seq + 1)
		if err != nil {
			e.t.Fatal(err)
		}
		for _, answer := range entry.Dice {
			if inForce && entry.Prompt == "" {
				faces = append(faces, answer.Faces...)
			}
		}
	}
	same(e.t, "the evening's dice", fmt.Sprint(faces), "[4 6 5 4 2 18 15 1 2]")
}

func (e *evening) checkSecrets() {
	for _, line := range e.wires {
		sent := line.all()
		e.t.Logf("a phone was sent %d bytes", len(sent))
		same(e.t, "the wire saw the fight", strings.Contains(sent, "Marsh Goblin 4"), true)
		for _, secret := range e.secrets {
			if leak := regexp.MustCompile(`.{0,80}` + regexp.QuoteMeta(secret) + `.{0,80}`); strings.Contains(sent, secret) {
				e.t.Errorf("a phone was sent %q: %s", secret, leak.FindString(sent))
			}
		}
	}
}
