package cli

import (
	"bytes"
	"io"

	"github.com/spf13/cobra"

	"github.com/scarbook/scarbook/chance"
	"github.com/scarbook/scarbook/dice"
	"github.com/scarbook/scarbook/encounter"
	"github.com/scarbook/scarbook/fight"
	"github.com/scarbook/scarbook/harm"
	"github.com/scarbook/scarbook/input"
)

// maxStoryLines is the longest fight that is told.
const maxStoryLines = 500_000

func newFight(term *terminal) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "fight FILE",
		Short: "Play one fight, narrated",
		Long: "Play the fight in an encounter file, blow by blow, and say how everyone stands at the end.\n\n" +
			"With --dice ask, every roll and choice is yours:\n\n" + askHelp,
		Example: "  scarbook example duel | scarbook fight -\n" +
			"  scarbook example skirmish > tonight.yaml\n  scarbook fight tonight.yaml --rules locations --seed 7\n" +
			"  scarbook fight tonight.yaml --dice ask",
		Args: cobra.ExactArgs(1),
	}
	rules, seed := addRules(cmd, term).addBestiary(cmd), addSeed(cmd)
	mode := cmd.Flags().String("dice", "roll", "the `MODE`: roll, or ask for real dice")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		mode, err := input.OneOf("value", *mode, []string{"roll", "ask"})
		if err != nil {
			return input.At(err, "--dice")
		}
		if mode == "ask" && (args[0] == "-" || rules.houseFile == "-") {
			return input.Errorf("--dice ask reads its answers from standard input, so give the file by name")
		}
		e, err := rules.encounter(args[0])
		if err != nil {
			return err
		}
		return tellFight(term, e, seed.value, mode == "ask")
	}
	return cmd
}

// tellFight holds a rolled story back until it is whole, so that one too long to tell prints nothing.
// An asked one is told as it happens: on standard error, if standard output is for JSON.
func tellFight(term *terminal, e *encounter.Encounter, seed uint64, ask bool) error {
	var held bytes.Buffer
	teller := &teller{encounter: e, seed: seed, w: &held}
	source := dice.NewRand(seed)
	table := &chance.Table{Story: &teller.story, Ask: chance.Auto(source)}
	audience := teller.audience
	var prompter *prompter
	if ask {
		if teller.w = term.styled(); term.json {
			teller.w = term.styledErr()
		}
		prompter = newPrompter(term, teller, table, source)
		table.Ask, audience = prompter.ask, func() fight.Audience { return prompter.watch(teller.audience()) }
	}
	answer := table.Ask
	table.Ask = func(q chance.Question) (chance.Answer, bool) {
		if len(teller.story.Lines) > maxStoryLines {
			return chance.Answer{}, false
		}
		return answer(q)
	}
	var result fight.Result
	play := func(ask chance.Asker) { result = e.Fight().Play(ask, audience()) }
	stopped := table.Run(play)
	for prompter != nil && prompter.undone {
		stopped = table.Run(play)
	}
	switch {
	case prompter != nil && prompter.err != nil:
		return prompter.err
	case stopped != nil || result.Unfinished:
		return input.Errorf("this fight is too long to tell; 'scarbook odds' can say how it ends")
	}
	teller.flush()
	return show(term, reportFight(teller, result), func(w io.Writer, report fightReport) {
		_, _ = held.WriteTo(w) // the final flush reports a failed write
		printFightEnd(w, report)
	})
}

// describer draws descriptions from dice of their own, so that no wound table can change how a fight goes.
func describer(e *encounter.Encounter, seed uint64) func(harm.Wound) harm.Wound {
	const redraws = 5 // to find one that this fight has not had
	source, used := dice.NewRand(^seed), map[string]bool{}
	return func(w harm.Wound) harm.Wound {
		described := e.Rules.Wounds.Describe(w, source)
		for i := 0; i < redraws && used[described.Description]; i++ {
			described = e.Rules.Wounds.Describe(w, source)
		}
		used[described.Description] = true
		return described
	}
}
