package expedition

import (
	"slices"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
	"github.com/scarbook/scarbook/trip"
)

func (e *Expedition) readParty(r encounter.Reader, file File) (err error) {
	spots := e.weakSpots()
	if e.habits, e.side, err = r.SplitTactics(file.Tactics, spots); err != nil {
		return err
	}
	if len(file.Members) > 0 {
		party, err := readMembers(r, file.Members, spots)
		if err != nil {
			return err
		}
		e.party = campaign.Gather(e.Rules, party)
	}
	if e.party == nil || !slices.ContainsFunc(e.party.Travellers(), travel.Traveller.IsPerson) {
		return input.Errorf("nobody is going; list at least one person under \"members\"")
	}
	return nil
}

// readMembers reads a trip's party, and adds what only a fight or a wound needs: tactics, and the bodies of animals.
func readMembers(r encounter.Reader, values []input.Value, weakSpots []string) ([]travel.Traveller, error) {
	party, err := trip.Reader(r).Party(values)
	if err != nil {
		return nil, err
	}
	for i, member := range party.Travellers {
		pack := &party.Travellers[i].Pack
		pack.Fatigue = 0
		pack.Tire(r.Rules.Burden.Rule, member.Pack.Fatigue)
		if i > 0 && member.Sheet == party.Travellers[i-1].Sheet {
			continue
		}
		value, own := values[0], *member.Sheet
		values = values[1:]
		if err := input.Decode(value.Get("tactics"), &own.Tactics); err != nil {
			return nil, err
		}
		if member.Animal != "" && !slices.ContainsFunc([]string{"monster", "level", "hd", "size", "mass"}, value.Has) {
			beast := r.Rules.Travel.Beast(member.Animal)
			own.Level, own.HD, own.Size, own.Mass = nil, beast.HD, beast.Size, beast.Mass
		}
		if *member.Sheet, err = r.Resolve(own, nil, weakSpots); err != nil {
			return nil, value.Locate(err)
		}
	}
	return party.Travellers, nil
}

// Members writes a campaign's party as the members of a file: sheets, packs, mounts and tiredness, but no wounds.
func Members(c *campaign.Campaign) ([]input.Value, error) {
	party := c.Travellers()
	names := map[chance.Owner]chance.Owner{}
	for _, t := range party {
		names[t.ID] = chance.Owner(t.Name)
	}
	type member struct {
		sheet.Sheet
		trip.Travelling
	}
	members := make([]member, len(party))
	for i, t := range party {
		m := member{*t.Sheet, trip.Travelling{Role: t.Role, Fatigue: c.Rules().Burden.Load(0, &t.Pack).Tired}}
		m.Name, m.Notes, m.Gear, m.Coins = t.Name, "", t.Pack.Gear(), t.Pack.Coins
		m.Rides, m.Pulls = names[t.Rides], names[t.Pulls]
		members[i] = m
	}
	list, err := input.ValueOf(members)
	return list.Items(), err
}
