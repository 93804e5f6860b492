package travel

import (
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Role is how someone or something travels. The zero Role is a person on foot.
type Role struct {
	Animal  string       `json:"animal,omitempty" doc:"The kind of mount or pack animal that it is."`
	Vehicle string       `json:"vehicle,omitempty" doc:"The kind of vehicle that it is."`
	Rides   chance.Owner `json:"rides,omitempty" doc:"The animal or vehicle that carries it."`
	Pulls   chance.Owner `json:"pulls,omitempty" doc:"The vehicle that it is hitched to."`
}

// IsPerson reports whether it is neither an animal nor a vehicle.
func (r Role) IsPerson() bool { return r.Animal == "" && r.Vehicle == "" }

// Traveller is a person, an animal or a vehicle on the road.
type Traveller struct {
	ID    chance.Owner
	Name  string
	Sheet *sheet.Sheet
	Pack  burden.Pack
	Role
}

// Party is those who travel together, and the rules that they travel by.
type Party struct {
	Rules      *Settings
	Packs      *burden.Settings
	Travellers []Traveller
}

// Kind spells a role's animal or vehicle as the tables do.
func (s *Settings) Kind(r Role) (_ Role, err error) {
	switch {
	case r.Animal != "" && r.Vehicle != "":
		return r, input.At(input.Errorf("give animal or vehicle, not both"), "vehicle")
	case r.Animal != "":
		r.Animal, err = input.OneOf("animal", r.Animal, s.AnimalNames())
		return r, input.At(err, "animal")
	case r.Vehicle != "":
		r.Vehicle, err = input.OneOf("vehicle", r.Vehicle, s.VehicleNames())
	}
	return r, input.At(err, "vehicle")
}

// Index returns the position of a traveller, or -1.
func (p *Party) Index(id chance.Owner) int {
	return slices.IndexFunc(p.Travellers, func(t Traveller) bool { return t.ID == id })
}

// CheckRole refuses a traveller's seat or harness if it makes no sense.
func (p *Party) CheckRole(t *Traveller) error {
	if t.Rides != "" {
		switch i := p.Index(t.Rides); {
		case !t.IsPerson():
			return input.At(input.Errorf("only people ride; hitch an animal to a vehicle with pulls"), "rides")
		case i < 0 || p.Travellers[i].IsPerson():
			return input.At(input.Errorf("%s can ride only an animal or a vehicle of the party", t.Name), "rides")
		}
	}
	if t.Pulls != "" {
		i := p.Index(t.Pulls)
		if i < 0 || p.Travellers[i].Vehicle == "" {
			return input.At(input.Errorf("%s can pull only a vehicle of the party", t.Name), "pulls")
		}
		if vehicle := p.Travellers[i].Vehicle; !p.Rules.CanPull(t.Animal, vehicle) {
			return input.At(input.Errorf("%s cannot pull a %s, which needs %s", t.Name, vehicle, p.Rules.teams(vehicle)), "pulls")
		}
	}
	return nil
}

// CanPull reports whether a kind of animal can be in a kind of vehicle's team.
func (s *Settings) CanPull(animal, vehicle string) bool {
	return lookUp(s.Vehicles[vehicle].Teams, animal) > 0
}

// teams says what can pull a vehicle: "1 draft horse or 2 mules".
func (s *Settings) teams(vehicle string) string {
	var teams []string
	for _, animal := range names(s.Vehicles[vehicle].Teams) {
		teams = append(teams, Count(s.Vehicles[vehicle].Teams[animal], animal))
	}
	return input.List("or", teams)
}

// Bearer returns the position of whoever takes the Fatigue for a traveller: itself, its mount or its vehicle.
// One whose mount or vehicle has left the party walks.
func (p *Party) Bearer(i int) int {
	if t := &p.Travellers[i]; t.Rides != "" && t.IsPerson() {
		if mount := p.Index(t.Rides); mount >= 0 && !p.Travellers[mount].IsPerson() {
			i = mount
		}
	}
	if t := &p.Travellers[i]; t.Pulls != "" && t.Animal != "" {
		if vehicle := p.Index(t.Pulls); vehicle >= 0 && p.Travellers[vehicle].Vehicle != "" {
			i = vehicle
		}
	}
	return i
}

// Own returns how a traveller's slots are filled by its own pack.
func (p *Party) Own(i int) burden.Load {
	t := &p.Travellers[i]
	slots := p.Packs.Slots(t.Sheet)
	switch {
	case t.Sheet.Slots > 0:
	case t.Animal != "":
		slots = p.Rules.Animals[t.Animal].Slots
	case t.Vehicle != "":
		slots = p.Rules.Vehicles[t.Vehicle].Slots
	}
	return p.Packs.Load(slots, &t.Pack)
}

// Loads returns how each traveller's slots are filled, with riders and their gear. A rider's Fatigue weighs nothing.
func (p *Party) Loads() []burden.Load {
	loads := make([]burden.Load, len(p.Travellers))
	for i := range loads {
		loads[i] = p.Own(i)
	}
	for i, t := range p.Travellers {
		if bearer := p.Bearer(i); bearer != i {
			loads[bearer].Carried += loads[i].Gear()
			if t.IsPerson() {
				loads[bearer].Carried += p.Packs.Weight(t.Sheet)
			}
		}
	}
	return loads
}

// Cost returns the Fatigue that a hex gives a traveller who bears its own load.
func (s *Settings) Cost(r Role, hex Hex) int {
	switch {
	case r.Vehicle != "":
		return hex.Cost + s.Vehicles[r.Vehicle].Extra
	case r.Animal != "":
		animal := s.Animals[r.Animal]
		if times := lookUp(animal.TimesIn, hex.Terrain); times > 0 {
			return hex.Cost * times
		}
		return hex.Cost * animal.Times
	}
	return hex.Cost
}

// Limit returns the Fatigue past which a traveller takes damage, or 0 if it never does.
func (s *Settings) Limit(r Role) int {
	animal := s.Animals[r.Animal]
	if s.Reading == ByPace {
		return animal.Limit * animal.Times
	}
	return animal.Limit
}

// Recovery returns the Fatigue that one proper rest takes off a traveller.
func (s *Settings) Recovery(r Role) int {
	switch {
	case s.Reading == Literal || r.IsPerson():
		return s.BlockClears
	case r.Vehicle != "":
		return s.Cost(r, s.hex("road"))
	}
	return s.BlockClears * s.Animals[r.Animal].Times
}
