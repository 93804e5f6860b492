package report

import (
	"cmp"
	"context"
	"slices"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/odds"
	"github.com/scarbook/scarbook/sheet"
)

// AtStake returns the name of whoever of the party is in a blow.
func AtStake(d campaign.Dilemma) string {
	ours := d.Attacker
	if d.Victim.Side == 0 {
		ours = d.Victim
	}
	return d.Fight.Sides[0].Members[ours.Member].Name
}

// Weigh says what each answer to a prompt does to the party's chance to win, and to the life that is [AtStake].
func Weigh(ctx context.Context, d campaign.Dilemma, seed uint64) (win, life *odds.Weighing, err error) {
	prompt := odds.Prompt{Attacker: odds.Seat(d.Attacker), Victim: odds.Seat(d.Victim), Blow: d.Blow, Answers: d.Answers}
	if win, err = odds.Weigh(ctx, d.Fight, prompt, odds.Goal{}, seed); err == nil {
		life, err = odds.Weigh(ctx, d.Fight, prompt, odds.Goal{Life: AtStake(d)}, seed)
	}
	return win, life, err
}

// Discreet keeps from a player why there are no odds, since that may tell of a foe's sheet.
func Discreet(v campaign.Viewer, err error) error {
	if input.IsError(err) && !v.Referee {
		return input.Errorf("the odds of this fight cannot be worked out")
	}
	return err
}

// Foe returns the sheet of the foes in a fight that have a name, or with no name that of the first.
func Foe(m campaign.Matchup, name string) (*sheet.Sheet, error) {
	foes := m.Fight.Sides[1].Members
	names := make([]string, len(foes))
	for i, foe := range foes {
		names[i] = foe.Sheet.Name
	}
	name, err := input.OneOf("foe", cmp.Or(name, names[0]), slices.Compact(slices.Clone(names)))
	if err != nil {
		return nil, err
	}
	return foes[slices.Index(names, name)].Sheet, nil
}
