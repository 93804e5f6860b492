package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/campaign"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/statblock"
)

func (d *desk) newBestiary() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "bestiary [SEARCH]",
		Short:   "List the campaign's own monsters and the built-in ones",
		Example: "  scarbook campaign bestiary dragon\n  scarbook campaign bestiary --out bestiary.csv",
	}
	out := addBestiaryOutput(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if err := out.check(); err != nil {
			return err
		}
		return d.sit(func(s seat) error {
			return showBestiary(d.term, s.Now().Rules(), monstersOf(s.Now()), strings.Join(args, " "), out)
		})
	}
	return cmd
}

func monstersOf(c *campaign.Campaign) (monsters []statblock.Monster) {
	for _, entry := range c.Bestiary(campaign.Referee, "") {
		monsters = append(monsters, entry.Monster)
	}
	return monsters
}

func (d *desk) newRules() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rules",
		Short:   "Print the campaign's rules, as a handout or as a file to edit",
		Example: "  scarbook campaign rules\n  scarbook campaign rules --yaml > ours.yaml\n  scarbook campaign change-rules --file ours.yaml",
		Args:    cobra.NoArgs,
	}
	asFile := cmd.Flags().Bool("yaml", false, "print every setting and table, as a house-rules file to edit")
	cmd.RunE = func(*cobra.Command, []string) error {
		rules, err := atTable(d, func(s seat) (*houserules.Rules, error) { return s.Now().Rules(), nil })
		if err != nil {
			return err
		}
		return showRules(d.term, rules, *asFile)
	}
	return cmd
}
