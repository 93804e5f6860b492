package trip_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/trip"
)

func Example() {
	journey, err := trip.Reader{}.Read("ride.yaml", strings.NewReader(`
members:
  - {name: Brann, rides: Dobbin}
  - {name: Dobbin, animal: riding horse}
route: [6 grassland]`))
	if err != nil {
		fmt.Println(err)
		return
	}
	plan := journey.Plan()
	fmt.Println(plan.Hours, "hours;", plan.Holdups[0])
	// Output: 16 hours; Dobbin has room for 24 Fatigue, and calls 2 rests (4h)
}

func TestFaultsNameTheirLine(t *testing.T) {
	const walker = "members: [{name: A}]\n"
	for file, want := range map[string]string{
		"route: [road]":                                               "t:1: nobody is travelling",
		walker:                                                        "route: the route is empty",
		walker + "route: [0 road]":                                    "t:2: hexes: 0 is out of range",
		walker + "route: [600 road, 600 road]":                        "at most 1000 hexes",
		walker + "route: [{terain: road}]":                            `t:2: route: unknown key "terain"; did you mean "terrain"?`,
		walker + "mounts: literal":                                    `t:2: "mounts" is a setting`,
		walker + "settings: {burden: none}":                           "t:2: burden: a trip is planned in Fatigue",
		"members:\n- {name: A, ride: B}":                              `t:2: unknown key "ride"; did you mean "rides"?`,
		"members:\n- {name: A, rides: B}":                             `t:2: rides: unknown member "B"`,
		"members:\n- {name: A, rides: A}":                             "t:2: rides: A can ride only an animal or a vehicle",
		"members:\n- {animal: donkey}":                                `t:2: animal: unknown animal "donkey"`,
		"members:\n- {name: A}\n- {name: A}":                          `t:3: two members are called "A"`,
		"members:\n- {count: 51}":                                     "t:2: a party has at most 50",
		"members:\n- {gear: [{slots: 2}]}":                            "t:2: gear: an item needs a name",
		"members:\n- {vehicle: cart}\n- {animal: camel, pulls: cart}": "t:3: pulls: camel cannot pull a cart",
	} {
		if _, err := (trip.Reader{}).Read("t", strings.NewReader(file)); !input.IsError(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}
