package campaign

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/travel"
)

// vehicle is a cart or a wagon. It has a pack, but no body and no place in a fight.
type vehicle struct {
	ID    ID     `json:"id"`
	Name  string `json:"name"`
	Order int64  `json:"order"`
	Slots int    `json:"slots,omitempty"` // by a ruling
}

var vehicles = newKind[vehicle]("vehicle")

func (v vehicle) carrier() carrier {
	return carrier{ID: v.ID, Name: v.Name, Sheet: sheet.Sheet{Name: v.Name, Slots: v.Slots}}
}

func (t *tx) vehiclesInOrder() []vehicle {
	all := vehicles.all(t)
	for _, v := range all {
		vehicles.get(t, v.ID)
	}
	slices.SortFunc(all, func(a, b vehicle) int { return cmp.Compare(a.Order, b.Order) })
	return all
}

// stable makes a new follower a mount or pack animal, if the tables have one of that kind.
func (t *tx) stable(c Creature, kind string) {
	rules := &t.rules().Travel
	animal, known := input.Find(kind, rules.AnimalNames())
	if !known || !c.InParty() {
		return
	}
	wayfarers.put(t, c.ID, wayfarer{Role: travel.Role{Animal: animal}})
	if c, _ = creatures.get(t, c.ID); c.Sheet.Slots == travel.DefaultSettings().Animals[animal].Slots {
		c.Sheet.Slots = 0 // the bestiary's figure gives way to the house's table
		creatures.put(t, c.ID, c)
	}
}

// checkKinds refuses rules whose tables lack one of the party's animals or vehicles.
func (t *tx) checkKinds(rules *houserules.Rules) error {
	for _, w := range wayfarers.all(t) {
		if role, err := rules.Travel.Kind(w.Role); err != nil || role != w.Role {
			return input.Errorf("those rules lack the party's %s; keep it in the tables, or part with it first", w.Animal+w.Vehicle)
		}
	}
	return nil
}

// freeName returns the name given, or else the kind's own with a number if that is taken.
func (t *tx) freeName(name, kind string) (string, error) {
	taken := func(name string) bool {
		_, err := t.findCarrier(Ref(name))
		return err == nil
	}
	name, err := typed("name", name, sheet.MaxName)
	if name != "" && taken(name) {
		err = input.At(input.Errorf("the party already has someone called %s; pick another name", name), "name")
	}
	for number := 0; err == nil && (name == "" || taken(name)); number = max(2, number+1) {
		name = numbered(input.Capital(kind), number)
	}
	return name, err
}

// AddAnimal adds a mount or a pack animal to the party.
type AddAnimal struct {
	Kind string `json:"kind" doc:"From the table of animals: mule, riding horse, draft horse, war horse or camel."`
	Name string `json:"name,omitempty" doc:"Default: its kind."`
}

func (a AddAnimal) run(t *tx) error {
	rules := &t.rules().Travel
	kind, err := input.OneOf("animal", a.Kind, rules.AnimalNames())
	if err != nil {
		return input.At(err, "kind")
	}
	beast := rules.Beast(kind)
	if beast.Name, err = t.freeName(a.Name, kind); err != nil {
		return err
	}
	c := Creature{Role: Follower}
	c.Sheet, err = t.resolve(beast)
	if err := cmp.Or(err, t.checkPlaceInParty(c)); err != nil {
		return err
	}
	t.titlef("%s joins the party", c)
	t.stable(t.admit(c), kind)
	return nil
}

// AddVehicle gives the party a cart or a wagon. It cannot move until a team is hitched to it.
type AddVehicle struct {
	Kind string `json:"kind" doc:"From the table of vehicles: cart or wagon."`
	Name string `json:"name,omitempty" doc:"Default: its kind."`
}

func (a AddVehicle) run(t *tx) error {
	kind, err := input.OneOf("vehicle", a.Kind, t.rules().Travel.VehicleNames())
	if err != nil {
		return input.At(err, "kind")
	}
	if len(vehicles.ids(t)) >= MaxParty {
		return input.Errorf("a party has at most %d vehicles", MaxParty)
	}
	v := vehicle{ID: t.newID(), Order: t.order()}
	if v.Name, err = t.freeName(a.Name, kind); err != nil {
		return err
	}
	t.titlef("The party gets %s", travel.One(kind))
	vehicles.put(t, v.ID, v)
	wayfarers.put(t, v.ID, wayfarer{Role: travel.Role{Vehicle: kind}})
	return nil
}

// RemoveVehicle leaves a vehicle behind. Its load goes in a pile.
type RemoveVehicle struct {
	Vehicle Ref `json:"vehicle" doc:"The cart or wagon."`
}

func (r RemoveVehicle) run(t *tx) error {
	c, err := t.findCarrier(r.Vehicle)
	if err == nil && t.wayfarer(c.ID).Vehicle == "" {
		err = input.Errorf("%s is not a vehicle", c)
	}
	if err != nil {
		return input.At(err, "vehicle")
	}
	t.titlef("%s is left behind", c)
	t.strand(c)
	vehicles.remove(t, c.ID)
	return nil
}

// Ride puts someone on an animal or in a vehicle, or back on their feet.
type Ride struct {
	Who Ref `json:"who,omitempty" doc:"The rider. A player's own character by default."`
	On  Ref `json:"on,omitempty" doc:"The animal or vehicle. Leave it out to walk."`
}

func (r Ride) run(t *tx) error {
	return t.seat(r.Who, r.On, "%s rides %s", "%s walks", func(role *travel.Role) *chance.Owner { return &role.Rides })
}

// Hitch puts an animal in a vehicle's team, or takes it out.
type Hitch struct {
	Who Ref `json:"who" doc:"The animal."`
	To  Ref `json:"to,omitempty" doc:"The vehicle. Leave it out to unhitch."`
}

func (h Hitch) run(t *tx) error {
	return t.seat(h.Who, h.To, "%s is hitched to %s", "%s is unhitched", func(role *travel.Role) *chance.Owner { return &role.Pulls })
}

// seat points one field of a traveller's role at another traveller, or at none.
func (t *tx) seat(who, on Ref, onTitle, offTitle string, field func(*travel.Role) *chance.Owner) error {
	c, err := t.findCarrier(who)
	if err == nil && !t.who.Runs(c.ID) {
		err = refuse(NotAllowed, "%s is not your character", c)
	}
	if err != nil {
		return err
	}
	w := t.wayfarer(c.ID)
	*field(&w.Role) = ""
	if t.titlef(offTitle, c); strings.TrimSpace(string(on)) != "" {
		bearer, err := t.findCarrier(on)
		if err != nil {
			return err
		}
		*field(&w.Role) = chance.Owner(bearer.ID)
		if err := t.partyOf(bearer).CheckRole(&travel.Traveller{Name: c.Name, Role: w.Role}); err != nil {
			return err
		}
		t.titlef(onTitle, c, bearer)
	}
	wayfarers.put(t, c.ID, w)
	return nil
}
