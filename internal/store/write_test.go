package store_test

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/store"
)

func TestAWriteThatFailsTakesNoneThatSharesItsFlushWithIt(t *testing.T) {
	tables := open(t, t.TempDir())
	var writing sync.WaitGroup
	var refused atomic.Int32
	for range 8 {
		table := must(tables.Create(byReferee(campaign.Create{})))
		writing.Go(func() {
			for range 20 {
				must(table.Do(byReferee(campaign.Note{Text: "More"})))
			}
		})
		writing.Go(func() {
			for range 20 {
				if errors.Is(tables.Store().SetDeleted("no such", true), store.ErrNotFound) {
					refused.Add(1)
				}
			}
		})
	}
	writing.Wait()
	if entries := must(tables.Store().Rows("entries")); entries != 8*21 || refused.Load() != 8*20 {
		t.Errorf("%d entries were written, and %d writes refused", entries, refused.Load())
	}
}
