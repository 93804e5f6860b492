package campaign

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scarbook/scarbook/clock"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/rest"
)

// Camp is a night's sleep. Only the conditions declared count: once for the party, and then by exception.
type Camp struct {
	With      []string `json:"with,omitempty" doc:"Everyone's conditions, such as wet and hot-meal."`
	Also      []Own    `json:"also,omitempty" doc:"Conditions of one sleeper, such as Brannoc:in-armor."`
	Not       []Own    `json:"not,omitempty" doc:"Conditions of the party that one sleeper is spared, such as Maud:wet."`
	Haven     bool     `json:"haven,omitempty" doc:"In a safe haven, where a classic night heals all."`
	UntilDawn bool     `json:"until_dawn,omitempty" doc:"Stay in camp until the next dawn, if that is more than a full night away."`
	Again     bool     `json:"again,omitempty" doc:"Start from the conditions of the last camp."`
}

var lastCamps = newKind[Camp]("last-camp")

// lastCamp returns the last camp, less the sleepers and the conditions that are gone since.
func (t *tx) lastCamp() Camp {
	last := lastCamps.one(t)
	unknown := func(name string) bool { _, known := t.rules().Rest.Conditions[name]; return !known }
	stale := func(own Own) bool {
		id, name, _ := strings.Cut(string(own), ":")
		c, _ := creatures.peek(t, ID(id))
		return !c.InParty() || unknown(name)
	}
	last.With = slices.DeleteFunc(slices.Clone(last.With), unknown)
	last.Also, last.Not = slices.DeleteFunc(slices.Clone(last.Also), stale), slices.DeleteFunc(slices.Clone(last.Not), stale)
	return last
}

// settle returns the camp with its words spelled as the table does and its sleepers by ID, and each one's conditions.
func (camp Camp) settle(t *tx) (Camp, map[ID][]string, error) {
	if camp.Again {
		last := t.lastCamp()
		camp.With, camp.Also, camp.Not = slices.Concat(last.With, camp.With), slices.Concat(last.Also, camp.Also), slices.Concat(last.Not, camp.Not)
		camp.Haven, camp.UntilDawn = camp.Haven || last.Haven, camp.UntilDawn || last.UntilDawn
	}
	rules := &t.rules().Rest
	with, err := rules.Declare(camp.With)
	also, alsoErr := t.byCreature("also", camp.Also)
	not, notErr := t.byCreature("not", camp.Not)
	if err := cmp.Or(input.At(err, "with"), alsoErr, notErr); err != nil {
		return camp, nil, err
	}
	settled, each := Camp{With: with, Haven: camp.Haven, UntilDawn: camp.UntilDawn}, map[ID][]string{}
	for _, c := range t.living() {
		own, alsoErr := rules.Declare(slices.Concat(with, also[c.ID]))
		spared, notErr := rules.Declare(not[c.ID])
		if err := cmp.Or(input.At(alsoErr, "also"), input.At(notErr, "not")); err != nil {
			return camp, nil, err
		}
		for _, name := range own {
			switch everyone, isSpared := slices.Contains(with, name), slices.Contains(spared, name); {
			case isSpared && everyone:
				settled.Not = append(settled.Not, OwnOf(c.ID, name))
			case !isSpared && !everyone:
				settled.Also = append(settled.Also, OwnOf(c.ID, name))
			}
		}
		each[c.ID] = slices.DeleteFunc(own, func(name string) bool { return slices.Contains(spared, name) })
	}
	return settled, each, nil
}

func (camp Camp) wakes(t *tx) clock.Time {
	rested := t.now().Add(t.rules().Travel.Night())
	if camp.UntilDawn {
		return max(rested, dawnAfter(t.now()))
	}
	return rested
}

func (camp Camp) run(t *tx) error {
	camp, each, err := camp.settle(t)
	if err != nil {
		return err
	}
	if t.titlef("A night in camp"); len(camp.With) > 0 {
		t.titlef("A night in camp: %s", rest.Words(strings.Join(camp.With, ", ")))
	}
	return camp.spend(t, func(id ID) []string { return each[id] })
}

// spend plays the night of a camp that is settled.
func (camp Camp) spend(t *tx, conditions func(ID) []string) error {
	rules := t.rules()
	t.lodging = Lodging{Haven: camp.Haven, camped: true}
	if err := t.restFor(camp.wakes(t).Sub(t.now())); err != nil {
		return err
	}
	for c := range t.eachLiving {
		who := t.sleeper(c, conditions(c.ID), camp.Haven)
		if !t.quiet && rules.Rest.Rule == rest.Resty && who.Gains() {
			t.tallyf(c.ID, "%s's rest die: %s.", c, rules.Rest.Working(who.Conditions))
		}
		if t.sleep(c, who); !t.quiet {
			t.tellMorning(c, who)
		}
	}
	r := reposes.one(t)
	r.Rested %= rules.Travel.Block() // the next night is a whole day away
	reposes.put(t, "", r)
	marchingDays.remove(t, "")
	lastCamps.put(t, "", camp)
	t.sayf("The party wakes on %s.", t.now())
	return nil
}
