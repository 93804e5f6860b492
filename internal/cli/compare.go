package cli

import (
	"github.com/spf13/cobra"
)

func newCompare(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare FILE",
		Short: "Set one fight side by side under every harm system, or as a number changes",
		Long: `Set one fight side by side under every harm system, or as a number changes.

--vary takes a setting, or a side or a member and one of its keys:

  Goblin.count=1..12              a range; 10..50:10 goes in tens
  Brann.armor=none,leather,plate  a list
  Party.level=1..5                every member of a side
  Ogre.damage=1d6,2d6             part of a weapon; so too Brann.armor.head
  Brann.soak                      a tactic, with all its values
  death_roll                      a setting, with all its values

A second --vary makes a column for each of its values.

Give --house-rules twice to set two files side by side ("none" is the rules as written).
They then override the fight's own settings.`,
		Example: `  scarbook example skirmish > skirmish.yaml
  scarbook compare skirmish.yaml
  scarbook compare skirmish.yaml --vary Goblin.count=1..12 --show death --svg > goblins.svg
  scarbook compare skirmish.yaml --rules locations --vary death_roll
  scarbook compare skirmish.yaml --house-rules ours.yaml --house-rules none`,
		Args: cobra.ExactArgs(1),
	}
	variants, study := addVariants(cmd, term), addStudy(cmd, term, addMethod(cmd))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		columns, err := variants.read(args[0])
		if err != nil {
			return err
		}
		return study.run(columns)
	}
	return cmd
}
