package store

import (
	"errors"

	"github.com/scarbook/scarbook/campaign"
)

// Vet checks a state whose records came from a file, by showing it to the referee and to the table.
// Records that are each well formed may still not fit together, and the rules take it that they do.
func Vet(c *campaign.Campaign) error {
	if c.Seq() == 0 || c.Name() == "" {
		return errors.New("it has no beginning")
	}
	return survives(func() {
		c.View(campaign.Referee)
		c.View(campaign.TV)
	})
}

// vetWhole is [Vet] for a campaign that is being restored, which is shown to each of its players too.
func vetWhole(c *campaign.Campaign) error {
	if err := Vet(c); err != nil {
		return err
	}
	return survives(func() {
		for _, member := range c.View(campaign.Referee).Party {
			c.View(campaign.Player(member.ID))
		}
	})
}

func survives(look func()) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("its records do not fit together")
		}
	}()
	look()
	return nil
}
