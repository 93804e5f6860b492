package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/travel"
)

// PackView is a pack and how its slots are filled.
type PackView struct {
	ID   ID     `json:"id"`
	Name string `json:"name"` // its owner's
	travel.Role
	Items []burden.Item `json:"items"`
	Coins int           `json:"coins"`
	Load  burden.Load   `json:"load"`
	Free  int           `json:"free"`
	Over  int           `json:"over"`
	Speed float64       `json:"speed"`          // the share of full speed that is left
	Pace  string        `json:"pace,omitempty"` // the same in words, if it is slowed
	// Burden is what its tired slots hold.
	Burden burden.Rule `json:"burden"`
	// Carries names the riders, passengers and team whose weight or gear it bears, and Bearer what bears its own.
	Carries []string `json:"carries,omitempty"`
	Bearer  string   `json:"bearer,omitempty"`
}

// Summary says in a few words how full the pack is: "3 of 12 slots free, 4 Fatigue".
func (p PackView) Summary() string {
	summary := fmt.Sprintf("%d of %d slots free", p.Free, p.Load.Slots)
	if p.Over > 0 {
		summary = travel.Count(p.Over, "slot") + " over"
	}
	if p.Load.Tired > 0 {
		summary += fmt.Sprintf(", %d %s", p.Load.Tired, p.Burden.Word())
	}
	return summary
}

// PileView is things that the party has put down.
type PileView struct {
	ID    ID            `json:"id"`
	Name  string        `json:"name"`
	Since clock.Time    `json:"since"`
	Items []burden.Item `json:"items"`
	Coins int           `json:"coins"`
}

// LightView is a torch or a lantern.
type LightView struct {
	ID    ID             `json:"id"`
	Name  string         `json:"name"`
	Left  clock.Duration `json:"left"` // 0 once it is out
	Lasts clock.Duration `json:"lasts"`
}

// Baggage is what the party has besides its own packs. Everyone may see it.
type Baggage struct {
	Vehicles []PackView  `json:"vehicles,omitempty"`
	Piles    []PileView  `json:"piles,omitempty"` // newest first
	Lights   []LightView `json:"lights,omitempty"`
}

// viewPack returns a pack, or nil if the viewer may not look in it.
func (t *tx) viewPack(c carrier) *PackView {
	if !t.opens(c.ID) {
		return nil
	}
	party := t.partyOf(c)
	if role := party.Travellers[0].Role; role != (travel.Role{}) {
		if all := t.caravan(); all.Index(party.Travellers[0].ID) >= 0 {
			party = all
		}
	}
	at := slices.IndexFunc(party.Travellers, func(member travel.Traveller) bool { return ID(member.ID) == c.ID })
	own, load, rules := party.Travellers[at], party.Loads()[at], party.Packs
	view := &PackView{
		ID: c.ID, Name: c.Name, Role: own.Role, Items: append([]burden.Item{}, own.Pack.Items...), Coins: own.Pack.Coins,
		Load: load, Free: load.Free(), Over: load.Over(), Speed: rules.Speed(load), Burden: rules.Rule,
	}
	if view.Over > 0 {
		view.Pace = rules.Pace(load)
	}
	for i, other := range party.Travellers {
		if i != at && party.Bearer(i) == at {
			view.Carries = append(view.Carries, other.Name)
		}
	}
	if bearer := party.Bearer(at); bearer != at {
		view.Bearer = party.Travellers[bearer].Name
	}
	return view
}

func (t *tx) viewBaggage() (b Baggage) {
	for _, v := range t.vehiclesInOrder() {
		if pack := t.viewPack(v.carrier()); pack != nil {
			b.Vehicles = append(b.Vehicles, *pack)
		}
	}
	for _, p := range piles.all(t) {
		b.Piles = append(b.Piles, PileView{ID: p.ID, Name: p.Name, Since: p.Since, Items: append([]burden.Item{}, p.Pack.Items...), Coins: p.Pack.Coins})
	}
	slices.SortStableFunc(b.Piles, func(x, y PileView) int { return cmp.Compare(y.Since, x.Since) })
	for _, f := range t.lights() {
		b.Lights = append(b.Lights, LightView{ID: f.ID, Name: f.Name, Left: max(0, f.Until.Sub(t.now())), Lasts: t.rules().Dungeon.Lasts(f.Kind, t.rules().Time)})
	}
	return b
}
