package live_test

import (
	"errors"
	"iter"
	"strings"
	"sync"
	"testing"

	"github.com/scarbook/scarbook/campaign"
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

// twoProcesses opens one campaign twice, as the server and the terminal do.
func twoProcesses(t *testing.T) (all [2]*live.Tables, tables [2]*live.Table) {
	dir := t.TempDir()
	for i := range all {
		all[i] = must(live.Open(dir))
		t.Cleanup(func() { must(0, all[i].Close()) })
	}
	tables[0] = must(all[0].Create(byReferee("", campaign.Create{Rules: "locations", Example: true})))
	tables[1] = must(all[1].Table(tables[0].ID))
	return all, tables
}

func byReferee(id string, command campaign.Command) campaign.Request {
	return campaign.Request{ID: id, Who: campaign.Referee, Command: command}
}

func maud(table *live.Table) campaign.CreatureView {
	return must(table.Now().Creature(campaign.Referee, "maud"))
}

// atOnce sends a request many times in the same instant, through both processes, and counts the refusals by reason.
func atOnce(tables [2]*live.Table, times int, r campaign.Request) map[campaign.Reason]int {
	errs := make([]error, times)
	var sending sync.WaitGroup
	for i := range errs {
		sending.Go(func() { _, errs[i] = tables[i%2].Do(r) })
	}
	sending.Wait()
	reasons := map[campaign.Reason]int{}
	for _, err := range errs {
		if err != nil {
			reasons[campaign.ReasonOf(err)]++
		}
	}
	return reasons
}

func TestRequestsInTheSameInstantAllLandAndARetryCountsOnce(t *testing.T) {
	all, tables := twoProcesses(t)
	before, coin := maud(tables[0]).Pack.Coins, campaign.Coins{Who: "maud", Gain: 1}
	if refused := len(atOnce(tables, 40, byReferee("", coin))) + len(atOnce(tables, 40, byReferee("one tap", coin))); refused > 0 {
		t.Error("some were refused")
	}
	for _, process := range all {
		if gained := maud(must(process.Table(tables[0].ID))).Pack.Coins - before; gained != 41 {
			t.Errorf("Maud gained %d coins", gained)
		}
	}
}

func TestOfTwoAnswersToOneQuestionTheFirstWinsAndTheSecondIsTold(t *testing.T) {
	_, tables := twoProcesses(t)
	must(tables[0].Do(byReferee("", campaign.Attack{Who: "pell", Target: "maud", Outcome: "hit"})))
	prompt := tables[0].Now().View(campaign.Referee).Prompts[0]
	refused := atOnce(tables, 10, byReferee("", campaign.Answer{Prompt: prompt.ID, Question: prompt.Token, Faces: []int{4}}))
	if len(refused) != 1 || refused[campaign.Stale] != 9 {
		t.Errorf("refused: %v", refused)
	}
}

func TestARequestIsJudgedAgainstWhatTheOtherProcessHasDone(t *testing.T) {
	_, tables := twoProcesses(t)
	spendAll := byReferee("", campaign.Coins{Who: "maud", Spend: maud(tables[0]).Pack.Coins})
	must(tables[0].Do(spendAll))
	if _, err := tables[1].Do(spendAll); !input.IsError(err) {
		t.Errorf("spending the same coins twice got %v", err)
	}
}

func TestARequestIDBelongsToItsSenderAndItsCommand(t *testing.T) {
	all, tables := twoProcesses(t)
	table := tables[0]
	secret := must(table.Do(byReferee("1", campaign.Note{Text: "The butler did it"})))
	own := must(table.Do(campaign.Request{ID: "1", Who: campaign.Player(maud(table).ID), Command: campaign.Note{Text: "Hello"}}))
	if own.Seq == secret.Seq {
		t.Error("a player was given the referee's entry")
	}
	for _, r := range []campaign.Request{byReferee("1", campaign.Undo{}), byReferee(strings.Repeat("x", 200), campaign.Undo{})} {
		if _, err := table.Do(r); !input.IsError(err) {
			t.Errorf("got %v", err)
		}
	}
	create := byReferee("new", campaign.Create{})
	if first, again := must(all[0].Create(create)), must(all[1].Create(create)); first.ID != again.ID {
		t.Error("a retry started a second campaign")
	}
}

func TestAWatcherSkipsToTheLatestAndStopsWhenTheCampaignIsDeleted(t *testing.T) {
	all, tables := twoProcesses(t)
	next, stop := iter.Pull(tables[0].Changes(t.Context()))
	defer stop()
	first, _ := next()
	for _, table := range []*live.Table{tables[0], tables[0], tables[1]} {
		must(table.Do(byReferee("", campaign.Note{Text: "Hm"})))
	}
	must(0, all[0].CatchUp())
	if latest, _ := next(); first.Seq() != 1 || latest.Seq() != 4 || len(must(tables[0].Since(campaign.Referee, 1, latest))) != 3 {
		t.Errorf("saw entries %d and %d", first.Seq(), latest.Seq())
	}

	must(0, all[1].Delete(tables[0].ID))
	if _, err := tables[0].Do(byReferee("", campaign.Note{Text: "Too late"})); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("a request to a deleted campaign got %v", err)
	}
	if _, more := next(); more {
		t.Error("the watcher goes on")
	}
	must(0, all[1].Undelete(tables[0].ID))
	if back := must(all[0].Table(tables[0].ID)); back.Now().Seq() != 4 {
		t.Errorf("it came back with %d entries", back.Now().Seq())
	}
}
