package campaign

import (
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/travel"
)

// March enters a hex as [Hex] does, after the least rest that lets everyone pay for it, and returns the time on the
// road. If no rest is enough, they drop what they must. Those who are down are carried, and pay as if they walked.
// It returns 0, having done nothing, if exhaustion has halted someone: the party must sleep first.
func (r *Rehearsal) March(hex travel.Hex) (clock.Duration, error) {
	t := &r.t
	party := t.caravan()
	if party.Packs.Rule == burden.Fatigue {
		if rest := party.RestBefore(hex); rest > 0 {
			if err := t.pass(rest, resting); err != nil {
				return 0, err
			}
			party = t.caravan()
		}
	}
	x := t.crossing(party, hex, Hex{})
	if slices.ContainsFunc(x.fares, func(f travel.Fare) bool { return f.Short > 0 || f.Barred != "" }) {
		return r.makeReady(party, hex, x.fares)
	}
	return x.takes, t.cross(party, x)
}

// makeReady is March for a party in which someone cannot pay.
func (r *Rehearsal) makeReady(party *travel.Party, hex travel.Hex, fares []travel.Fare) (clock.Duration, error) {
	t := &r.t
	for _, fare := range fares {
		tired := fare.Short > 0 && party.Own(party.Index(fare.Who)).Tired > 0
		switch {
		case tired && party.Packs.Rule == burden.Exhaustion:
			return 0, nil
		case tired:
			if err := t.pass(party.Rules.Block(), resting); err != nil {
				return 0, err
			}
			return r.March(hex)
		case fare.Barred != "" || fare.Short > 0 && fare.Sheds == nil:
			return 0, input.Errorf("the party cannot enter %s: %s", hex.Terrain, fare.Obstacle())
		}
	}
	if err := (Hex{MakeRoom: true}).makeRoom(t, hex); err != nil {
		return 0, err
	}
	return r.March(hex)
}

// Camp sleeps until dawn, in conditions that are spelled as the tables do.
func (r *Rehearsal) Camp(with []string, haven bool) error {
	defer func() { r.t.lodging = Lodging{} }()
	return Camp{Haven: haven, UntilDawn: true}.spend(&r.t, func(ID) []string { return with })
}

// Delve spends a [DungeonTurn], and reports whether it brought an encounter.
func (r *Rehearsal) Delve(treasure bool) (encounter bool, err error) {
	return DungeonTurn{Treasure: &treasure}.spend(&r.t)
}

// Flee settles a [Chase] if everyone can escape or lead the enemy, dropping what they must if they may.
// If anyone would be caught, nobody runs.
func (r *Rehearsal) Flee(move int, mayDrop bool) (away bool, err error) {
	t := &r.t
	runners, err := t.people(nil)
	if err != nil {
		return false, err
	}
	results := make([]travel.Result, len(runners))
	for i, c := range runners {
		if results[i] = travel.Best(t.runs(c, move), mayDrop); results[i] == travel.Caught {
			return false, nil
		}
	}
	for i, c := range runners {
		if err := (Chase{MakeRoom: true}).pay(t, c, move, results[i]); err != nil {
			return false, err
		}
	}
	return true, nil
}
