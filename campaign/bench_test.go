package campaign_test

import (
	"fmt"
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/sheet"
)

func BenchmarkSkippingAYearWithTwelveHurtCharacters(b *testing.B) {
	for _, system := range houserules.Default().Names() {
		tb := sit(b, system)
		for i := range 8 {
			tb.roll(campaign.AddCharacter{Sheet: sheet.Sheet{Name: fmt.Sprint("Hand ", i), Level: new(3)}})
		}
		tb.roll(campaign.Hazard{Severity: sheet.Serious})
		tb.roll(campaign.Hazard{Severity: sheet.Light})
		_, _ = tb.try(campaign.Referee, campaign.Tend{}) // they may not need it
		b.Run(system, func(b *testing.B) {
			for b.Loop() {
				e, err := tb.Run(campaign.Request{Who: campaign.Referee, Command: rest(1, clock.Year), Dice: tb.dice, Roll: true})
				if err != nil || e.At != tb.Now().Add(clock.Year) {
					b.Fatal(e.Title, err)
				}
			}
		})
	}
}

func BenchmarkABlowAndItsUndo(b *testing.B) {
	for _, entries := range []campaign.Seq{0, 100_000} {
		tb := sit(b, "locations")
		for tb.do(against(goblins(6))); tb.Seq() < entries; {
			tb.do(campaign.Attack{Who: "goblin 1", Target: "maud", Outcome: "miss"})
		}
		b.Run(fmt.Sprint(entries, " entries"), func(b *testing.B) {
			for b.Loop() {
				tb.roll(hit("goblin 1", "maud"))
				tb.do(campaign.Undo{})
			}
		})
	}
}

func BenchmarkTheRefereesViewWithAChoiceOpen(b *testing.B) {
	tb := sit(b, "soak")
	tb.do(against(goblins(6)), hit("goblin 1", "brannoc"), face(6))
	for b.Loop() {
		tb.view()
	}
}

// A campaign here is a fight to the end against four goblins, and a week's rest.
func BenchmarkAQuietCampaign(b *testing.B) {
	source, start := dice.NewRand(1), sit(b, "hp")
	for b.Loop() {
		c := start.Fork()
		do := func(command campaign.Command) {
			if _, err := c.Do(campaign.Request{Who: campaign.Referee, Command: command, Dice: source, Quiet: true, Overrule: true}); err != nil {
				b.Fatal(err)
			}
		}
		do(against(goblins(4)))
		for m, err := c.Matchup(campaign.Referee, ""); err == nil && blows(m, do); m, err = c.Matchup(campaign.Referee, "") {
			do(campaign.NextRound{})
		}
		do(campaign.EndFight{})
		do(rest(1, clock.Week))
	}
}

// blows has all who stand strike one who stands, and reports whether anyone could.
func blows(m campaign.Matchup, do func(campaign.Command)) bool {
	var standing [2][]campaign.Ref
	for side, ids := range m.Members {
		for i, id := range ids {
			if m.Fight.Sides[side].Members[i].State.Condition == harm.Standing {
				standing[side] = append(standing[side], id.Ref())
			}
		}
	}
	if len(standing[0]) == 0 || len(standing[1]) == 0 {
		return false
	}
	for side, foes := range [][]campaign.Ref{standing[1], standing[0]} {
		for i, who := range standing[side] {
			do(campaign.Attack{Who: who, Target: foes[i%len(foes)]})
		}
	}
	return true
}
