package campaign_test

import (
	"testing"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/dice"
)

func TestASnapshotStaysAsItWasAndAnEntryLandsOnlyOnce(t *testing.T) {
	tb := sit(t, "hp")
	before := tb.state()
	e, err := tb.Run(campaign.Request{Who: campaign.Referee, Command: against(goblins(1)), Dice: tb.dice})
	equal(t, err, nil)
	next, err := tb.After(e)
	equal(t, err, nil)
	sameState(t, tb.state(), before)
	equal(t, next.View(campaign.TV).Fight.Round, 1)
	has(t, next.Apply(e).Error(), "cannot follow")
}

func TestAQuietRequestComesToTheSameAsARolledOne(t *testing.T) {
	eachSystem(t, func(t *testing.T, system string) {
		start := sit(t, system)
		play := func(quiet bool) string {
			c, source := start.Fork(), dice.NewRand(3)
			for _, command := range []campaign.Command{
				against(goblins(2)), hit("goblin 1", "brannoc"), campaign.Attack{Who: "goblin 2", Target: "ysolde"},
				hit("brannoc", "goblin 1"), campaign.EndFight{}, campaign.Skip{For: clock.Exactly(2, clock.Day), Resting: true, LetDie: true},
			} {
				_, err := c.Do(campaign.Request{Who: campaign.Referee, Command: command, Dice: source, Roll: true, Quiet: quiet})
				equal(t, err, nil)
			}
			var bodies []string
			for _, member := range c.View(campaign.Referee).Party {
				bodies = append(bodies, jsonOf(t, member.Tracks), member.Condition.String())
			}
			return jsonOf(t, bodies)
		}
		equal(t, play(true), play(false))
		equal(t, start.Seq(), 1)
	})
}
