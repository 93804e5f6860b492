package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/houserules"
	"github.com/scarbook/scarbook/input"
	"github.com/scarbook/scarbook/internal/report"
	"github.com/scarbook/scarbook/statblock"
)

type bestiaryReport struct {
	Rules    string             `json:"rules"`
	Monsters []convertedMonster `json:"monsters"`
}

type convertedMonster struct {
	report.Monster
	Converted []harm.Stat `json:"converted"`
}

func newBestiary(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bestiary [SEARCH]...",
		Short: "Search monsters, and print them in the terms of any harm system",
		Long: "List the monsters that match every word of SEARCH, converted to a harm system. A word can be part of a name,\n" +
			"a size, an attack or a special ability; hd:3, hd:2-5 and hd:8+ pick by Hit Dice.\n\n" +
			"With --bestiary the list is of your own monsters. Without it, it is of those that Scarbook comes with.",
		Example: "  scarbook bestiary bear --rules ip\n  scarbook bestiary hd:1-3 poison --bestiary mine.yaml\n" +
			"  scarbook bestiary --bestiary notes/monsters --rules called > handout.txt\n  scarbook bestiary --out bestiary.csv",
	}
	flags, out := addRules(cmd, term).addBestiary(cmd), addBestiaryOutput(cmd)
	cmd.RunE = func(_ *cobra.Command, words []string) error {
		rules, err := flags.rules()
		if err != nil {
			return err
		}
		if err := out.check(); err != nil {
			return err
		}
		monsters, err := flags.monsters(rules)
		if err == nil && len(flags.books) == 0 {
			monsters, err = statblock.BuiltIn(rules)
		}
		if err != nil {
			return err
		}
		return showBestiary(term, rules, monsters, strings.Join(words, " "), out)
	}
	return cmd
}

func showBestiary(term *terminal, rules *houserules.Rules, monsters []statblock.Monster, search string, out *bestiaryOutput) error {
	found := statblock.Search(statblock.ParseQuery(search), monsters, func(m *statblock.Monster) *statblock.Monster { return m })
	if len(found) == 0 {
		fmt.Fprintf(term.err, "None of the %s matches %s.\n", counted(len(monsters), "monster"), input.Quote(search))
	}
	if err := out.write(term, found); err != nil || out.toStdout() {
		return err
	}
	if out.path != "" && !term.json {
		fmt.Fprintf(term.err, "Wrote %s to %s.\n", counted(len(found), "monster"), out.path)
		return nil
	}
	return showHarmless(term, convertAll(rules, found), printBestiary)
}

func convertAll(rules *houserules.Rules, monsters []statblock.Monster) bestiaryReport {
	converted := bestiaryReport{Rules: rules.Name(), Monsters: make([]convertedMonster, len(monsters))}
	for i, m := range report.Monsters(monsters, &rules.Common.Tables) {
		converted.Monsters[i] = convertedMonster{m, statblock.Convert(rules.System, m.Sheet)}
	}
	return converted
}

func printBestiary(w io.Writer, converted bestiaryReport) {
	for _, m := range converted.Monsters {
		var figures, lists []string
		for _, stat := range m.Converted {
			const mostInline = 14
			switch text := stat.Label + " " + stat.Value; {
			case stat.Value == "":
			case len(stat.Value) > mostInline || stat.Label == "Attacks":
				lists = append(lists, stat.Label+": "+stat.Value)
			default:
				figures = append(figures, text)
			}
		}
		printMonster(w, &statblock.Monster{Sheet: *m.Sheet, Guesses: m.Guesses}, append([]string{strings.Join(figures, "; ")}, lists...)...)
	}
}
