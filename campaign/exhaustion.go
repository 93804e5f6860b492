package campaign

import (
	"slices"

	"github.com/scarbook/scarbook/burden"
	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/rest"
)

// people finds those of the party who are named. Naming nobody means all the living who are not animals.
func (t *tx) people(refs []Ref) ([]Creature, error) {
	found, err := t.findAll(refs)
	if i := slices.IndexFunc(found, func(c Creature) bool { return !c.InParty() }); i >= 0 {
		return nil, input.Errorf("%s is not of the party", found[i])
	}
	return slices.DeleteFunc(found, func(c Creature) bool { return len(refs) == 0 && !t.wayfarer(c.ID).IsPerson() }), err
}

func (t *tx) exhaust(c Creature, tolls ...burden.Toll) {
	points := 0
	for _, toll := range tolls {
		points += t.rules().Burden.Points(t.ask, c.owner(), c.String(), toll)
	}
	t.tire(c.carrier(), points)
}

// payForStunt charges one of the party for a stunt, where the campaign counts exhaustion.
func (t *tx) payForStunt(c Creature) {
	if c.InParty() && t.rules().Burden.Rule == burden.Exhaustion {
		t.exhaust(c, burden.Toll{Cause: burden.Stunt, Times: 1})
	}
}

// sufferers checks a command about exhaustion, and returns whom it is for and the table's word for its cause.
func (t *tx) sufferers(who []Ref, key, word string, known []string) ([]Creature, string, error) {
	if rule := t.rules().Burden.Rule; rule != burden.Exhaustion {
		return nil, "", input.Errorf("this campaign's burden is %s, so it counts no exhaustion; set-pack changes Fatigue by hand", rule)
	}
	word, err := input.OneOf(key, word, known)
	if err != nil {
		return nil, "", input.At(err, key)
	}
	people, err := t.people(who)
	return people, word, err
}

// Exhaust gives exhaustion for a hardship.
type Exhaust struct {
	Cause string `json:"cause" doc:"From the table of causes: river, elevation, long-hour, fast-watch, sleepless-watch, exhausting-attack, illness, stunt or 5e-level."`
	Who   []Ref  `json:"who,omitempty" doc:"Default: everyone but the animals."`
	Times int    `json:"times,omitempty" minimum:"1" maximum:"100" doc:"How many rivers, hours, watches or levels. Default 1."`
}

func (e Exhaust) run(t *tx) error {
	people, cause, err := t.sufferers(e.Who, "cause", e.Cause, t.rules().Burden.CauseNames())
	if err != nil {
		return err
	}
	toll := burden.Toll{Cause: cause, Times: max(1, e.Times)}
	t.titlef("Exhaustion: %s", toll)
	for _, c := range people {
		t.exhaust(c, toll)
	}
	return nil
}

// Restore clears exhaustion by healing magic.
type Restore struct {
	Magic string `json:"magic" doc:"From the table of restoratives, such as healing-magic."`
	Who   []Ref  `json:"who,omitempty" doc:"Default: everyone but the animals."`
}

func (r Restore) run(t *tx) error {
	rules := &t.rules().Burden
	people, magic, err := t.sufferers(r.Who, "magic", r.Magic, rules.RestorativeNames())
	if err != nil {
		return err
	}
	t.titlef("Exhaustion is eased: %s", rest.Words(magic))
	for _, c := range people {
		if t.wayfarer(c.ID).Exhaustion > 0 {
			t.tire(c.carrier(), -t.rollFor(c, "exhaustion cleared", rules.Restoratives[magic]))
		}
	}
	return nil
}

func (t *tx) rollFor(c Creature, label string, expr dice.Expr) int {
	return naming{t.ask, c}.Roll(chance.Roll{Label: label, Owner: c.owner(), Dice: expr})
}
