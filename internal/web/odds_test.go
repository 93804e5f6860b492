package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/internal/web/browsertest"
)

const orcDuel = `rules: hp
sides:
  - {name: Us, members: [{name: <b>Brann</b>, hp: 1, weapon: {damage: 1}}]}
  - {name: Them, members: [{name: Orc, hp: 1, weapon: {damage: 1}}]}
`

// fetched returns the status and the text of an address, as the page's own script would get them.
func fetched(p *browsertest.Page, method, url, body string) string {
	return browsertest.Eval[string](p, fmt.Sprintf(`(() => {
		const request = new XMLHttpRequest();
		request.open(%q, %q, false);
		request.send(%s);
		return request.status + " " + request.responseText;
	})()`, method, url, body))
}

func TestTheOddsPageFollowsWhatIsTyped(t *testing.T) {
	g := newGame(t, "locations")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Tap("Odds")
	p.In("Result").Sees("Party against Foes", "Brannoc", "to win", "Only declared armour can shatter")
	p.In("Under every system").Sees("qualitative", "called")
	p.In("Sweep").Sees("The figures")
	shots(p, "odds")

	p.Tap("Load, paste or download")
	p.Fill("The fight as text", strings.Replace(orcDuel, "hp: 1", "hpp: 1", 1))
	p.Tap("Use this text")
	p.Sees(`did you mean "hp"`)
	p.Fill("The fight as text", orcDuel)
	p.Tap("Use this text")
	p.In("Result").Sees("Us against Them", "50% to win", "<b>Brann</b>", "Exact.")

	orc := p.In("Side: Them").In("Orc")
	orc.Fill("HP", "many")
	p.Sees("Orc.hp=many")
	orc.Fill("HP", "2")
	p.In("Result").Sees("16% to win")
	p.Lacks("Orc.hp=many")
	orc.Tap("Count: one more")
	p.Tap("Each fighter on both sides")
	p.In("Result").Sees("Orc 2")

	p.Reload()
	p.In("Result").Sees("Us against Them")
	p.In("Side: Them").Tap("Add someone")
	p.In("Side: Them").Fill("Who", "Ogre")
	p.In("Side: Them").Tap("Add")
	p.In("Side: Them").Sees("Remove Ogre")
	p.In("Sweep").Fill("Vary", "Ogre: how many")
	p.In("Sweep").Fill("Over", "1..500")
	p.In("Sweep").Sees("at most 200 values")
	p.In("Sweep").Fill("Over", "1,2")
	p.In("Sweep").Lacks("at most 200 values", "Ogre.count")
	same(t, "what is varied", browsertest.Eval[string](p, `document.querySelector("#lab-swept th").textContent`), "Ogre: how many")

	status, file, _ := strings.Cut(fetched(p, "POST", g.url("/odds/fight.yaml"), `new FormData(document.getElementById("lab-form"))`), " ")
	e, err := encounter.Read("fight.yaml", strings.NewReader(file))
	if err != nil || len(e.Sides[1].Members) != 3 || e.Sides[1].Members[1].Sheet.HP.String() != "2" {
		t.Fatalf("the download has status %s and error %v:\n%s", status, err, file)
	}
	t.Log(file)
}

func TestTheOddsPageLoadsEveryExampleAndAFile(t *testing.T) {
	g := newGame(t, "soak", "morale", "true")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Go(g.url("/odds?from=example:dragon"))
	p.In("Result").Sees("Heroes against The dragon")
	for _, source := range browsertest.Eval[[]string](p, `[...document.querySelector("[name=source]").options].map((o) => o.value)`) {
		if got := fetched(p, "POST", g.url("/odds/build?do=source&source="+source), "null"); !strings.HasPrefix(got, "200") {
			t.Errorf("%s: %s", source, got)
		}
	}
	path := filepath.Join(t.TempDir(), "duel.yaml")
	if err := os.WriteFile(path, []byte(orcDuel), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Tap("Load, paste or download")
	p.Upload(path)
	p.In("Result").Sees("Us against Them")
	if text := p.Value("The fight as text"); !strings.Contains(text, "morale: true") {
		t.Errorf("the campaign's house rule is missing from:\n%s", text)
	}
}

func TestPlayersGetLiveOddsOnlyByTheSwitchAndNeverOfHiddenFoes(t *testing.T) {
	g, chromium := newGame(t, "hp"), browsertest.Start(t)
	g.do(fightWith("Goblin", 3))
	referee, player := g.referee(chromium, browsertest.Laptop), g.player(chromium, "Pell")
	live := referee.In("The odds from here")
	live.Sees("to win")
	player.Sees("Round 1")
	if got := fetched(player, "GET", g.url("/odds/live"), "null"); !strings.HasPrefix(got, "403") || player.Shows("to win") {
		t.Errorf("with the switch off, a player got %s", got)
	}

	g.do(campaign.Configure{ShowOdds: new(true)})
	player.In("The odds from here").Sees("to win")
	before, easy := fetched(player, "GET", g.url("/odds/live"), "null"), regexp.MustCompile(`\S+ to win`).FindString(live.Text())
	live.Tap("Who is hurt")
	g.do(campaign.AddFoes{Foes: campaign.Foes{Monster: "Dragon", Hidden: true}})
	live.Lacks(easy)
	live.Sees("Our rulings")
	if after := fetched(player, "GET", g.url("/odds/live"), "null"); after != before {
		t.Errorf("a hidden dragon changed a player's odds to %s", after)
	}
	shots(referee, "odds-live")
}

func TestThePrepScreenSaysHowDeadlyAndBalances(t *testing.T) {
	g := newGame(t, "locations")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Tap("Prep")
	balance := p.In("Balance")
	balance.Sees("is nearest")
	balance.Tap("Prepare Goblin")
	p.Sees("risky")
	shots(p, "odds-prep")
	p.Tap("Open")
	p.In("How deadly").Sees("risky")
	balance.Fill("Per cent", "90")
	balance.Tap("Make it Goblin")
	p.In("How deadly").Lacks("risky")
	shots(p, "odds-prepared")
	balance.Fill("Per cent", "10")
	balance.Tap("Make it Goblin ×6")
	p.In("How deadly").Sees("risky")
	if foes := g.view().Fights[0].Sides[1].Members; len(foes) != 6 {
		t.Errorf("%d goblins are left", len(foes))
	}
}

func TestAChoiceShowsWhatEachAnswerDoes(t *testing.T) {
	g, chromium := newGame(t, "locations"), browsertest.Start(t)
	g.do(fightWith("Goblin", 3), campaign.Attack{Who: "Goblin 1", Target: "Brannoc", Outcome: "hit"})
	open := g.view().Prompts[0]
	g.do(campaign.Answer{Prompt: open.ID, Question: open.Token, Faces: []int{5}})
	referee, player := g.referee(chromium, browsertest.Laptop), g.player(chromium, "Brannoc")
	referee.In("Question").Sees("party wins", "Brannoc lives", "Estimated to within")
	referee.Shot("odds-advice")

	player.In("Question").Sees("Shatter")
	open = g.view().Prompts[0]
	address := g.url("/odds/advice?prompt=" + string(open.ID) + "&question=" + open.Token)
	if got := fetched(player, "GET", address, "null"); got != "200 " {
		t.Errorf("with the switch off, a player got %s", got)
	}
	g.do(campaign.Configure{ShowOdds: new(true)})
	player.In("Question").Sees("Brannoc lives", "Estimated to within")
	player.Glimpse("odds-advice-phone")
	if got := fetched(g.player(chromium, "Pell"), "GET", address, "null"); got != "200 " {
		t.Errorf("another player got %s", got)
	}
}
