// Package expedition plays a string of hexes, camps, dungeon turns, fights, chases and town thousands of times,
// by standing orders, and counts who comes home.
//
// It holds orders and no rules. The clock, healing, packs and travel are those of package campaign,
// through a [campaign.Rehearsal], and fights are played by package fight from the party's present state.
package expedition

import (
	"cmp"
	"io"
	"slices"
	"strconv"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Limits on an expedition, far above real use.
const (
	MaxLegs  = 200
	MaxSteps = 2000    // hexes, nights and dungeon turns
	MaxFoes  = 200     // in one fight
	MaxBlows = 200_000 // in one playing
	MaxYears = 10      // likewise, before it comes home
	MaxRuns  = 10_000_000
)

// Expedition is a party, its orders and its legs, ready to be played.
type Expedition struct {
	Name  string
	Rules *houserules.Rules

	orders   Orders
	legs     []leg
	party    *campaign.Campaign
	habits   sheet.Tactics    // of those who have none of their own
	side     encounter.Orders // the party's
	comforts []string         // the conditions of a night at home
	source   input.Value
}

// Reader says what an expedition file is read against. The zero Reader uses what Scarbook comes with.
type Reader struct {
	Rules    *houserules.Rules  // the file's own settings go on top
	Monsters []sheet.Sheet      // looked in before the built-in bestiary
	Campaign *campaign.Campaign // whose party goes, as it stands, if the file lists no members
}

// Read reads an expedition file. name is what errors call it.
func (r Reader) Read(name string, from io.Reader) (*Expedition, error) {
	source, err := input.ReadYAML(name, from)
	if err != nil {
		return nil, err
	}
	return r.Decode(source)
}

// DecodeFile reads the keys of a file, but does not check them against each other or against the tables.
func (r Reader) DecodeFile(source input.Value) (File, error) {
	file := File{Orders: DefaultOrders()}
	err := r.rules().DecodeFile(source, input.Fields(&file))
	return file, err
}

func (r Reader) rules() *houserules.Rules {
	switch {
	case r.Rules != nil:
		return r.Rules
	case r.Campaign != nil:
		return r.Campaign.Rules()
	}
	return houserules.Default()
}

// Decode reads an expedition that is already parsed.
func (r Reader) Decode(source input.Value) (*Expedition, error) {
	file, err := r.DecodeFile(source)
	if err != nil {
		return nil, err
	}
	rules, err := r.rules().Apply(source)
	if err != nil {
		return nil, err
	}
	e := &Expedition{Name: cmp.Or(input.Brief(file.Name), "The expedition"), Rules: rules, orders: file.Orders, party: r.Campaign, source: source}
	for _, name := range rules.Rest.ConditionNames() {
		if rules.Rest.Conditions[name].Steps > 0 {
			e.comforts = append(e.comforts, name)
		}
	}
	reader := encounter.Reader{Rules: rules, Monsters: r.Monsters}
	if err := e.readLegs(reader, file.Legs); err != nil {
		return nil, source.Locate(input.At(err, "legs"))
	}
	if err := e.readParty(reader, file); err != nil {
		return nil, source.Locate(err)
	}
	return e, nil
}

func (e *Expedition) readLegs(r encounter.Reader, legs []Leg) error {
	switch {
	case len(legs) == 0:
		return input.Errorf("the expedition goes nowhere; list its legs, such as \"travel: 3 forest\" and \"fight: 4 goblin\"")
	case len(legs) > MaxLegs:
		return input.Errorf("an expedition has at most %d legs; play it in parts", MaxLegs)
	}
	steps := 0
	for i, given := range legs {
		l, err := e.readLeg(r, given, e.source.Get("legs").Get(strconv.Itoa(i)))
		if steps += l.steps; err == nil && steps > MaxSteps {
			err = input.Errorf("an expedition has at most %d hexes, nights and dungeon turns; play it in parts", MaxSteps)
		}
		if err != nil {
			return input.At(err, strconv.Itoa(i))
		}
		e.legs = append(e.legs, l)
	}
	return nil
}

// weakSpots lists those of the foes, which the party's tactics may aim at.
func (e *Expedition) weakSpots() (spots []string) {
	for _, l := range e.legs {
		for _, b := range slices.Concat(l.foes, l.wandering) {
			spots = append(spots, b.sheet.WeakSpots...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(spots)))
}

// Under returns the same expedition under another harm system.
func (e *Expedition) Under(system string) (*Expedition, error) {
	rules, err := e.Rules.Under(system)
	under := *e
	under.Rules = rules
	return &under, err
}
