package web_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/web/browsertest"
	"github.com/scarbook/scarbook/statblock"
)

const pastedMonsters = `Marsh Goblin: AC 6 [13], HD 1-1, Att 1 × weapon (1d6 or by weapon), THAC0 19 [0], MV 60' (20'), ML 7
Bog Ogre: AC 5 [14], HD 4+1, Att 1 × club (1d10) or 1 × rock (1d6), THAC0 15 [+4], MV 90' (30'), ML 10
Smudge: AC ??, HD ??`

func (g *game) monster(name string) campaign.BestiaryEntry {
	g.t.Helper()
	e, err := g.table().Now().Monster(campaign.Referee, name)
	if err != nil {
		g.t.Fatal(err)
	}
	return e
}

// linked returns the text of the file behind a link.
func linked(p *browsertest.Page, words string) string {
	return browsertest.Eval[string](p, `fetch([...document.links].find((a) => a.text == "`+words+`").href).then((r) => r.text())`)
}

func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAPasteShowsItsGuessesAndOneTapCorrectsOne(t *testing.T) {
	g := newGame(t, "qualitative")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Tap("Bestiary")
	shots(p, "bestiary")
	p.Fill("Paste stat blocks", pastedMonsters)
	p.Tap("Read them")
	p.Sees("Imported 2 monsters", "Skipped line 3: Smudge", "HD 4+1; AC 14; Att +4 club (1d10)", "or 1 × rock (1d6)", "from its name")
	shots(p, "import")

	p.Taps()
	p.In("Bog Ogre").In("Size").Tap("giant")
	p.In("Bog Ogre").Sees("Giant size")
	if ogre := g.monster("Bog Ogre"); p.Taps() != 1 || ogre.Size != "giant" || ogre.IsGuessed("size") {
		t.Errorf("the ogre is %+v", ogre)
	}
	p.In("Marsh Goblin").In("Weapon kind").Tap("piercing")
	p.In("Marsh Goblin").Tap("All are right")
	p.In("Marsh Goblin").Lacks("Guessed")

	p.In("Marsh Goblin").Fill("How many", "6")
	p.In("Marsh Goblin").Tap("Prepare a fight")
	p.Sees("Marsh Goblin ×6")
	p.Fill("Monster", "Bog Ogre")
}

func TestABareACIsAskedAboutAndThePasteIsKept(t *testing.T) {
	g := newGame(t, "hp")
	p := g.referee(browsertest.Start(t), browsertest.Phone)
	p.Go(g.url("/bestiary"))
	p.Fill("Paste stat blocks", "Toll Crow: AC 7, HD 1-1, Att beak (1d4)")
	p.Tap("Read them")
	p.Sees("Toll Crow does not say whether a lower or a higher AC is better")
	p.Fill("Better AC is", "lower")
	p.Tap("Read them")
	p.Sees("Imported 1 monster", "AC 12")
	p.Tap("Undo")
	p.Lacks("AC 12")
}

func TestMonstersAreUploadedSearchedEditedConvertedAndSaved(t *testing.T) {
	g := newGame(t, "soak")
	p := g.referee(browsertest.Start(t), browsertest.Laptop)
	p.Go(g.url("/bestiary"))
	p.Upload(tempFile(t, "mine.csv", "Name;AC;HD;Att\n<i onclick=x>Mire</i> Bear & \"Cub\";14;6;2 claws (1d4)\nAdder;14;1;bite (1 + poison)\n"))
	p.Tap("Read them")
	p.Sees("Imported 2 monsters")
	p.Tap("Back to the bestiary", "my own")
	p.Fill("Search", "bear")
	p.Sees("1 found", "Soak 6d6")

	p.Tap("Mire Bear")
	shots(p, "monster")
	p.Tap("Edit")
	p.Fill("Name", "Cave <b>Bruin")
	p.Fill("Morale", "9")
	p.Tap("Save the monster")
	p.Sees("Cave <b>Bruin", "2 × claw (1d4); MV 120'; ML 9", "Claw class")

	p.Tap("Back to the bestiary", "my own")
	p.Sees("2 found")
	for _, link := range []string{"Save as YAML", "Save as CSV"} {
		batch, err := statblock.Reader{}.Read("", strings.NewReader(linked(p, link)))
		if err != nil || len(batch.Monsters) != 2 || batch.Monsters[1].Morale != 9 {
			t.Errorf("%s gave %+v, %v", link, batch, err)
		}
	}
	p.Tap("all", "Convert and print")
	p.Fill("Convert to", "called")
	p.Sees("under Called shots", "torso 4; limbs 7")
	shots(p, "conversion")

	p.Go(g.url("/monster?name=adder"))
	p.Tap("Remove from the bestiary")
	p.Sees("Adder removed")
}

func TestThePagesOfOneMonsterOrOneTableAreAccessible(t *testing.T) {
	axe, g := browsertest.Axe(t), newGame(t, "hp")
	g.do(campaign.ImportMonsters{Text: pastedMonsters}, campaign.ChangeRules{Settings: map[string]string{"save_target": "12"}})
	p := g.referee(browsertest.Start(t), browsertest.Phone)
	for _, path := range []string{
		"import?import=2", "monster?name=Bog+Ogre", "edit-monster?name=Bog+Ogre", "bestiary", "rules", "rule-table?at=vehicles", "rule-table?at=wound_tables",
	} {
		p.Go(g.url("/" + path))
		p.Audit(axe)
	}
}

func TestAPlayerCannotOpenTheBestiary(t *testing.T) {
	g := newGame(t, "hp")
	g.do(campaign.ImportMonsters{Text: pastedMonsters})
	p := g.player(browsertest.Start(t), "Pell")
	p.Lacks("Bestiary", "Imported")
	for _, path := range []string{"bestiary", "bestiary.yaml", "bestiary.csv", "conversion", "import?import=2", "monster?name=Bog+Ogre", "rule-table?at=armor"} {
		if text := browsertest.Eval[string](p, `fetch("`+g.url("/"+path)+`").then(async (r) => r.ok + await r.text())`); !strings.HasPrefix(text, "false") || strings.Contains(text, "Ogre") {
			t.Errorf("%s gave a player %.200s", path, text)
		}
	}
}
