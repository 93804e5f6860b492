package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/report"
	"github.com/scarbook/scarbook/sheet"
	"github.com/scarbook/scarbook/statblock"
)

func newImport(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Read stat blocks, so that they can fight under any harm system",
		Long: "Read stat blocks from files, folders, or - for standard input: Old-School Essentials, Basic Fantasy, OD&D and\n" +
			"Cairn text, Markdown, web pages, CSV, JSON, YAML, Foundry actors and Obsidian notes.\n\n" +
			"What a block does not say, such as a size, is guessed and marked. An entry that cannot be read is reported,\n" +
			"and the others are still read. Save the result with --out, and give that file to --bestiary.",
		Example: "  echo 'Ogre: AC 5 [14], HD 4+1, Att 1 × club (1d10), MV 90, ML 10' | scarbook import -\n" +
			"  scarbook import notes/monsters --out bestiary.yaml\n  scarbook import old-module.txt --ac descending",
		Args: cobra.MinimumNArgs(1),
	}
	flags, out := addHouseRules(cmd, term), addBestiaryOutput(cmd)
	ac := cmd.Flags().String("ac", "", "which `WAY` a bare AC of 10 or less runs: ascending or descending")
	move := cmd.Flags().String("move", "", "whether movement is in feet a `turn` or feet a round (default: as each book has it)")
	cmd.RunE = func(_ *cobra.Command, paths []string) error {
		rules, err := flags.rules()
		if err != nil {
			return err
		}
		reader := statblock.Reader{Rules: rules}
		if err := setFlags(&reader, map[string]string{"ac": *ac, "move": *move}); err != nil {
			return err
		}
		if err := out.check(); err != nil {
			return err
		}
		batch, err := readMonsters(term, reader, paths)
		if err != nil {
			return err
		}
		return showImport(term, batch, &rules.Common.Tables, out)
	}
	return cmd
}

// setFlags sets a struct's keys from the flags of the same names.
func setFlags[T any](into *T, typed map[string]string) error {
	for _, field := range input.Fields(into) {
		if text := typed[field.Key]; text != "" {
			if _, err := input.OneOf("value", text, field.Options()); err != nil {
				return input.At(err, "--"+field.Key)
			}
			if err := field.Decode(input.Scalar(text)); err != nil {
				return err
			}
		}
	}
	return nil
}

func showImport(term *terminal, batch statblock.Batch, tables *sheet.Tables, out *bestiaryOutput) error {
	var err error
	if len(batch.Monsters) > 0 {
		err = out.write(term, batch.Monsters)
	}
	switch {
	case err != nil:
		return err
	case out.toStdout():
	case term.json:
		err = show(term, report.NewImport(batch, tables), nil)
	case out.path == "":
		w := term.styled()
		for i := range batch.Monsters {
			printMonster(w, &batch.Monsters[i], statblock.Line(&batch.Monsters[i].Sheet, tables))
		}
	}
	if err == nil {
		err = term.out.Flush() // so that the problems come last on a screen
	}
	if err != nil {
		return err
	}
	if !term.json || len(batch.Monsters) == 0 {
		printProblems(term.err, batch.Problems)
	}
	if len(batch.Monsters) == 0 {
		return input.Errorf("no monster could be read")
	}
	if !term.json {
		fmt.Fprintln(term.err, importSummary(batch, out))
	}
	return nil
}

func importSummary(batch statblock.Batch, out *bestiaryOutput) string {
	summary := "Read " + counted(len(batch.Monsters), "monster")
	if len(batch.Problems) > 0 {
		summary += ", with " + counted(len(batch.Problems), "problem")
	}
	switch {
	case out.path == "" && out.format == "":
		return summary + ". To keep the result, add --out bestiary.yaml."
	case out.toStdout():
		return summary + "."
	}
	return summary + ". Wrote " + out.path + "."
}

// printMonster prints a monster's name, some lines of its figures, what was guessed and what the odds leave out.
func printMonster(w io.Writer, m *statblock.Monster, figures ...string) {
	bold, plain, _ := strings.Cut(strongMark(), "|")
	if len(m.Special) > 0 {
		figures = append(figures, "Not in the odds: "+strings.Join(m.Special, "; "))
	}
	if len(m.Guesses) > 0 {
		figures = append(figures, "Guessed: "+strings.Join(m.Guessed(), "; "))
	}
	for i := range figures {
		figures[i] = input.Printable(figures[i])
	}
	fmt.Fprint(w, bold+m.Name+plain+"\n  "+strings.Join(figures, "\n  ")+"\n\n")
}

// strongMark is styled once, since styling each of 10,000 names would take longer than reading them.
var strongMark = sync.OnceValue(func() string { return strong.Render("|") })

func printProblems(w io.Writer, problems []statblock.Problem) {
	var text strings.Builder
	for _, p := range problems {
		fmt.Fprintln(&text, p)
	}
	if slices.ContainsFunc(problems, func(p statblock.Problem) bool { return p.OpenAC }) {
		fmt.Fprintln(&text, "To settle every bare AC at once, run 'scarbook import' with --ac descending or --ac ascending.")
	}
	fmt.Fprint(w, text.String())
}
