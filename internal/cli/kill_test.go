package cli_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/live"
	"github.com/scarbook/scarbook/internal/server/servertest"
)

var kills = flag.Int("kills", 6, "how many times to kill the server")

// payer gives one character a coin at a time, and remembers how many the server has acknowledged.
type payer struct {
	who          string
	acknowledged int
}

// payNext always retries a request that was cut off, since nobody can know whether it was done.
func (p *payer) payNext(c servertest.Client, path string) (servertest.Reply, error) {
	reply, err := c.Send(http.MethodPost, path+"/commands/coins", fmt.Sprintf(`{"who": %q, "gain": 1}`, p.who),
		"Idempotency-Key", fmt.Sprint(p.who, p.acknowledged))
	if err == nil && reply.Status == http.StatusOK {
		p.acknowledged++
	}
	return reply, err
}

func coinsOf(t *testing.T, c servertest.Client, path string) map[string]int {
	t.Helper()
	view, err := servertest.Call[struct {
		Party []struct{ Pack campaign.PackView }
	}](c, http.MethodGet, path, "")
	if err != nil {
		t.Fatal(err)
	}
	coins := map[string]int{}
	for _, member := range view.Party {
		coins[member.Pack.Name] = member.Pack.Coins
	}
	return coins
}

func TestKillingTheServerLosesNoAcknowledgedCommand(t *testing.T) {
	t.Parallel()
	dir, moments := t.TempDir(), rand.New(rand.NewPCG(1, 9))
	server := spawn(t, dir)
	path := startCampaign(t, server.Client)
	start := coinsOf(t, server.Client, path)
	payers := []*payer{{who: "Brannoc"}, {who: "Maud"}, {who: "Pell"}}
	for kill := range *kills {
		var paying sync.WaitGroup
		for _, p := range payers {
			paying.Go(func() {
				for {
					if reply, err := p.payNext(server.Client, path); err != nil {
						return
					} else if reply.Status != http.StatusOK && reply.Status != http.StatusTooManyRequests {
						t.Errorf("%d %s", reply.Status, reply.Body)
						return
					}
				}
			})
		}
		time.Sleep(time.Duration(moments.Int64N(int64(150 * time.Millisecond))))
		server.Kill()
		paying.Wait()

		server = spawn(t, dir)
		coins := coinsOf(t, server.Client, path)
		for _, p := range payers {
			if unacknowledged := coins[p.who] - start[p.who] - p.acknowledged; unacknowledged != 0 && unacknowledged != 1 {
				t.Fatalf("after kill %d, %s has gained %d coins of %d acknowledged", kill+1, p.who, coins[p.who]-start[p.who], p.acknowledged)
			}
		}
	}

	total := 0
	for _, p := range payers {
		if _, err := p.payNext(server.Client, path); err != nil {
			t.Fatal(err)
		}
		if gained := coinsOf(t, server.Client, path)[p.who] - start[p.who]; gained != p.acknowledged {
			t.Errorf("%s has gained %d coins, not %d", p.who, gained, p.acknowledged)
		}
		total += p.acknowledged
	}
	outcome, err := servertest.Call[live.Outcome](server.Client, http.MethodPost, path+"/commands/undo", "")
	if err != nil || outcome.View.Seq != campaign.Seq(total+2) {
		t.Errorf("the log has %d entries, for a start, %d commands and an undo: %v", outcome.View.Seq, total, err)
	}
	if export, err := server.Send(http.MethodGet, path+"/export", ""); err != nil || !json.Valid([]byte(export.Body)) {
		t.Errorf("the export is not whole: %v", err)
	}
	t.Logf("%d kills; %d commands acknowledged, each counted once", *kills, total)
}
