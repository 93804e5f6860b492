package store_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/store"
)

func TestPurgingLeavesNothingOfADeletedCampaignAndAllOfAnother(t *testing.T) {
	dir := t.TempDir()
	tables := open(t, dir)
	doomed, spared := start(tables, "hp"), start(tables, "soak")
	must(doomed.Do(byReferee(campaign.Note{Text: "Xyzzy did it"})))
	link, before := must(tables.Invite(doomed.ID, store.JoinLink, "")), exported(spared)
	must(0, tables.Store().BackUpChanged(0))
	if err := tables.Purge(doomed.ID); !input.IsError(err) {
		t.Fatalf("purging one that is not deleted got %v", err)
	}
	must(0, tables.Delete(doomed.ID))
	must(0, tables.Purge(doomed.ID))

	_, errLink := tables.Store().LinkWith(link.Token)
	if !errors.Is(tables.Undelete(doomed.ID), store.ErrNotFound) || !errors.Is(errLink, store.ErrNotFound) || len(must(tables.Backups(doomed.ID))) > 0 {
		t.Error("the campaign, its link or a backup is left")
	}
	for _, name := range must(fs.Glob(os.DirFS(dir), store.FileName+"*")) {
		if bytes.Contains(must(fs.ReadFile(os.DirFS(dir), name)), []byte("Xyzzy")) {
			t.Errorf("%s still holds its words", name)
		}
	}
	if exported(spared) != before || len(must(tables.Backups(spared.ID))) != 1 {
		t.Error("the other campaign changed")
	}
}
