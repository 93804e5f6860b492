package campaign

import (
	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/rest"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

// CampForecast is a night before it is slept.
type CampForecast struct {
	Camp      Camp              `json:"camp"`            // spelled as the tables do, with its sleepers by ID
	First     bool              `json:"first,omitempty"` // the party has not camped before
	Wakes     clock.Time        `json:"wakes"`
	Suggested []rest.Suggestion `json:"suggested,omitempty"`
	Sleepers  []SleeperForecast `json:"sleepers"`
}

// SleeperForecast is one creature's night.
type SleeperForecast struct {
	rest.Sleeper
	Armored   bool
	Suggested []rest.Suggestion
	MeanHP    float64 // in the morning
	Fatigue   int     // on lying down
	Eased     int     // of that, by morning
}

// Night returns the working and the odds of a camp, and the conditions that packs and wounds suggest. It is for the referee alone.
func (c *Campaign) Night(camp Camp) (CampForecast, error) {
	t := c.look(Referee)
	camp, each, err := camp.settle(t)
	if err != nil {
		return CampForecast{}, refusalFor(Referee, err)
	}
	rules, party := t.rules(), t.caravan()
	forecast := CampForecast{Camp: camp, First: len(lastCamps.ids(t)) == 0, Wakes: camp.wakes(t)}
	var own map[ID][]rest.Suggestion
	forecast.Suggested, own = t.suggestions(party)
	lying := reposes.one(t)
	blocks := lying.blocksUntil(lying.Rested+forecast.Wakes.Sub(t.now()), &rules.Travel)
	for c := range t.eachLiving {
		who := SleeperForecast{Sleeper: t.sleeper(c, each[c.ID], camp.Haven), Suggested: own[c.ID]}
		who.Armored = c.Sheet.Armor != nil && *c.Sheet.Armor != *sheet.Set(sheet.NoArmor)
		who.MeanHP = rules.Rest.Outlooks(who.Sleeper, 1)[0].Mean()
		if w := t.wayfarer(c.ID); rules.Burden.Rule == burden.Fatigue {
			who.Fatigue, who.Eased = w.Fatigue, w.Fatigue-rules.Travel.Eased(w.Role, w.Fatigue, blocks, 0)
		}
		forecast.Sleepers = append(forecast.Sleepers, who)
	}
	return forecast, nil
}

// suggestions returns the conditions that packs and wounds suggest for everyone, and for each person alone.
func (t *tx) suggestions(party *travel.Party) (all []rest.Suggestion, own map[ID][]rest.Suggestion) {
	var campers []rest.Camper
	var people []ID
	var baggage []sheet.Item
	for _, member := range party.Travellers {
		if !member.IsPerson() {
			baggage = append(baggage, member.Pack.Gear()...)
			continue
		}
		body := t.body(ID(member.ID))
		campers = append(campers, rest.Camper{Gear: member.Pack.Gear(), Wounded: body.Worst() >= sheet.Serious})
		people = append(people, ID(member.ID))
	}
	all, each := t.rules().Rest.Suggest(campers, baggage)
	own = map[ID][]rest.Suggestion{}
	for i, id := range people {
		own[id] = each[i]
	}
	return all, own
}
