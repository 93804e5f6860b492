package store_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/store"
	"github.com/scarbook/scarbook/sheet"
)

func TestAnExportRestoresExactlyAndOverwritesNothing(t *testing.T) {
	tables := open(t, t.TempDir())
	original := start(tables, "locations")
	file := exported(original)
	var indented bytes.Buffer
	must(0, json.Indent(&indented, []byte(file), "", "  "))
	for _, text := range []string{file, indented.String()} {
		restored := must(tables.Restore("barrow.json", strings.NewReader(text)))
		if restored.ID == original.ID || exported(restored) != file {
			t.Error("the copy is not the same campaign under a new ID")
		}
		if asJSON(restored.Now().View(campaign.Referee)) != asJSON(original.Now().View(campaign.Referee)) {
			t.Error("the views differ")
		}
		if asJSON(must(restored.Now().UndoPlan(2))) != asJSON(must(original.Now().UndoPlan(2))) {
			t.Error("undo would take back other entries")
		}
		must(restored.Do(byReferee(campaign.Undo{Entry: 2, All: true})))
	}
	if exported(original) != file {
		t.Error("the original changed")
	}
}

func TestFortyEditedMonstersSurviveABackupEvenWithoutTheDatabase(t *testing.T) {
	tables := open(t, t.TempDir())
	table := start(tables, "hp")
	for i := range 40 {
		name := fmt.Sprint("Horror ", i)
		must(table.Do(byReferee(campaign.EditMonster{Sheet: &sheet.Sheet{Name: name}})))
		must(table.Do(byReferee(campaign.EditMonster{Monster: name, Set: map[string]string{"notes": "edited"}})))
	}
	must(0, tables.Store().BackUpChanged(0))
	backup := must(tables.Backups(table.ID))[0]
	elsewhere := must(open(t, t.TempDir()).Restore(backup.Name, bytes.NewReader(must(os.ReadFile(backup.Path)))))
	records := asJSON(must(elsewhere.Now().Records()))
	if records != asJSON(must(table.Now().Records())) || strings.Count(records, `"notes":"edited"`) != 40 {
		t.Error("the monsters differ")
	}
}

func TestADamagedExportIsRefusedAndLeavesNothingBehind(t *testing.T) {
	file := exported(start(open(t, t.TempDir()), "locations"))
	replaced := func(pattern, with string) string { return regexp.MustCompile(pattern).ReplaceAllString(file, with) }
	tables := open(t, t.TempDir())
	for _, c := range []struct{ file, want string }{
		{"", "not a Scarbook campaign"},
		{`{"monsters": []}`, "not a Scarbook campaign"},
		{strings.Replace(file, `"format":1`, `"format":2`, 1), "a newer Scarbook"},
		{file[:100], "stops short"},
		{file[:len(file)-300], "stops short"},
		{file[:len(file)-4], "stops short"},
		{file + "{}", "more after its end"},
		{replaced(`(?m)^.*"seq":3,.*\n`, ""), "entry 3 is missing"},
		{replaced(`"undoes":\[4\]`, `"undoes":[40]`), "entry 5 refers"},
		{replaced(`"seq":4,`, `"seq":4,"request":"the first blow",`), "the same request"},
		{replaced(`"seq":4,`, `"seq":"four",`), "wrong kind of value"},
		{replaced(`(?m)^\{"key":"health/.*\n`, ""), "lacks its body"},
		{replaced(`(?m)^\{"key":"clock/`, `{"key":"sundial/`), "does not know"},
		{`{"scarbook":"campaign","format":1,"records":[],"log":[]}`, "no beginning"},
	} {
		if _, err := tables.Restore("barrow.json", strings.NewReader(c.file)); !input.IsError(err) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	for _, table := range []string{"campaigns", "entries", "touches", "records"} {
		if rows := must(tables.Store().Rows(table)); rows != 0 {
			t.Errorf("%d rows are left in %s", rows, table)
		}
	}
}

// FuzzRestore checks that any file is refused, or else gives a campaign that can be shown, undone and exported.
func FuzzRestore(f *testing.F) {
	f.Add(must(os.ReadFile(filepath.Join("testdata", "format-1", "locations.json"))))
	f.Fuzz(func(t *testing.T, file []byte) {
		table, err := open(t, t.TempDir()).Restore("", bytes.NewReader(file))
		if err != nil {
			if !input.IsError(err) {
				t.Fatal(err)
			}
			return
		}
		_, _ = table.Do(byReferee(campaign.Undo{All: true})) // it may be refused
		must(table.Recap(campaign.TV, 0))
		if !json.Valid([]byte(exported(table))) {
			t.Error("the export is not JSON")
		}
	})
}

func TestBackupsThinOutWithAge(t *testing.T) {
	tables := open(t, t.TempDir())
	table := must(tables.Create(byReferee(campaign.Create{})))
	last := time.Date(2030, time.December, 20, 23, 50, 0, 0, time.UTC)
	for months := 15; months > 0; months-- {
		must(0, tables.Store().BackUp(table.ID, last.AddDate(0, -months, -1)))
		must(0, tables.Store().BackUp(table.ID, last.AddDate(0, -months, 0)))
	}
	for minutes := 230; minutes >= 0; minutes -= 10 {
		must(0, tables.Store().BackUp(table.ID, last.Add(-time.Duration(minutes)*time.Minute)))
	}
	var kept []string
	for _, backup := range must(tables.Backups(table.ID)) {
		kept = append(kept, backup.Taken.Format("Jan2 15:04"))
	}
	want := strings.Split("Dec20 23:50,Dec20 23:40,Dec20 23:30,Dec20 23:20,Dec20 23:10,Dec20 23:00,Dec20 22:50,Dec20 21:50,Dec20 20:50,"+
		"Nov20 23:50,Nov19 23:50,Oct20 23:50,Oct19 23:50,Sep20 23:50,Sep19 23:50,"+
		"Aug20 23:50,Jul20 23:50,Jun20 23:50,May20 23:50,Apr20 23:50,Mar20 23:50,Feb20 23:50,Jan20 23:50", ",")
	if !slices.Equal(kept, want) {
		t.Errorf("kept %v", kept)
	}
}

func TestOnlyAChangedCampaignIsBackedUpAgain(t *testing.T) {
	tables := open(t, t.TempDir())
	table := start(tables, "hp")
	backUp := func(age time.Duration) []store.Backup {
		time.Sleep(2 * time.Millisecond) // the store tells time by the millisecond
		must(0, tables.Store().BackUpChanged(age))
		return must(tables.Backups(table.ID))
	}
	first := exported(table)
	if backUp(0); len(backUp(0)) != 1 {
		t.Error("want one backup")
	}
	must(table.Do(byReferee(campaign.Note{Text: "More"})))
	if len(backUp(time.Hour)) != 1 || len(backUp(0)) != 2 {
		t.Error("want a second, once the first is old enough")
	}
	if exported(must(tables.RestoreBackup(table.ID, backUp(0)[1].Name))) != first {
		t.Error("the older backup does not give the campaign as it was")
	}
	if _, err := tables.RestoreBackup(table.ID, "../../"+store.FileName); !input.IsError(err) {
		t.Errorf("a path for a name got %v", err)
	}
}
