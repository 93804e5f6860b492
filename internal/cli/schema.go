package cli

import (
	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/schemas"
)

func newSchema(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "schema NAME",
		Short: "Print the JSON Schema of a kind of file, for an editor",
		Long: "Print the JSON Schema of a kind of file: " + input.List("or", schemas.Names()) + ".\n" +
			"An editor then completes and checks a YAML file that starts with this line:\n\n" +
			"  # yaml-language-server: $schema=encounter.schema.json",
		Example:   "  scarbook schema encounter > encounter.schema.json\n  scarbook schema trip --house-rules ours.yaml",
		ValidArgs: schemas.Names(),
		Args:      cobra.MaximumNArgs(1),
	}
	flags := addHouseRules(cmd, term)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return input.Errorf("name a kind of file: %s", input.List("or", schemas.Names()))
		}
		rules, err := flags.rules()
		if err != nil {
			return err
		}
		schema, err := schemas.For(args[0], rules)
		if err != nil {
			return err
		}
		term.json = true
		return show(term, schema, nil)
	}
	return cmd
}
