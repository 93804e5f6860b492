package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Tend stops the dying from bleeding out. They stay down until their worst wound heals a step.
type Tend struct {
	Who []Ref `json:"who,omitempty" doc:"Who is tended. Default: all the dying of the party."`
}

func (d Tend) run(t *tx) error {
	who, err := t.findAll(d.Who)
	if err != nil {
		return err
	}
	if !t.who.Referee {
		if carer, _ := t.own(""); t.body(carer.ID).Condition != harm.Standing {
			return t.impossible("%s is in no state to tend anyone", carer)
		}
	}
	who = slices.DeleteFunc(who, func(c Creature) bool { return !t.treat(c, func(r harm.Remedy) bool { return r.Means == harm.ByCare }) })
	if len(who) == 0 {
		return refuse(Stale, "nobody there is dying")
	}
	t.titlef("Tended: %s", listed(who))
	return nil
}

// treat applies the first remedy that matches, and reports whether one did.
func (t *tx) treat(c Creature, match func(harm.Remedy) bool) bool {
	body := t.body(c.ID)
	remedies := harm.Remedies(t.rules().System, &c.Sheet, body)
	i := slices.IndexFunc(remedies, match)
	if i < 0 {
		return false
	}
	was := body.Condition
	remedies[i].Apply(&body)
	if remedies[i].Means != harm.ByCare {
		t.tallyf(c.ID, "%s: %s.", c, remedies[i].Label)
	}
	if body.Condition != was {
		t.sayf("%s is %s.", c, body.Condition)
	}
	t.setBody(c, body)
	return true
}

// treatAll applies every remedy of some means, as long as any is left.
func (t *tx) treatAll(c Creature, means harm.Means) {
	for range sheet.MaxPoints {
		if !t.treat(c, func(r harm.Remedy) bool { return r.Means == means }) {
			return
		}
	}
}

// Remedy applies one of the remedies that a creature's view lists, or all those of some means.
type Remedy struct {
	Who    []Ref      `json:"who,omitempty" doc:"Who is treated. Default: the whole party."`
	Remedy string     `json:"remedy,omitempty" doc:"The remedy's key."`
	Means  harm.Means `json:"means,omitempty" enum:"care,magic,armourer,story" doc:"In place of a key: everything that this can do, such as all that an armourer can mend."`
}

var meansTitles = map[harm.Means]string{
	harm.ByCare: "Tended", harm.ByMagic: "Healed by magic", harm.ByArmourer: "At the armourer's", harm.ByStory: "Healed in the story",
}

func (r Remedy) run(t *tx) error {
	who, err := t.findAll(r.Who)
	if err != nil {
		return err
	}
	if (r.Remedy == "") == (r.Means == "") {
		return input.Errorf("give either a remedy or the means")
	}
	var treated []Creature
	var keys []string
	means := r.Means
	match := func(remedy harm.Remedy) bool {
		if keys = append(keys, remedy.Key); input.Fold(remedy.Key) == input.Fold(r.Remedy) {
			means = remedy.Means
			return true
		}
		return remedy.Means == r.Means
	}
	for _, c := range who {
		if !t.treat(c, match) {
			continue
		}
		if treated = append(treated, c); r.Means != "" {
			t.treatAll(c, r.Means)
		}
	}
	if len(treated) > 0 {
		t.titlef("%s: %s", meansTitles[means], listed(treated))
		return nil
	}
	if r.Remedy == "" || len(keys) == 0 {
		return input.Errorf("there is nothing of that kind to put right")
	}
	slices.Sort(keys)
	_, err = input.OneOf("remedy", r.Remedy, slices.Compact(keys))
	return input.At(err, "remedy")
}

// Heal restores hit points by magic, up to those of the unharmed creature.
type Heal struct {
	Who    []Ref     `json:"who,omitempty" doc:"Who is healed. Default: the whole party."`
	Points dice.Expr `json:"points,omitzero" doc:"A number or dice, rolled for each. Default: all that is lost."`
}

func (h Heal) run(t *tx) error {
	system, ok := t.rules().System.(harm.HitPoints)
	if !ok {
		return input.Errorf("%q has no hit points; apply a remedy instead", t.rules().System.About().Title)
	}
	who, err := t.findAll(h.Who)
	if err := cmp.Or(err, nobody(who), input.At(sheet.CheckPoints(h.Points), "points")); err != nil {
		return err
	}
	t.titlef("Healed by magic: %s", listed(who))
	for _, c := range who {
		body := t.body(c.ID)
		if body.Condition == harm.Dead {
			return input.Errorf("%s is dead; only a ruling brings the dead back", c)
		}
		gain := max(0, body.Full.Get(system.HP())-body.Get(system.HP()))
		if !h.Points.IsZero() {
			gain = min(gain, max(0, t.rollFor(c, "healing", h.Points)))
		}
		body.Add(system.HP(), gain)
		t.tallyf(c.ID, "%s regains %d HP, and has %d.", c, gain, body.Get(system.HP()))
		if gain > 0 && body.Condition != harm.Standing {
			body.Rise()
			t.sayf("%s gets up.", c)
		}
		t.setBody(c, body)
	}
	return nil
}
