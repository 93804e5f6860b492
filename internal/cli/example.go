package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/examples"
)

type exampleList struct {
	Examples []examples.Example `json:"examples"`
}

func newExample(term *terminal) *cobra.Command {
	return &cobra.Command{
		Use:               "example [NAME]",
		Short:             "Print a starter file, or list them",
		Example:           "  scarbook example\n  scarbook example skirmish > tonight.yaml\n  scarbook example dragon | scarbook fight -",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeExample,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return show(term, exampleList{examples.All()}, printExamples)
			}
			example, err := examples.Named(args[0])
			if err != nil {
				return err
			}
			return show(term, example, func(w io.Writer, e examples.Example) { fmt.Fprint(w, e.Text) })
		},
	}
}

func printExamples(w io.Writer, list exampleList) {
	var rows [][]string
	for _, example := range list.Examples {
		rows = append(rows, []string{strong.Render(example.Name), example.About})
	}
	printColumns(w, "", rows)
}
