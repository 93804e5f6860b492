package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/travel"
)

var marchingDays = newKind[burden.Day]("marching-day")

// Hex takes the whole party into the next hex: it charges everyone, and moves the clock.
type Hex struct {
	Terrain  string `json:"terrain" doc:"Such as road, grassland, forest or swamp; or a going."`
	MakeRoom bool   `json:"make_room,omitempty" doc:"Those who cannot pay first drop what Scarbook suggests, in a pile."`
	Spur     bool   `json:"spur,omitempty" doc:"Go on although a mount will take damage."`
	Carry    bool   `json:"carry,omitempty" doc:"The others carry those on foot who cannot stand, who pay as if they walked."`

	Fast       bool `json:"fast,omitempty" doc:"Under exhaustion: at a fast pace."`
	Rivers     int  `json:"rivers,omitempty" minimum:"0" maximum:"100" doc:"Under exhaustion: rivers crossed."`
	Elevations int  `json:"elevations,omitempty" minimum:"0" maximum:"100" doc:"Under exhaustion: elevation lines crossed."`
}

// crossing is what entering a hex would take.
type crossing struct {
	fares     []travel.Fare
	takes     clock.Duration
	tolls     []burden.Toll
	day       burden.Day // once it is done
	obstacles []string
	warnings  []string // of mounts that would be hurt
	fallen    []string // of people who would have to be carried
}

func (t *tx) crossing(party *travel.Party, hex travel.Hex, h Hex) crossing {
	rules := t.rules()
	x := crossing{fares: party.Fares(hex), takes: hex.Takes, day: marchingDays.one(t)}
	loads, speed := party.Loads(), 1.0
	for _, fare := range x.fares {
		at := party.Index(fare.Who)
		if body, _ := healths.get(t, ID(fare.Who)); body.Condition != harm.Standing {
			list := &x.obstacles
			if party.Travellers[at].IsPerson() {
				list = &x.fallen
			}
			*list = append(*list, fmt.Sprintf("%s is %s, and cannot walk", fare.Name, body.Condition))
		}
		x.obstacles, x.warnings = append(x.obstacles, fare.Obstacle()), append(x.warnings, fare.Warning())
		speed = min(speed, rules.Burden.Speed(loads[at]))
	}
	if len(x.fallen) > 0 && !slices.ContainsFunc(party.Travellers, t.canCarry) {
		x.obstacles = append(x.obstacles, "nobody is standing to carry them")
	}
	isBlank := func(text string) bool { return text == "" }
	x.obstacles, x.warnings = slices.DeleteFunc(x.obstacles, isBlank), slices.DeleteFunc(x.warnings, isBlank)
	speed = max(speed, 1/float64(rules.Burden.HaltOver)) // a halt that is overruled is a crawl
	switch rules.Burden.Rule {
	case burden.Exhaustion:
		march := burden.March{Miles: rules.Travel.HexMiles, Fast: h.Fast, Rivers: h.Rivers, Elevations: h.Elevations}
		x.takes = rules.Burden.Takes(march, speed)
		x.tolls = rules.Burden.March(&x.day, march, x.takes, rules.Time)
	case burden.None:
		x.takes = clock.Duration(float64(hex.Takes/clock.Minute)/speed) * clock.Minute
	}
	return x
}

func (t *tx) canCarry(who travel.Traveller) bool {
	body, _ := healths.get(t, ID(who.ID))
	return who.IsPerson() && body.Condition == harm.Standing
}

// restBefore returns the least rest after which everyone could pay with no mount hurt, or 0 if none is needed or would do.
func (x crossing) restBefore(party *travel.Party, hex travel.Hex) clock.Duration {
	if party.Packs.Rule != burden.Fatigue || slices.ContainsFunc(x.fares, func(f travel.Fare) bool { return f.Barred != "" }) {
		return 0
	}
	return party.RestBefore(hex)
}

func (h Hex) run(t *tx) error {
	hex, err := t.rules().Travel.Hex(h.Terrain)
	if err != nil {
		return input.At(err, "terrain")
	}
	if (h.Fast || h.Rivers+h.Elevations > 0) && t.rules().Burden.Rule != burden.Exhaustion {
		return input.Errorf("pace, rivers and elevation count only where the burden is exhaustion; leave them out")
	}
	t.titlef("A hex of %s", hex.Terrain)
	if err := h.makeRoom(t, hex); err != nil {
		return err
	}
	party := t.caravan()
	x := t.crossing(party, hex, h)
	if h.Carry {
		for _, fallen := range x.fallen {
			t.sayf("%s, so is carried.", fallen)
		}
	} else {
		x.obstacles = slices.Concat(x.fallen, x.obstacles)
	}
	if !h.Spur {
		x.obstacles = append(x.obstacles, x.warnings...)
	}
	if len(x.obstacles) > 0 {
		if rest := x.restBefore(party, hex); rest > 0 {
			x.obstacles = append(x.obstacles, "or rest "+rest.String()+" first")
		}
		if err := t.impossible("%s", strings.Join(x.obstacles, "; ")); err != nil {
			return err
		}
	}
	return t.cross(party, x)
}

func (t *tx) cross(party *travel.Party, x crossing) error {
	if err := t.pass(x.takes, active); err != nil {
		return err
	}
	t.sayf("It takes %s, until %s.", x.takes, t.now())
	return t.payFor(party, x)
}

func (h Hex) makeRoom(t *tx, hex travel.Hex) (err error) {
	if h.MakeRoom {
		for _, fare := range t.caravan().Fares(hex) {
			for _, shed := range fare.Sheds {
				err = cmp.Or(err, t.shed(ID(shed.Who), shed.Name, shed.Drops, ""))
			}
		}
	}
	return err
}

func (t *tx) payFor(party *travel.Party, x crossing) error {
	party.Enter(x.fares)
	t.keepTiredness(party)
	loads := party.Loads()
	for _, fare := range x.fares {
		if load := loads[party.Index(fare.Who)]; fare.Fatigue > 0 && !t.quiet {
			t.tallyf(ID(fare.Who), "%s takes %d Fatigue, and has %s free.", fare.Name, fare.Fatigue, travel.Count(load.Free(), "slot"))
			t.tellOverflow(fare.Name, load)
		}
		if mount, found := creatures.get(t, ID(fare.Who)); found && !fare.Damage.IsZero() {
			t.sayf("%s is driven too hard.", mount)
			t.suffer(mount, harm.Hazard{Damage: fare.Damage}, false)
		}
	}
	if t.rules().Burden.Rule != burden.Exhaustion {
		return nil
	}
	marchingDays.put(t, "", x.day)
	for _, toll := range x.tolls {
		t.sayf("Exhaustion: %s.", toll)
	}
	for c := range t.eachLiving {
		if t.wayfarer(c.ID).IsPerson() && len(x.tolls) > 0 {
			t.exhaust(*c, x.tolls...)
		}
	}
	return nil
}
