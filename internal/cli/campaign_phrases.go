package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/input"
)

// bareKeys can be given with no flag, as can those that a command cannot do without.
var bareKeys = []string{"who", "entry", "monster", "item", "for", "files", "on", "to"}

// ownBareKeys are those of the commands that read better with others.
var ownBareKeys = map[string][]string{
	"add-character": {"name"},
	"mark":          {"who", "text"},
	"prepare-fight": {"foes"},
	"start-fight":   {"fight"},
	"morale":        {"side"},
	"chase":         {"monster"},
	"take":          {"who", "pile", "item"},
	"coins":         {"who", "gain"},
}

// operands returns the flags that bare arguments fill, in order.
func (o *order) operands() []*keyFlag {
	own, hasOwn := ownBareKeys[o.spec.Name]
	return slices.DeleteFunc(slices.Clone(o.flags), func(f *keyFlag) bool {
		if hasOwn {
			return !slices.Contains(own, f.field.Key)
		}
		return len(f.path) > 1 || !f.isRequired() && !slices.Contains(bareKeys, f.field.Key)
	})
}

func (f *keyFlag) isRequired() bool { return !strings.Contains(f.field.Tag.Get("json"), ",omit") }

// operandsInUse names the operands for a line of usage.
func (o *order) operandsInUse() (use string) {
	for _, f := range o.operands() {
		name := strings.ToUpper(f.name())
		if f.isList() {
			name += ",..."
		}
		if !f.isRequired() {
			name = "[" + name + "]"
		}
		use += " " + name
	}
	return use
}

// fillOperands gives each argument to the next operand that has not had its flag. The last takes all that are left,
// so that "3 weeks" needs no quotes.
func (o *order) fillOperands(c *campaign.Campaign, args []string) error {
	if flag, value := o.otherFlag(c, strings.Join(args, " ")); flag != "" {
		return o.cmd.Flags().Set(flag, value)
	}
	open := slices.DeleteFunc(o.operands(), func(f *keyFlag) bool { return len(f.given) > 0 })
	if len(open) == 0 && len(args) > 0 {
		return input.Errorf("%s needs a flag before it; --help lists them", input.Quote(args[0]))
	}
	for i, f := range open[:min(len(open), len(args))] {
		switch {
		case i < len(open)-1:
			f.given = args[i : i+1]
		case f.isList() && f.field.Key != "foes":
			f.given = args[i:]
		default:
			f.given = []string{strings.Join(args[i:], " ")}
		}
	}
	return nil
}

// otherFlag returns the flag that a phrase is for, if that is not the command's operand: "until dawn" is no length of time.
func (o *order) otherFlag(c *campaign.Campaign, phrase string) (flag, value string) {
	switch o.spec.Name {
	case "skip":
		if goal, found := strings.CutPrefix(phrase, "until "); found || phrase == string(campaign.UntilDawn) {
			return "until", goal
		}
	case "chase":
		if _, err := strconv.Atoi(phrase); err == nil {
			return "move", phrase
		}
	case "start-fight":
		if phrase != "" {
			if !namesFight(c, phrase) && namesFoes(c, phrase) {
				return "foes", phrase
			}
		} else if !slices.ContainsFunc([]string{"fight", "foes", "name"}, o.cmd.Flags().Changed) {
			if waiting := c.View(campaign.Referee).Fights; len(waiting) == 1 {
				return "fight", string(waiting[0].ID)
			}
		}
	}
	return "", ""
}

func namesFight(c *campaign.Campaign, name string) bool {
	return slices.ContainsFunc(c.View(campaign.Referee).Fights, func(f campaign.FightView) bool { return input.Fold(f.Name) == input.Fold(name) })
}

func namesFoes(c *campaign.Campaign, phrase string) bool {
	first, _, _ := strings.Cut(phrase, ",")
	_, err := c.Monster(campaign.Referee, first)
	_, _, isCounted := cutCount(first)
	return err == nil || isCounted
}

func cutCount(phrase string) (count int, rest string, found bool) {
	first, rest, found := strings.Cut(strings.TrimSpace(phrase), " ")
	count, err := strconv.Atoi(first)
	return count, rest, found && err == nil && count > 0
}

// countFoes reads a monster such as "6 goblins" as a count and a name, unless a monster is called that.
func countFoes(c *campaign.Campaign, command campaign.Command) error {
	read := func(foes *campaign.Foes) error {
		count, name, found := cutCount(foes.Monster)
		if !found || foes.Count > 0 {
			return nil
		}
		if _, unknown := c.Monster(campaign.Referee, foes.Monster); unknown != nil {
			foes.Count, foes.Monster = count, name
		}
		return input.CheckBounds(foes)
	}
	var list []campaign.Foes
	switch command := command.(type) {
	case *campaign.AddFoes:
		return read(&command.Foes)
	case *campaign.PrepareFight:
		list = command.Foes
	case *campaign.StartFight:
		list = command.Foes
	}
	for i := range list {
		if err := read(&list[i]); err != nil {
			return err
		}
	}
	return nil
}

func startsWithDigit(text string) bool { return strings.IndexAny(text, "0123456789=") == 0 }
