package web_test

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/internal/server/servertest"
)

// BenchmarkFightPage times what each of the referee's screens costs the server at every tap.
func BenchmarkFightPage(b *testing.B) {
	for _, foes := range []int{6, campaign.MaxFoes} {
		b.Run(fmt.Sprint(foes, " foes"), func(b *testing.B) {
			server := servertest.Start(b, b.TempDir())
			table, err := server.Tables.Create(campaign.Request{Who: campaign.Referee, Command: campaign.Create{Rules: "locations", Example: true}})
			if err != nil {
				b.Fatal(err)
			}
			for _, command := range []campaign.Command{fightWith("Goblin", foes), campaign.Attack{Who: "Pell", Target: "Goblin 1"}} {
				if _, err := table.Do(campaign.Request{Who: campaign.Referee, Command: command}); err != nil {
					b.Fatal(err)
				}
			}
			request, err := http.NewRequestWithContext(b.Context(), http.MethodGet, server.URL+"/c/"+table.ID, nil)
			if err != nil {
				b.Fatal(err)
			}
			request.Header.Set("Authorization", "Bearer "+server.Gate.RefereeLink().Token)
			for b.Loop() {
				response, err := http.DefaultClient.Do(request)
				if err != nil {
					b.Fatal(err)
				}
				size, err := io.Copy(io.Discard, response.Body)
				if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
					b.Fatal(response.Status, err)
				}
				b.ReportMetric(float64(size), "bytes/page")
			}
		})
	}
}
