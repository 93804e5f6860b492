package store_test

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/store"
)

// must fails the test, by a panic that shows where, unless a call succeeded.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, dir string) *live.Tables {
	t.Helper()
	tables := must(live.Open(dir))
	t.Cleanup(func() {
		if err := tables.Close(); err != nil {
			t.Error(err)
		}
	})
	return tables
}

func byReferee(command campaign.Command) campaign.Request {
	return campaign.Request{Who: campaign.Referee, Command: command, Dice: dice.NewRand(1)}
}

// start returns a campaign whose log has a fight, a wound, an undo and an open question.
func start(tables *live.Tables, system string) *live.Table {
	table := must(tables.Create(byReferee(campaign.Create{Name: "The Barrow <b>", Rules: system, Example: true})))
	must(table.Do(byReferee(campaign.StartFight{PrepareFight: campaign.PrepareFight{Foes: []campaign.Foes{{Monster: "goblin", Count: 3}}}, Unseen: 1})))
	blow := byReferee(campaign.Attack{Who: "goblin 1", Target: "brannoc", Outcome: "hit"})
	blow.Roll, blow.ID = true, "the first blow"
	must(table.Do(blow))
	must(table.Do(byReferee(campaign.Note{Text: "A slip"})))
	must(table.Do(byReferee(campaign.Undo{})))
	must(table.Do(byReferee(campaign.Attack{Who: "pell", Target: "goblin 2"})))
	return table
}

func exported(table *live.Table) string {
	var file strings.Builder
	return must(&file, table.Export(&file)).String()
}

func asJSON[T any](value T) string { return string(must(json.Marshal(value))) }

func TestACommitIsFlushedToDisk(t *testing.T) {
	const full = 2
	if got := must(open(t, t.TempDir()).Store().Setting("synchronous")); got != full {
		t.Errorf("synchronous is %d", got)
	}
}

func TestEachFormatHasAMigrationSoThatOlderVersionsRefuseIt(t *testing.T) {
	if version := must(open(t, t.TempDir()).Store().Setting("user_version")); version < campaign.FormatVersion {
		t.Errorf("the store is at version %d, and campaigns at %d", version, campaign.FormatVersion)
	}
}

func TestOnlyItsOwnerCanReadTheDataDirectory(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the user's profile guards it")
	}
	dir := filepath.Join(t.TempDir(), "a? 100% new#place")
	tables := open(t, dir)
	start(tables, "hp")
	must(0, tables.Store().BackUpChanged(0))
	seen := 0
	must(0, filepath.Walk(dir, func(path string, info os.FileInfo, err error) error {
		if seen++; err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s is %v", path, info.Mode())
		}
		return err
	}))
	if seen != 7 { // the directory, three files of the database, two directories of backups and a backup
		t.Errorf("found %d files", seen)
	}
}

func TestAStoreFromANewerVersionIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	must(0, must(store.Open(dir)).Close())
	path := filepath.Join(dir, store.FileName)
	db := must(sql.Open("sqlite", path))
	must(db.Exec(`PRAGMA user_version = 999`))
	must(0, db.Close())
	before := must(os.ReadFile(path))
	if _, err := store.Open(dir); !input.IsError(err) || !strings.Contains(err.Error(), "a newer Scarbook") {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(before, must(os.ReadFile(path))) || len(must(os.ReadDir(dir))) != 1 {
		t.Error("the store was changed")
	}
}

func TestAFullDiskIsSaidPlainlyAndLeavesTheCampaignWhole(t *testing.T) {
	dir := t.TempDir()
	tables := open(t, dir)
	table := start(tables, "soak")
	before, state := exported(table), table.Now()
	must(0, tables.Store().LimitPages(1))
	long := byReferee(campaign.Configure{Notes: new(strings.Repeat("n", campaign.MaxNotes))})
	long.ID = "tap"
	if _, err := table.Do(long); !errors.Is(err, store.ErrDiskFull) {
		t.Fatalf("got %v", err)
	}
	if _, err := tables.Restore("copy", strings.NewReader(before)); !errors.Is(err, store.ErrDiskFull) {
		t.Errorf("a restore got %v", err)
	}
	if table.Now() != state || exported(must(open(t, dir).Table(table.ID))) != before || len(must(tables.List())) != 1 {
		t.Error("something changed")
	}
	must(0, tables.Store().LimitPages(1<<20))
	if e := must(table.Do(long)); e.Seq != state.Seq()+1 {
		t.Errorf("with room again, the retry is entry %d", e.Seq)
	}
}

func TestTheStoredLogAgreesWithOneInMemory(t *testing.T) {
	tables := open(t, t.TempDir())
	create := campaign.Create{Example: true}
	table, memory := must(tables.Create(byReferee(create))), new(campaign.Memory)
	twin := campaign.New(memory)
	must(twin.Do(byReferee(create)))
	for range 280 { // more than are kept in memory
		must(twin.Do(byReferee(campaign.Note{Text: "Rain", Shared: true})))
		must(table.Do(byReferee(campaign.Note{Text: "Rain", Shared: true})))
	}
	random, keys := dice.NewRand(2), map[campaign.Key]bool{}
	for twin.Seq() < 550 {
		who := []campaign.Ref{"maud", "pell", "ysolde"}[random.Face(3)-1]
		command := []campaign.Command{
			campaign.Coins{Who: who, Gain: 1}, campaign.Coins{Who: who, Gain: 2}, campaign.Coins{Who: who, Gain: 3}, campaign.Note{Text: "Hm"},
			campaign.Undo{}, campaign.Redo{}, campaign.Undo{Entry: campaign.Seq(random.Face(int(twin.Seq()))), All: true},
		}[random.Face(7)-1]
		want, wantErr := twin.Do(byReferee(command))
		got, err := table.Do(byReferee(command))
		if asJSON(got) != asJSON(want) || (err == nil) != (wantErr == nil) {
			t.Fatalf("%#v: got %s (%v), want %s (%v)", command, asJSON(got), err, asJSON(want), wantErr)
		}
		if asJSON(must(twin.Log(campaign.TV, 0, 3))) != asJSON(must(table.Now().Log(campaign.TV, 0, 3))) {
			t.Fatalf("after %#v the logs differ", command)
		}
		for _, key := range got.Touched {
			keys[key] = true
		}
	}
	for seq := campaign.Seq(0); seq < 560; seq += 31 {
		if asJSON(must(twin.Log(campaign.Referee, seq, 50))) != asJSON(must(table.Now().Log(campaign.Referee, seq, 50))) {
			t.Errorf("the entries before %d differ", seq)
		}
		for key := range keys {
			if got, want := must(table.History().Touching(key, seq, 20)), must(memory.Touching(key, seq, 20)); !slices.Equal(got, want) {
				t.Errorf("%s after %d: got %v, want %v", key, seq, got, want)
			}
		}
	}
	if asJSON(must(must(tables.Store().Load(table.ID, nil)).Records())) != asJSON(must(twin.Records())) {
		t.Error("the stored records differ")
	}
}
