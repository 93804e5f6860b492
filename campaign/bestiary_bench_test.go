package campaign_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/campaign"
)

func BenchmarkBestiary(b *testing.B) {
	var text strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&text, "Hound %d: AC 13, HD 2, Att 2 × claw (1d3), 1 × bite (1d6), MV 150'\n", i)
	}
	o := setOut(b, "hp", "")
	request := campaign.Request{Who: campaign.Referee, Command: campaign.ImportMonsters{Text: text.String()}}
	b.Run("import 10,000", func(b *testing.B) {
		for b.Loop() {
			if _, err := o.Run(request); err != nil {
				b.Fatal(err)
			}
		}
	})
	if _, err := o.Do(request); err != nil {
		b.Fatal(err)
	}
	b.Run("open 10,000", func(b *testing.B) {
		records, _ := o.Records()
		for b.Loop() {
			if _, err := campaign.Open(records, o.Seq(), nil); err != nil {
				b.Fatal(err)
			}
		}
	})
	b.Run("search 10,000", func(b *testing.B) {
		for b.Loop() {
			o.Bestiary(campaign.Referee, "claw")
		}
	})
}
