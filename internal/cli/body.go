package cli

import (
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/handout"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/harm/ip"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/sheet"
)

type bodyReport struct {
	ip.Build
	creature sheet.Sheet
	hp       string
}

func newBody(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "body (--mass KG | --size SIZE) [--hd N] [--named]",
		Short: "Work out a creature's Injury Points and level",
		Long: "Work out a creature's Injury Points from its body, and the level that its Hit Dice come to\n" +
			"once mere size is taken out of them. These are the figures that the ip system uses.",
		Example: "  scarbook body --size ogre\n  scarbook body --mass 8400 --hd 18\n  scarbook body --size whale --hd 12 --named",
		Args:    cobra.NoArgs,
	}
	flags := cmd.Flags()
	flags.String("mass", "", "its mass in `KG`")
	flags.String("size", "", "its `SIZE`: small, wolf, human, ogre, horse, giant, elephant or whale")
	flags.String("hd", "", "its Hit Dice, `N` or such as 4+1")
	flags.Bool("named", false, "it has a name in the story, which is worth level 1")
	needsOneOf(cmd, "mass", "size")
	house := addHouseRules(cmd, term)
	cmd.RunE = func(*cobra.Command, []string) error {
		rules, err := house.rules()
		if err != nil {
			return err
		}
		creature := sheet.Sheet{}
		for _, field := range input.Fields(&creature) {
			if flags.Changed(field.Key) {
				if err := field.Decode(input.Scalar(flags.Lookup(field.Key).Value.String())); err != nil {
					return err
				}
			}
		}
		report, err := buildBody(rules, creature)
		if err != nil {
			return err
		}
		return show(term, report, printBody)
	}
	return cmd
}

func buildBody(rules *houserules.Rules, creature sheet.Sheet) (bodyReport, error) {
	if creature.HD == nil {
		creature.Level = new(0)
	}
	creature, err := rules.Resolve(creature)
	if err != nil {
		return bodyReport{}, err
	}
	system := rules.Systems[slices.IndexFunc(rules.Systems, func(s harm.System) bool { _, is := s.(*ip.System); return is })].(*ip.System)
	report := bodyReport{Build: system.Build(&creature), creature: creature, hp: "no hit points"}
	if report.Level > 0 {
		report.hp = system.HPDice(report.Level).String() + " hit points"
	}
	return report, nil
}

func printBody(w io.Writer, r bodyReport) {
	row := func(label string, value fmt.Stringer, note string) {
		fmt.Fprintf(w, "%-14s %s %s\n", label, strong.Render(fmt.Sprintf("%-5s", value)), note)
	}
	row("Injury Points", r.IP, bodyOrigin(r))
	row("Threshold", plainNumber(r.Threshold), handout.Either(r.Threshold == 1, "an injury for each IP lost", fmt.Sprintf("an injury for every %d IP lost", r.Threshold)))
	row("Level", plainNumber(r.Level), r.hp+levelOrigin(r))
}

type plainNumber int

func (n plainNumber) String() string { return fmt.Sprint(int(n)) }

func bodyOrigin(r bodyReport) string {
	if r.creature.Size != "" {
		return "for a body of size " + string(r.creature.Size)
	}
	return "for a body of " + shortDecimal(r.creature.Mass) + " kg"
}

func levelOrigin(r bodyReport) string {
	switch hd := r.creature.HD; {
	case r.creature.Named && r.Level > r.creature.Rank()-r.SizeDice:
		return ", for having a name"
	case hd == nil:
		return ": size alone earns none (--hd converts a monster)"
	case r.SizeDice > 0:
		return fmt.Sprintf(": %d whole Hit Dice, less %d for its size", hd.Whole, r.SizeDice)
	}
	return ": its whole Hit Dice"
}
