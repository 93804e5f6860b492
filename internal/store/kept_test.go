package store_test

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/sheet"
)

// A released format's files are never written again: they stand for what referees have on their disks.
var keep = flag.Bool("keep", false, "write this version's store and exports into testdata")

func writeKept(t *testing.T, into string) {
	dir := t.TempDir()
	tables := must(live.Open(dir))
	must(0, os.MkdirAll(into, 0o750))
	for _, system := range houserules.Default().Names() {
		table := start(tables, system)
		for _, command := range []campaign.Command{
			campaign.Hazard{Who: []campaign.Ref{"mule"}, Severity: sheet.Serious},
			campaign.SetWound{Who: "maud", Name: "Broken nose"},
			campaign.SetMark{Who: "maud", Place: "left-leg", Text: "A goat's leg"},
			campaign.Drop{Who: "maud", Goods: campaign.Goods{Item: "bedroll"}, Pile: "The ford"},
			campaign.Light{Who: "pell"},
			campaign.PrepareFight{Name: "The lair", Foes: []campaign.Foes{{Monster: "ogre", Alias: "A huge shape"}}},
			campaign.Note{Text: "Taken back, and still to be redone"},
			campaign.Undo{},
		} {
			rolled := byReferee(command)
			rolled.Roll = true
			must(table.Do(rolled))
		}
		must(tables.Invite(table.ID, store.PlayerLink, "maud"))
		must(0, os.WriteFile(filepath.Join(into, system+".json"), []byte(exported(table)), 0o600))
	}
	must(0, tables.Close())
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	must(packer.Write(must(os.ReadFile(filepath.Join(dir, store.FileName)))))
	must(0, packer.Close())
	must(0, os.WriteFile(filepath.Join(into, store.FileName+".gz"), packed.Bytes(), 0o600))
}

func TestKeptStoresAndExportsOpenWhole(t *testing.T) {
	current := filepath.Join("testdata", fmt.Sprint("format-", campaign.FormatVersion))
	if *keep {
		writeKept(t, current)
	}
	formats := must(filepath.Glob(filepath.Join("testdata", "format-*")))
	if !slices.Contains(formats, current) {
		t.Fatalf("%s is missing: run this test with -keep", current)
	}
	for _, kept := range formats {
		dir := t.TempDir()
		unpacked := must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(filepath.Join(kept, store.FileName+".gz"))))))
		must(0, os.WriteFile(filepath.Join(dir, store.FileName), must(io.ReadAll(unpacked)), 0o600))
		tables := open(t, dir)
		campaigns := must(tables.List())
		if len(campaigns) < 6 {
			t.Errorf("%s has %d campaigns", kept, len(campaigns))
		}
		for _, about := range campaigns {
			t.Run(filepath.Base(kept)+"/"+about.System, func(t *testing.T) {
				stored := must(tables.Table(about.ID))
				restored := must(tables.Restore("", bytes.NewReader(must(os.ReadFile(filepath.Join(kept, about.System+".json"))))))
				if exported(stored) != exported(restored) || len(must(tables.Links(about.ID))) != 1 {
					t.Error("the store and the export differ, or the link is gone")
				}
				checkWhole(t, stored)
				checkWhole(t, restored)
			})
		}
	}
}

func checkWhole(t *testing.T, table *live.Table) {
	t.Helper()
	view := table.Now().View(campaign.Referee)
	maud := must(table.Now().Creature(campaign.Referee, "maud"))
	for what, holds := range map[string]bool{
		"the party":          len(view.Party) == 5 && view.Name == "The Barrow <b>",
		"the fall":           view.Party[4].Picture.Toll > 0,
		"the wound":          len(maud.Wounds) == 1 && maud.Wounds[0].Name == "Broken nose",
		"the graft":          len(maud.Marks) == 1,
		"the pack":           len(maud.Pack.Items) == 3 && maud.Pack.Coins == 15,
		"the pile and torch": len(view.Piles) == 1 && len(view.Lights) == 1,
		"the hidden goblin":  len(view.Fight.Sides[1].Members) == 3 && len(table.Now().View(campaign.TV).Fight.Sides[1].Members) == 2,
		"the prepared fight": len(view.Fights) == 1 && view.Fights[0].Sides[1].Members[0].Alias == "A huge shape",
		"the open question":  len(view.Prompts) == 1 && view.Prompts[0].Question != nil && !view.Prompts[0].Changed,
		"the log":            len(must(table.Now().Log(campaign.Referee, 0, 100))) == 9,
	} {
		if !holds {
			t.Errorf("%s is not as it was", what)
		}
	}
	must(table.Do(byReferee(campaign.Redo{})))
	must(table.Do(byReferee(campaign.Answer{Do: campaign.RollRest})))
	if must(table.Do(byReferee(campaign.Undo{Entry: 2, All: true}))); table.Now().View(campaign.Referee).Fight != nil {
		t.Error("the fight cannot be undone")
	}
}
