package campaign_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

func TestEditingASheetKeepsTheHarmTaken(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(campaign.Hazard{Who: refs("pell"), Damage: dice.Number(4)})
	tb.do(campaign.EditCharacter{Who: "pell", Set: map[string]string{"hp": "12", "armor": "{head: chain}", "weapon": ""}})
	equal(t, tb.who("pell").Picture.Summary, "8 of 12 HP")
	equal(t, tb.who("pell").Sheet.Wears(sheet.Head), sheet.Chain)
	equal(t, tb.who("pell").Sheet.Weapon, nil)
	tb.refused(campaign.Referee, campaign.EditCharacter{Who: "pell", Set: map[string]string{"armor": "lether"}}, campaign.BadInput, `"leather"`)
	tb.refused(campaign.Referee, campaign.EditCharacter{Who: "pell", Set: map[string]string{"name": "maud"}}, campaign.BadInput, "already")
}

func TestALevelAddsItsDieAndTheSheetKeepsUp(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(campaign.LevelUp{Who: "pell"}, face(5))
	equal(t, tb.who("pell").Picture.Summary, "14 of 14 HP")
	equal(t, tb.who("pell").Sheet.HP.String(), "14")
	equal(t, *tb.who("pell").Sheet.Level, 3)
}

func TestARulingWarnsAndDoesNotRefuse(t *testing.T) {
	tb := sit(t, "hp")
	has(t, jsonOf(t, tb.do(campaign.Ruling{Who: "pell", Track: "hp", Value: "−1"}).Lines), "HP is below 0")
	equal(t, track(tb.who("pell"), "HP").Value, -1)
	lacks(t, tb.sent(tb.player("pell")), "below 0")
}

func TestAWoundIsDescribedDrawnAgainOrTyped(t *testing.T) {
	tb := sit(t, "qualitative")
	said := map[string]bool{"": true}
	for _, command := range []campaign.Command{
		campaign.Hazard{Who: refs("pell"), Severity: sheet.Serious, Kind: sheet.Slashing},
		campaign.Describe{Who: "pell"},
		campaign.Describe{Who: "pell", Oracle: true},
		campaign.Describe{Who: "pell", Text: "a cut like a smile"},
	} {
		tb.do(command)
		said[tb.who("pell").Wounds[0].Description] = true
	}
	equal(t, len(said), 5)
	tb.do(campaign.SetWound{Who: "pell", Remove: true})
	equal(t, track(tb.who("pell"), "Serious wounds").Value, 0)
}

func TestChangingASettingRewritesNeitherTheLogNorADate(t *testing.T) {
	tb := sit(t, "qualitative")
	tb.do(campaign.Hazard{Who: refs("pell"), Severity: sheet.Serious})
	log := jsonOf(t, tb.log.Entries)
	tb.do(campaign.ChangeRules{File: "settings: {serious_heals: 1 day}"}, campaign.Hazard{Who: refs("maud"), Severity: sheet.Serious})
	equal(t, jsonOf(t, tb.log.Entries[:2]), log)
	equal(t, tb.who("pell").Wounds[0].Heals.When, "day 29, 06:00")
	equal(t, tb.who("maud").Wounds[0].Heals.When, "day 2, 06:00")
}

func TestUnderANewHarmSystemOldWoundsAreNotesAndTheNearestStateIsOffered(t *testing.T) {
	eachSystem(t, func(t *testing.T, from string) {
		for _, to := range slices.DeleteFunc(houserules.Default().Names(), func(name string) bool { return name == from }) {
			tb := sit(t, from)
			tb.roll(campaign.Hazard{Who: refs("maud"), Severity: sheet.Serious, Place: "off-arm", Unawares: true})
			wounds := len(tb.who("maud").Wounds)
			tb.do(campaign.ChangeRules{Rules: to})
			has(t, tb.prompt().Question.Label, "Maud had")
			tb.do(pick("take the nearest"))
			maud := tb.who("maud")
			if maud.Picture.Toll == sheet.Unharmed || maud.Condition != harm.Standing || len(maud.Marks) != wounds {
				t.Errorf("under %s: %s", to, jsonOf(t, maud))
			}
		}
	})
}

func TestEveryCommandDescribesItselfAndDecodesFromItsKeys(t *testing.T) {
	for _, spec := range campaign.Commands() {
		equal(t, campaign.SpecOf(spec.New()).Name, spec.Name)
		for _, field := range input.Fields(spec.New()) {
			if field.Doc() == "" {
				t.Errorf("%s: %s has no doc", spec.Name, field.Key)
			}
		}
	}
	spec, err := campaign.Lookup("Attack")
	if err != nil {
		t.Fatal(err)
	}
	_, err = spec.Decode(input.Value{}.With([]string{"outcome"}, input.Scalar("hti")))
	has(t, err.Error(), `did you mean "hit"`)
}

func TestDamagedOrNewerRecordsAreRefused(t *testing.T) {
	tb := sit(t, "hp")
	tb.do(against(goblins(1)))
	for from, to := range map[string]string{`"format":1`: `"format":2`, `"sides":`: `"sidez":`, `"level":3`: `"level":-3`, `"tracks":[17]`: `"tracks":"x"`} {
		records, err := tb.Records()
		if err != nil {
			t.Fatal(err)
		}
		for i, r := range records {
			records[i].Value = json.RawMessage(strings.ReplaceAll(string(r.Value), from, to))
		}
		if _, err := campaign.Open(records, tb.Seq(), nil); err == nil {
			t.Errorf("opened with %s", to)
		}
	}
}
