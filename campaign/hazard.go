package campaign

import (
	"cmp"
	"slices"

	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

// Hazard deals harm that has no attacker: a fall, poison, hunger, cold, disease.
type Hazard struct {
	Who      []Ref          `json:"who,omitempty" doc:"The victims. Default: the whole party."`
	Cause    string         `json:"cause,omitempty" doc:"What it is, such as a fall."`
	Damage   dice.Expr      `json:"damage,omitzero" doc:"A number or dice, rolled for each victim, where the harm system counts damage."`
	Severity sheet.Severity `json:"severity,omitempty" doc:"Light, serious, lethal or incurable. Every harm system understands it."`
	Kind     sheet.Kind     `json:"kind,omitempty" doc:"The kind of harm."`
	Place    string         `json:"place,omitempty" doc:"Where it falls, where the harm system has places."`
	Unawares bool           `json:"unawares,omitempty" doc:"The victims cannot react."`
}

func (h Hazard) run(t *tx) error {
	victims, err := t.findAll(h.Who)
	cause, causeErr := typed("cause", h.Cause, sheet.MaxName)
	if err := cmp.Or(err, causeErr, nobody(victims)); err != nil {
		return err
	}
	cause = cmp.Or(cause, "Harm")
	t.titlef("%s: %s", cause, listed(victims))
	hazard, err := h.inTerms(t, victims)
	if err != nil {
		return err
	}
	for _, victim := range victims {
		if err := t.hold(victim.ID); err != nil {
			return err
		}
	}
	for _, victim := range victims {
		if len(victims) > 1 {
			t.sayf("%s:", victim)
		}
		if verdict := t.suffer(victim, hazard, h.Unawares); len(victims) == 1 {
			t.titlef("%s: %s, %s", cause, victim, verdict)
		}
	}
	return nil
}

func nobody(list []Creature) error {
	if len(list) == 0 {
		return input.At(input.Errorf("the party has nobody living; name someone"), "who")
	}
	return nil
}

// inTerms checks the hazard against what the harm system understands.
func (h Hazard) inTerms(t *tx, victims []Creature) (hazard harm.Hazard, err error) {
	rules := t.rules()
	about := rules.System.About()
	hazard = harm.Hazard{Damage: h.Damage, Severity: h.Severity}
	switch {
	case h.Severity > sheet.Incurable:
		return hazard, input.At(input.Errorf("use %s", input.List("or", sheet.SeverityNames[1:])), "severity")
	case h.Severity == sheet.Unharmed && !about.Terms.Damage:
		return hazard, input.At(input.Errorf("%q counts no damage; give a severity: %s", about.Title, input.List("or", sheet.SeverityNames[1:])), "severity")
	case h.Severity == sheet.Unharmed && h.Damage.IsZero():
		return hazard, input.Errorf("give damage or a severity")
	}
	if err := sheet.CheckPoints(h.Damage); err != nil {
		return hazard, input.At(err, "damage")
	}
	if h.Kind != "" {
		if hazard.Kind, err = input.OneOf("kind of harm", string(h.Kind), rules.Common.Kinds); err != nil {
			return hazard, input.At(err, "kind")
		}
	}
	if places := about.Terms.Places; h.Place != "" && len(places) > 0 {
		if len(victims) == 1 {
			places = PlacesOn(about, &victims[0].Sheet)
		}
		hazard.Place, err = input.OneOf("place", h.Place, places)
	}
	return hazard, input.At(err, "place")
}

// PlacesOn lists where a [Hazard] can fall on one victim: the harm system's places, and any weak spots that it knows of.
func PlacesOn(about harm.About, victim *sheet.Sheet) []string {
	if slices.ContainsFunc(about.Tactics, func(tactic harm.Tactic) bool { return tactic.AtWeakSpots }) {
		return slices.Concat(about.Terms.Places, victim.WeakSpots)
	}
	return about.Terms.Places
}
