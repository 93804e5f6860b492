package travel

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/handout"
	"github.com/scarbook/scarbook/input"
)

// HandoutUnder puts into words the rules that apply under a burden rule.
func (s *Settings) HandoutUnder(packs *burden.Settings) []handout.Section {
	chases := handout.Section{Title: "Chases", Rules: []handout.Rule{
		handout.Theirs("Take as much new %s as you like and have free slots for; you may drop gear to make room. Each point is worth %d feet of the enemy's movement rate.", packs.Rule.Word(), s.ChaseFeet),
		handout.Theirs("More than its rate shakes it off, or catches it. The same leads it where you like. With none you are caught."),
		handout.Ours("Too little is no better than none."),
	}}
	if packs.Rule != burden.Fatigue {
		return []handout.Section{chases}
	}
	return []handout.Section{{
		Title: "The road",
		Rules: []handout.Rule{
			handout.Theirs("Entering a hex fills everyone's slots with Fatigue. The party goes on until someone cannot pay."),
			handout.Ours("Exactly full is allowed. A hex is %d miles, and takes %d minutes for each point that it costs on foot.", s.HexMiles, s.PointTime),
			handout.Theirs("Every %s of rest removes %d. Ten minutes remove 1 on a 1 in %d. %s in a safe haven removes all.", s.Block(), s.BlockClears, s.BreatherDie, s.Stay()),
			handout.Ours("Only whole, unbroken rests count. A night is %s.", s.Night()),
			handout.Theirs("A rider weighs %d + their Constitution bonus in slots, plus their gear. Vehicles keep to roads.", packs.BaseSlots),
			handout.Ours("The mount takes the Fatigue and the rider none. Led animals pay too. A vehicle and its team pay as one."),
			handout.Ours("%s", handout.Either(s.Reading == ByPace,
				"An animal's limit and its rests are multiplied as its Fatigue is, and a rest takes a hex's worth off a vehicle.",
				"Limits and rests are not multiplied for animals or vehicles.")),
		},
		Tables: []handout.Table{s.goingTable(), s.carrierTable()},
	}, chases}
}

func (s *Settings) goingTable() handout.Table {
	table := handout.Table{Title: "Going", Columns: []string{"Going", "Terrains", "Fatigue"}}
	goings := names(s.Goings)
	slices.SortStableFunc(goings, func(a, b string) int { return s.Goings[a] - s.Goings[b] })
	for _, going := range goings {
		terrains := slices.DeleteFunc(names(s.Terrains), func(name string) bool { return input.Fold(s.Terrains[name].Going) != input.Fold(going) })
		table.Add(going, strings.Join(terrains, ", "), fmt.Sprint(s.Goings[going]))
	}
	return table
}

func (s *Settings) carrierTable() handout.Table {
	table := handout.Table{Title: "Mounts and vehicles", Columns: []string{"Kind", "Slots", "Fatigue", "A rest removes", "Notes"}}
	for _, name := range s.AnimalNames() {
		animal, role := s.Animals[name], Role{Animal: name}
		var notes []string
		for _, terrain := range names(animal.TimesIn) {
			notes = append(notes, fmt.Sprintf("×%d in %s", animal.TimesIn[terrain], terrain))
		}
		if limit := s.Limit(role); limit > 0 {
			notes = append(notes, fmt.Sprintf("1d%d damage a point past %d", s.StrainDie, limit))
		}
		table.Add(name, fmt.Sprint(animal.Slots), fmt.Sprint("×", animal.Times), fmt.Sprint(s.Recovery(role)), strings.Join(notes, "; "))
	}
	for _, name := range s.VehicleNames() {
		vehicle := s.Vehicles[name]
		table.Add(name, fmt.Sprint(vehicle.Slots), fmt.Sprint("+", vehicle.Extra), fmt.Sprint(s.Recovery(Role{Vehicle: name})), "needs "+s.teams(name))
	}
	return table
}
