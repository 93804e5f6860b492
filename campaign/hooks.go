package campaign

import (
	"math"

	"github.com/scarbook/scarbook/clock"
)

// This file is where the parts of a campaign meet: each function calls those that have a stake in its event.

// joined is told of a creature that has just been added, or a foe that has gone over to the party.
func (t *tx) joined(c Creature) error {
	t.unpack(c)
	if c.Role == Follower {
		t.stable(c, c.Sheet.Name)
	}
	return nil
}

// left is told of a creature that is about to be removed.
func (t *tx) left(c Creature) {
	t.strand(c.carrier())
}

// edited is told of a creature whose sheet has been changed.
func (t *tx) edited(after Creature) error {
	t.unpack(after)
	return nil
}

// stunted is told of an attacker who adds a stunt, before the attack is rolled.
func (t *tx) stunted(attacker Creature) error {
	t.sayf("%s adds a stunt.", attacker)
	t.payForStunt(attacker)
	return nil
}

// events lists what is due to happen, in any order. It must leave the draft as it is.
func (t *tx) events() []event { return t.eventsBy(math.MaxInt64) }

// eventsBy is events, and may leave out those that fall after some time.
func (t *tx) eventsBy(horizon clock.Time) []event {
	return append(append(t.bodyEvents(horizon), t.lightEvents()...), t.sleepEvents(horizon)...)
}
