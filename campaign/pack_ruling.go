package campaign

import (
	"fmt"
	"strings"

	"github.com/scarbook/scarbook/input"
)

// SetPack is a ruling on a pack's numbers. What is left out stays as it is.
type SetPack struct {
	Who        Ref     `json:"who" doc:"Whose pack."`
	Slots      *int    `json:"slots,omitempty" minimum:"0" maximum:"1000" doc:"Inventory slots. 0 leaves them to the rules."`
	Exhaustion *int    `json:"exhaustion,omitempty" minimum:"0" maximum:"10000" doc:"Points of exhaustion."`
	Fatigue    *int    `json:"fatigue,omitempty" minimum:"0" maximum:"10000" doc:"Points of Fatigue."`
	Animal     *string `json:"animal,omitempty" doc:"The kind of mount or pack animal that it is, or none."`
}

// NoAnimal is the [SetPack.Animal] of one who travels as a person.
const NoAnimal = "none"

func (s SetPack) run(t *tx) error {
	c, err := t.findCarrier(s.Who)
	if err != nil {
		return err
	}
	w := t.wayfarer(c.ID)
	var set []string
	for _, number := range []struct {
		name     string
		to, into *int
	}{{"slots", s.Slots, &c.Sheet.Slots}, {"exhaustion", s.Exhaustion, &w.Exhaustion}, {"Fatigue", s.Fatigue, &w.Fatigue}} {
		if number.to != nil && *number.to != *number.into {
			*number.into, set = *number.to, append(set, fmt.Sprintf("%s %d", number.name, *number.to))
		}
	}
	if s.Animal != nil && *s.Animal != w.Animal && (w.Animal != "" || *s.Animal != NoAnimal) {
		if w.Animal, w.Rides, w.Pulls = *s.Animal, "", ""; w.Animal == NoAnimal {
			w.Animal = ""
		}
		if w.Role, err = t.rules().Travel.Kind(w.Role); err != nil {
			return err
		}
		set = append(set, "animal "+input.Printable(*s.Animal))
	}
	if len(set) == 0 {
		return input.Errorf("that changes nothing; give slots, exhaustion, fatigue or animal")
	}
	t.titlef("Ruling on %s's pack%s", c, veil(": "+strings.Join(set, ", "), " and its slots"))
	wayfarers.put(t, c.ID, w)
	t.setSlots(c)
	t.peekOverflow(c)
	return nil
}

func (t *tx) setSlots(c carrier) {
	if v, found := vehicles.peek(t, c.ID); found && v.Slots != c.Sheet.Slots {
		v.Slots = c.Sheet.Slots
		vehicles.put(t, c.ID, v)
	}
	if creature, found := creatures.peek(t, c.ID); found && creature.Sheet.Slots != c.Sheet.Slots {
		creature.Sheet.Slots = c.Sheet.Slots
		creatures.put(t, c.ID, creature)
	}
}
