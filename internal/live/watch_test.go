package live_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/live"
)

func TestWorkIsSharedByKeyUntilTheTableChangesOrIsNudged(t *testing.T) {
	_, tables := twoProcesses(t)
	table, done := tables[0], 0
	expect := func(v campaign.Viewer, want int) {
		t.Helper()
		if got := must(live.Share(table, v, func() (int, error) { done++; return done, nil })); got != want {
			t.Errorf("%+v got the work numbered %d, want %d", v, got, want)
		}
	}
	expect(campaign.Referee, 1)
	expect(campaign.TV, 2)
	expect(campaign.Referee, 1)
	table.Nudge()
	expect(campaign.Referee, 3)
	must(table.Do(byReferee("", campaign.Note{Text: "Hm"})))
	expect(campaign.Referee, 4)
}
