package campaign

import (
	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

// traveller returns a carrier as the rules of the road see it.
func (t *tx) traveller(id ID, name string, own *sheet.Sheet) travel.Traveller {
	w, pack := t.wayfarer(id), t.pack(id)
	pack.Exhaustion, pack.Fatigue = w.Exhaustion, w.Fatigue
	return travel.Traveller{ID: chance.Owner(id), Name: name, Sheet: own, Pack: pack, Role: w.Role}
}

func (t *tx) partyOf(carriers ...carrier) *travel.Party {
	party := &travel.Party{Rules: &t.rules().Travel, Packs: &t.rules().Burden}
	for _, c := range carriers {
		party.Travellers = append(party.Travellers, t.traveller(c.ID, c.Name, &c.Sheet))
	}
	return party
}

// caravan returns the living of the party, and its vehicles.
func (t *tx) caravan() *travel.Party {
	party := t.partyOf()
	party.Travellers = make([]travel.Traveller, 0, len(t.sharedParty()))
	for c := range t.eachLiving {
		party.Travellers = append(party.Travellers, t.traveller(c.ID, c.nameFor(Referee), &c.Sheet))
	}
	for _, v := range t.vehiclesInOrder() {
		party.Travellers = append(party.Travellers, t.traveller(v.ID, v.Name, new(v.carrier().Sheet)))
	}
	return party
}

// keepTiredness stores what the rules of the road have done to a party.
func (t *tx) keepTiredness(party *travel.Party) {
	for _, member := range party.Travellers {
		after := wayfarer{Role: member.Role, Exhaustion: member.Pack.Exhaustion, Fatigue: member.Pack.Fatigue}
		if after != t.wayfarer(ID(member.ID)) {
			wayfarers.put(t, ID(member.ID), after)
		}
	}
}

// tire gives points of whichever burden the campaign runs, or clears them. What does not fit overflows, and is told.
func (t *tx) tire(c carrier, points int) {
	rule := t.rules().Burden.Rule
	if rule == burden.None || points == 0 {
		return
	}
	party := t.partyOf(c)
	party.Travellers[0].Pack.Tire(rule, points)
	t.keepTiredness(party)
	t.tallyf(c.ID, "%s has %d %s.", c.Name, party.Own(0).Tired, rule.Word())
	t.tellOverflow(c.Name, party.Own(0))
}

func (t *tx) tellOverflow(name string, load burden.Load) {
	if load.Over() > 0 {
		t.sayf("%s is %s over, and %s.", name, travel.Count(load.Over(), "slot"), t.rules().Burden.Pace(load))
	}
}
