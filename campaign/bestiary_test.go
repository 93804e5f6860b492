package campaign_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
)

const importHound = `import-monsters text: "Peat Hound: AC 6 [13], HD 2, Att 2 × claw (1d3), MV 150'"`

func ownMonsters(c *campaign.Campaign) (names []string) {
	for _, e := range c.Bestiary(campaign.Referee, "") {
		if e.Own {
			names = append(names, fmt.Sprintf("%s AC %d %s %d", e.Name, *e.AC, e.Size, len(e.Guesses)))
		}
	}
	return names
}

func expectMonsters(t *testing.T, o outing, want string) {
	t.Helper()
	if got := strings.Join(ownMonsters(o.Campaign), "; "); got != want {
		t.Fatalf("the bestiary has %q, want %q", got, want)
	}
}

func TestEveryChangeToTheBestiaryCanBeUndone(t *testing.T) {
	o := setOut(t, "soak", "")
	steps := [][2]string{
		{importHound, "Peat Hound AC 13 wolf 4"},
		{"correct-guess monster: peat hound, key: size, value: ogre", "Peat Hound AC 13 ogre 3"},
		{"edit-monster monster: Peat Hound, set: {name: Bog Hound, attack: 5}", "Bog Hound AC 13 ogre 2"},
		{"correct-guess monster: Bog Hound", "Bog Hound AC 13 ogre 0"},
		{"remove-monsters monsters: [Bog Hound]", ""},
	}
	for _, step := range steps {
		o.do(step[0])
		expectMonsters(t, o, step[1])
	}
	for i := len(steps) - 2; i >= 0; i-- {
		o.do("undo")
		expectMonsters(t, o, steps[i][1])
	}
	o.do("undo")
	expectMonsters(t, o, "")
}

func TestAnImportNeverReplacesAMonster(t *testing.T) {
	o := setOut(t, "hp", "")
	o.do(importHound, "edit-monster monster: Peat Hound, set: {ac: 17}")
	o.tells(importHound, "Already in the bestiary")
	o.tells(`import-monsters text: "Peat Hound: AC 15, HD 2\nCrow: AC 7, HD 1"`, "Skipped line 2: Crow: a bare AC 7 is ambiguous")
	expectMonsters(t, o, "Peat Hound AC 17 wolf 4; Peat Hound (2) AC 15 wolf 4")
	if _, err := o.try(campaign.Referee, "edit-monster monster: Peat Hound (2), set: {name: peat hound}"); err == nil {
		t.Error("two monsters now share a name")
	}
}

func TestFortyEditedMonstersSurviveABackup(t *testing.T) {
	o := setOut(t, "hp", "")
	var text strings.Builder
	for i := range 40 {
		fmt.Fprintf(&text, `Eel %d: AC 11, HD 1\n`, i)
	}
	o.do(`import-monsters text: "` + text.String() + `"`)
	for i := range 40 {
		o.do(fmt.Sprintf("edit-monster monster: Eel %d, set: {ac: %d}", i, 20+i))
	}
	records, err := o.Records()
	if err != nil {
		t.Fatal(err)
	}
	restored, err := campaign.Open(records, o.Seq(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for i := range 40 {
		if e, err := restored.Monster(campaign.Referee, fmt.Sprint("Eel ", i)); err != nil || *e.AC != 20+i || !strings.Contains(e.Source, "AC 11") {
			t.Errorf("eel %d came back as %+v, %v", i, e, err)
		}
	}
}

func TestFoesAndTheirBestiaryEntryDoNotChangeEachOther(t *testing.T) {
	o := setOut(t, "hp", "")
	o.do(importHound, "start-fight foes: [{monster: peat hound, count: 2}]", "edit-character who: Peat Hound 1, set: {ac: 19}")
	expectMonsters(t, o, "Peat Hound AC 13 wolf 4")
	o.do("undo entry: 2")
	expectMonsters(t, o, "")
	o.tells(`add-foes monster: "Toll Crow: AC 14, HD 1-1"`, "Toll Crow")
	o.tells("hazard who: Peat Hound 2, damage: 100", "dead")
}

func TestPlayersLearnNothingOfTheBestiary(t *testing.T) {
	o := setOut(t, "hp", "")
	o.do(importHound, "correct-guess monster: Peat Hound", "edit-monster monster: Ogre, set: {name: Peat Ogre}", "remove-monsters monsters: [Peat Hound]")
	for _, viewer := range []campaign.Viewer{campaign.TV, campaign.Player(o.View(campaign.Referee).Party[0].ID)} {
		log, logErr := o.Log(viewer, 0, 50)
		_, lookupErr := o.Monster(viewer, "Peat Ogr")
		_, commandErr := o.try(viewer, importHound)
		seen, err := json.Marshal(o.View(viewer))
		if err != nil || logErr != nil || lookupErr == nil || commandErr == nil {
			t.Fatal(err, logErr, lookupErr, commandErr)
		}
		if all := fmt.Sprint(string(seen), log, o.Bestiary(viewer, ""), lookupErr); strings.Contains(all, "Peat") || strings.Contains(all, "Imported") {
			t.Errorf("%v was sent %s", viewer, all)
		}
	}
}

func TestADamagedMonsterIsFoundByTheCheckAndOtherwiseLeftOut(t *testing.T) {
	o := setOut(t, "hp", "")
	o.do(`import-monsters text: "Hound: AC 13, HD 2, Att bite (1d6)"`)
	records, err := o.Records()
	equal(t, err, nil)
	for value, sound := range map[string]bool{`{"name": "Cur", "hd": "1"}`: true, `{"name": "Pup", "hd": "1"}`: false, `{"name": 7}`: false} {
		opened, err := campaign.Open(append(records, campaign.Record{Key: "monster/cur", Value: []byte(value)}), o.Seq(), nil)
		equal(t, err, nil)
		equal(t, opened.CheckBestiary() == nil, sound)
		equal(t, len(opened.Bestiary(campaign.Referee, "")) > len(o.Bestiary(campaign.Referee, "")), sound)
	}
}
