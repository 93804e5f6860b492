package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/sheet"
)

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
