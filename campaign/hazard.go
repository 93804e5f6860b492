package campaign

import (
	"cmp"
	"fmt"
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
		if len(victims) == 1 && slices.ContainsFunc(about.Tactics, func(tactic harm.Tactic) bool { return tactic.AtWeakSpots }) {
			places = slices.Concat(places, victims[0].Sheet.WeakSpots)
		}
		hazard.Place, err = input.OneOf("place", h.Place, places)
	}
	return hazard, input.At(err, "place")
}

// Check calls for a save or a check. Wounds give their Disadvantage and penalty dice.
type Check struct {
	Who    []Ref        `json:"who,omitempty" doc:"Who rolls. Default: every living character, or a player's own."`
	Label  string       `json:"label,omitempty" doc:"What it is for. Default: a save."`
	Bonus  *int         `json:"bonus,omitempty" minimum:"-100" maximum:"100" doc:"Added to the d20. Default: each one's save bonus."`
	Parts  []sheet.Part `json:"parts,omitempty" doc:"The body parts that it uses."`
	Secret bool         `json:"secret,omitempty" doc:"Scarbook rolls, and the players are not told."`
}

func (k Check) run(t *tx) error {
	who, err := t.ownAll(k.Who)
	label, labelErr := typed("label", k.Label, sheet.MaxName)
	if len(k.Who) == 0 {
		who = slices.DeleteFunc(who, func(c Creature) bool { return c.Role == Follower && t.who.Referee })
	}
	if err := cmp.Or(err, labelErr, nobody(who)); err != nil {
		return err
	}
	label = cmp.Or(label, "Save")
	t.titlef("%s: %s", label, listed(who))
	if t.rolled = k.Secret && t.who.Referee; t.rolled {
		t.secretf("%s", t.title)
	}
	rules := t.rules()
	for _, c := range who {
		check, fighter := harm.Check{Label: label, Bonus: c.Sheet.SaveBonus(), Parts: k.Parts}, t.fighter(c)
		setIf(&check.Bonus, k.Bonus)
		result := "fails"
		switch {
		case rules.System.Hindrance(fighter.State, k.Parts).Useless:
			result = "fails, for want of a part that it needs"
		case rules.Common.Passes(naming{t.ask, c}, rules.System, &fighter, check):
			result = "passes"
		}
		if t.sayf("%s %s.", c, result); len(who) == 1 {
			t.title += Text(fmt.Sprint(" ", result))
		}
	}
	return nil
}
