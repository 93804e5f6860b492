package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/handout"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
)

type handoutReport struct {
	Rules    string            `json:"rules"`
	Sections []handout.Section `json:"sections"`
	Misfits  []string          `json:"misfits,omitempty"`
}

func newRules(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules [FILE]",
		Short: "Print the rules in force, as a handout or as a file to edit",
		Long: "Print the rules in force as a players' handout, with Scarbook's own rulings marked.\n" +
			"FILE is a house-rules file, the same as --house-rules.",
		Example: "  scarbook rules --rules locations\n  scarbook rules --rules soak --yaml > ours.yaml\n  scarbook rules ours.yaml",
		Args:    cobra.MaximumNArgs(1),
	}
	flags := addRules(cmd, term)
	asFile := cmd.Flags().Bool("yaml", false, "print every setting and table, as a house-rules file to edit")
	usual := cmd.HelpFunc()
	cmd.SetHelpFunc(func(cmd *cobra.Command, args []string) { // so that no other command waits for the rules to load
		usual(cmd, args)
		printSystems(term.styled(), houserules.Default())
	})
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) == 1 {
			if flags.houseFile != "" {
				return input.Errorf("give the house rules as FILE or with --house-rules, not both")
			}
			flags.houseFile = args[0]
		}
		rules, err := flags.rules()
		if err != nil {
			return err
		}
		return showRules(term, rules, *asFile)
	}
	return cmd
}

func showRules(term *terminal, rules *houserules.Rules, asFile bool) error {
	if !asFile {
		return showHarmless(term, handoutReport{rules.Name(), rules.Handout(), rules.Misfits()}, printHandout)
	}
	file, err := rules.Template()
	if err != nil {
		return err
	}
	return show(term, rules, func(w io.Writer, _ *houserules.Rules) { fmt.Fprintf(w, "%s", file) })
}

func printSystems(w io.Writer, rules *houserules.Rules) {
	var rows [][]string
	for _, system := range rules.Systems {
		about := system.About()
		rows = append(rows, []string{strong.Render(about.Name), about.Pitch[0] + " " + about.Pitch[1]})
	}
	fmt.Fprintln(w, "\nHarm systems:")
	printColumns(w, "  ", rows)
}

func printHandout(w io.Writer, report handoutReport) {
	marked := func(text string, ours bool) string {
		return text + handout.Either(ours, " "+faint.Render("[ours]"), "")
	}
	for _, section := range report.Sections {
		fmt.Fprintf(w, "%s\n\n", strong.Render(section.Title))
		for _, rule := range section.Rules {
			printWrapped(w, "  - ", "    ", marked(rule.Text, rule.Ours))
		}
		for _, table := range section.Tables {
			fmt.Fprintf(w, "\n  %s\n", marked(strong.Render(table.Title), table.Ours))
			var heading []string
			for _, column := range table.Columns {
				heading = append(heading, styledIfAny(faint, column))
			}
			printColumns(w, "    ", append([][]string{heading}, table.Rows...))
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w, faint.Render("[ours] marks a ruling of Scarbook's, where the rules' authors are silent."))
	printList(w, "How these rules fit together", report.Misfits)
}
